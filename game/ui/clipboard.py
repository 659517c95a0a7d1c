"""The system's clipboard."""

import pygame

from game.ui.toast import Toast
from solver.messages import say


def clipboard_text(toast: Toast) -> str:
    """Return the text on the clipboard. If there is none, tell the reason and return nothing."""
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError) as error:
        toast.say(say("The clipboard cannot be read: {reason}", reason=str(error)))
        return ""
    if not text.strip():
        toast.say(say("There is no text on the clipboard."))
    return text if text.strip() else ""


def copy_to_clipboard(text: str, toast: Toast) -> bool:
    """Return whether it worked, and tell the reason if not."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        toast.say(say("That cannot be copied: {reason}", reason=str(error)))
        return False
    return True
