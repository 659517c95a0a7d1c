"""The board that shows each kind of puzzle, and the one that edits it, by the kind's name."""

from typing import Any

from game.boards.board import Board, EditorBoard
from game.boards.hashi.board import HashiBoard
from game.boards.hashi.editor import HashiEditor
from game.boards.logs.board import LogsBoard
from game.boards.logs.editor import LogsEditor
from game.boards.river.board import RiverBoard

BOARDS: dict[str, type[Board[Any]]] = {"logs": LogsBoard, "hashi": HashiBoard, "river": RiverBoard}
EDITORS: dict[str, type[EditorBoard[Any]]] = {"logs": LogsEditor, "hashi": HashiEditor}
