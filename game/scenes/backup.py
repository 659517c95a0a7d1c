"""Export, import and starting afresh."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from game.background.files import Document
from game.scenes.scene import Scene
from game.storage import transfer
from game.ui.widgets import Action
from solver.messages import say, say_counted, side_by_side

_KEPT = say("A copy of your present progress is kept, and your settings stay as they are.")


def backup_actions(scene: Scene) -> list[Action]:
    """Return the three actions, which need the saved data to be in this window's hands."""
    can = scene.services.store.is_saving
    importing = partial(scene.go.to_import_picker, partial(_offer_import, scene))
    return [
        Action(say("Export my progress"), partial(_export, scene), "save", enabled=can, id="export"),
        Action(say("Import progress"), importing, "open", enabled=can, id="import"),
        Action(say("Start afresh"), partial(_offer_fresh_start, scene), "clear", enabled=can, id="afresh"),
    ]


def _export(scene: Scene) -> None:
    def packed(content: bytes) -> None:
        scene.go.to_save_picker(Document(content, f"Millpond {date.today()}", suffix=transfer.SUFFIX))

    failed = partial(scene.go.to_notice, say("Not exported"))
    scene.job.on_disk(scene.services.store.tenure.packed, packed, failed)


def _offer_import(scene: Scene, path: Path) -> None:
    def read(parcel: transfer.Parcel) -> None:
        holds = say_counted(
            "This file has {count} solved puzzle. It takes the place of all your progress here.",
            "This file has {count} solved puzzles. It takes the place of all your progress here.",
            count=parcel.solved,
        )
        _ask(
            scene,
            say("Import this progress?"),
            side_by_side([holds, _KEPT]),
            say("Import"),
            lambda: parcel.content,
        )

    failed = partial(scene.go.to_notice, say("{name} cannot be imported", name=path.name))
    scene.job.on_disk(partial(transfer.unpacked, path), read, failed)


def _offer_fresh_start(scene: Scene) -> None:
    text = side_by_side([say("All stars, scores and puzzles of your own are cleared."), _KEPT])
    _ask(scene, say("Start afresh?"), text, say("Start afresh"), transfer.nothing)


def _ask(scene: Scene, title: str, text: str, label: str, content: Callable[[], bytes]) -> None:
    agree = Action(label, lambda: scene.services.store.replace_all(content()), id="replace")
    scene.go.to_notice(title, text, [agree])
