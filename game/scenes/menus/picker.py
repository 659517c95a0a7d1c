"""The file picker. It is in the game because a system dialog can crash beside SDL."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from effects.drawing.colour import Colour
from game.art.icons import icon
from game.background import files
from game.background.files import Document, Entry
from game.model.commands import Command
from game.model.language import translated
from game.scenes.navigator import PickerMemory
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.canvas import Canvas
from game.ui.events import Event, Key, Typed
from game.ui.pages import Pages, turn_by_wheel
from game.ui.text import LEFT
from game.ui.text_field import TextField
from game.ui.theme import AMBER, RED
from game.ui.widgets import Action, Button, IconButton, Label, Panel, Widget
from solver.errors import BadInput
from solver.messages import say

_COLUMNS, _ROWS = 2, 8
_LONGEST_TYPED, _LONGEST_PATH_SHOWN = 300, 80
_FIELD = "typed name"


class _EntryButton(Button):
    def draw_face(self, canvas: Canvas, ink: Colour) -> None:
        rest = self.rect.inflate(-canvas.layout.px(20), 0)
        colour = AMBER if self.action.icon == "folder" else ink
        canvas.put(
            icon(self.action.icon, canvas.layout.px(22), colour), canvas.layout.cut_left(rest, 24).center
        )
        canvas.write(self.action.label, rest, 17, ink, align=LEFT)


class Picker(Scene, ABC):
    """A folder's entries above a field for a name. Each picker gives its own words and what they do."""

    verb: str
    icon: str
    command: Command
    prompt: str

    def __init__(self, services: Services, memory: PickerMemory) -> None:
        super().__init__(services)
        self.memory = memory
        self.typed = ""
        self.problem = ""
        self.entries: list[Entry] = []
        self._pages = Pages()
        self._among_drives = False
        self.visit(memory.folder)

    @abstractmethod
    def choose(self, entry: Entry) -> None:
        """Act on a file that was clicked."""

    @abstractmethod
    def confirm(self) -> None:
        """Act on what is typed."""

    @abstractmethod
    def advice(self) -> str:
        """Return the line that stands under the field while there is no problem."""

    def reset_field(self) -> None:
        self.typed = ""

    def visit(self, folder: Path) -> None:
        def listed(entries: list[Entry]) -> None:
            self.memory.folder = folder
            self._list(entries, are_drives=False)

        self.controls.focus = _FIELD
        self.job.on_disk(partial(files.listing, folder), listed, self.complain)

    def _visit_drives(self) -> None:
        self.job.on_disk(files.drives, partial(self._list, are_drives=True), self.complain)

    def _list(self, entries: list[Entry], *, are_drives: bool) -> None:
        self.entries, self._pages.number, self.problem, self._among_drives = entries, 0, "", are_drives

    def _folder_buttons(self, rect: Rect) -> list[Widget]:
        here = None if self._among_drives else self.memory.folder
        actions = [
            Action(name, partial(self.visit, folder), on=folder == here, id=("place", folder))
            for name, folder in self.memory.usual_folders.items()
        ]
        actions.append(Action(say("Drives"), self._visit_drives, on=self._among_drives, id="drives"))
        return list(map(Button, self.layout.grid(rect, len(actions), gap=5), actions))

    def complain(self, problem: str) -> None:
        self.problem = problem

    def suspend(self) -> None:
        self.job.cancel()

    def shortcuts(self) -> list[Action]:
        return [
            Action(say("Paste"), partial(self._give_field, Key("ctrl+v")), command=Command.PASTE, id="paste"),
            Action(self.verb, self.confirm, command=self.command, id="confirm"),
        ]

    def _give_field(self, event: Key | Typed) -> None:
        self.controls.focus = _FIELD
        self.controls.handle(event, self.widgets(), navigable=True)

    def go_to_typed(self, file_found: Callable[[Entry], None], failed: Callable[[str], None]) -> None:
        def found(entry: Entry) -> None:
            if entry.is_folder:
                self.reset_field()
                self.visit(entry.path)
            else:
                file_found(entry)

        self.job.on_disk(partial(files.find, self.memory.folder, self.typed), found, failed)

    def handle(self, event: Event) -> bool:
        if isinstance(event, Typed) and event.text.strip():
            self._give_field(event)
        return isinstance(event, Typed) or turn_by_wheel(event, self._pages.turn)

    def _type(self, text: str) -> None:
        self.typed, self.problem = text[:_LONGEST_TYPED], ""

    def widgets(self) -> list[Widget]:
        layout, folder = self.layout, self.memory.folder
        rest = layout.centred(860, 760)
        widgets = [*self.header(self.verb, rest), Panel(rest)]
        rest = layout.inset(rest, 16)
        widgets += self._folder_buttons(layout.cut_top(rest, 40))
        top = layout.cut_top(rest, 42)
        up = Action(
            say("Up"),
            partial(self.visit, folder.parent),
            "up",
            Command.FOLDER_ABOVE,
            say("The folder above"),
            folder != folder.parent,
            id="up",
        )
        where = say("Drives") if self._among_drives else str(folder)[-_LONGEST_PATH_SHOWN:]
        widgets += [IconButton(layout.cut_left(top, 52), up), Label(top, where, 17, align=LEFT)]
        note = Label(layout.cut_bottom(rest, 26, gap=4), self.problem or self.advice(), 16, muted=True)
        note.colour = RED if self.problem else None
        foot, pages = layout.cut_bottom(rest, 46), layout.cut_bottom(rest, 38)
        confirm = Button(
            layout.cut_right(foot, 140),
            Action(self.verb, self.confirm, self.icon, id="confirm"),
            primary=True,
        )
        return [
            *widgets,
            *self._entry_buttons(rest),
            *self._pages.widgets(layout, pages),
            TextField(foot, self.prompt, self.typed, self._type, self.confirm, id=_FIELD),
            confirm,
            note,
        ]

    def _entry_buttons(self, rect: Rect) -> list[Widget]:
        cells = self.layout.grid(rect, _COLUMNS, _ROWS, gap=5)
        buttons: list[Widget] = []
        for cell, entry in zip(cells, self._pages.shown(self.entries, len(cells)), strict=False):
            run = partial(self.visit, entry.path) if entry.is_folder else partial(self.choose, entry)
            buttons.append(
                _EntryButton(
                    cell,
                    Action(
                        entry.path.name or str(entry.path),
                        run,
                        "folder" if entry.is_folder else "file",
                        id=entry.path,
                    ),
                )
            )
        return buttons or [Label(rect, say("This folder is empty."), muted=True)]


