"""The system's clipboard."""

import pygame

from game.ui.toast import Toast


def clipboard_text(toast: Toast) -> str:
    """Empty, with the reason told, if there is nothing to paste."""
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError) as error:
        toast.say(f"The clipboard cannot be read: {error}")
        return ""
    if not text.strip():
        toast.say("There is no text on the clipboard.")
    return text if text.strip() else ""


def copy_to_clipboard(text: str, toast: Toast) -> bool:
    """Return whether it worked, and tell the reason if not."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        toast.say(f"That cannot be copied: {error}")
        return False
    return True