class OpenPicker(Picker):
    verb, icon, command = say("Open"), "open", Command.OPEN
    prompt = say("A file's or a folder's name, or a whole path")

    def advice(self) -> str:
        return say("You can also drop a file on the window, or paste a puzzle.")

    def choose(self, entry: Entry) -> None:
        self.go.back()
        self.go.to_document(entry.path)

    def confirm(self) -> None:
        self.go_to_typed(self.choose, self.complain)


class SavePicker(Picker):
    verb, icon, command = say("Save"), "save", Command.SAVE
    prompt = say("A name for the file, or a whole path")

    def __init__(self, services: Services, memory: PickerMemory, document: Document) -> None:
        super().__init__(services, memory)
        self._content, name, self._prefix, self._suffix = document
        self._on_top = True
        """A save goes on to its end, also when the player has gone elsewhere."""
        self._offered = files.offered_name(translated(name)) or time.strftime("Millpond %Y-%m-%d %H.%M")
        self.reset_field()

    def reset_field(self) -> None:
        """Offer the usual name again. It is selected, so that typing replaces it."""
        self.typed = self._offered
        self._give_field(Key("ctrl+a"))

    def _destination(self) -> Path:
        return files.destination(self.memory.folder, self.typed or self._offered, self._prefix, self._suffix)

    def advice(self) -> str:
        try:
            path = self._destination()
        except BadInput as error:
            return str(error)
        return say(
            "It will be saved as {name}", name=path.name if path.parent == self.memory.folder else path
        )

    def choose(self, entry: Entry) -> None:
        self._type(entry.path.name)
        self.controls.focus = _FIELD

    def confirm(self) -> None:
        def save(_: object = None) -> None:
            try:
                self._save(self._destination(), overwrite=False)
            except BadInput as error:
                self.complain(str(error))

        if files.is_path(self.typed):
            self.go_to_typed(save, save)  # The path of a folder only leads there.
        else:
            save()

    def arrange(self) -> None:
        self._on_top = True

    def suspend(self) -> None:
        super().suspend()
        self._on_top = False

    def leave(self) -> None:
        self._on_top = False

    def _save(self, path: Path, *, overwrite: bool) -> None:
        def finished(saved: bool) -> None:
            if saved:
                self.memory.folder = path.parent
                self.services.toast.say(say("Saved as {name}", name=path.name))
            if saved and self._on_top:
                self.go.back()
            elif self._on_top:
                again = Action(
                    say("Overwrite"), partial(self._save, path, overwrite=True), "save", id="overwrite"
                )
                self.go.to_notice(say("Overwrite?"), say("{name} exists already.", name=path.name), [again])

        def failed(reason: str) -> None:
            self.go.to_notice(say("Not saved"), reason)

        self.services.jobs.on_disk(
            partial(files.save, path, self._content, overwrite=overwrite), finished, failed
        )


class ImportPicker(OpenPicker):
    def __init__(self, services: Services, memory: PickerMemory, chosen: Callable[[Path], None]) -> None:
        super().__init__(services, memory)
        self._chosen = chosen

    def advice(self) -> str:
        return say("Choose a file that Millpond exported. Its name ends in .millpond.")

    def choose(self, entry: Entry) -> None:
        self.go.back()
        self._chosen(entry.path)
