"""Make a PDF of the open puzzle, or of a booklet of new ones."""

from functools import partial

from game.background.files import Document
from game.model.chosen import ChosenPuzzle
from game.model.kind import Order
from game.printing.options import Options, Paper
from game.scenes.scene import Scene
from game.scenes.services import Services
from game.ui.blocks import button_row, dialog
from game.ui.inputs import Choice, Switch
from game.ui.widgets import Action, Label, Widget

_COUNTS = (0, 4, 8, 12, 24)
"""Of new puzzles; 0 stands for the open one."""


def _pdf(puzzle: ChosenPuzzle, title: str, order: Order, count: int, options: Options) -> bytes:
    from game.printing import booklet  # Only the background process loads reportlab.

    if count:
        return booklet.fresh_booklet(puzzle.kind, order, count, options)
    return booklet.booklet([puzzle.kind.from_code(puzzle.code)], options, [title])


class Printing(Scene):
    def __init__(self, services: Services, puzzle: ChosenPuzzle, title: str, order: Order | None) -> None:
        """A booklet is made to the `order` that was last given under New."""
        super().__init__(services)
        assert puzzle.kind.generator is not None
        self._puzzle, self._title, self._order = puzzle, title, order or puzzle.kind.generator.default
        self._count, self._options = 0, Options(solutions=True)

    def suspend(self) -> None:
        self.job.cancel()

    def _change(self, count: int, options: Options) -> None:
        self.job.cancel()
        self._count, self._options = count, options

    def _make(self) -> None:
        def made(content: bytes) -> None:
            self.go.back()
            self.go.to_save_picker(Document(content, suffix=".pdf"))

        work = partial(_pdf, self._puzzle, self._title, self._order, self._count, self._options)
        self.job.solve(work, made, partial(self.go.to_notice, "Nothing was made"))

    def widgets(self) -> list[Widget]:
        layout, count, options, papers = self.layout, self._count, self._options, list(Paper)
        widgets, rest = dialog(layout, "Print", 520, 380)
        contents = [f"{each} new puzzles" if each else "This puzzle" for each in _COUNTS]
        what, paper, solutions = (layout.cut_top(rest, 54) for _ in range(3))
        make = Action("Save as PDF", self._make, "print", enabled=not self.job.running, id="make")
        cancel = Action("Cancel", self.back, keys=("esc",), id="cancel")
        (width, height), grade = self._order.size, self._order.difficulty
        note = f"They will be {grade} and {width}×{height}, as chosen under New." if count else ""
        return [
            *widgets,
            Choice(
                what,
                "What",
                contents,
                _COUNTS.index(count),
                lambda index: self._change(_COUNTS[index], options),
                id="what",
            ),
            Choice(
                paper,
                "Paper",
                [each.capitalize() for each in papers],
                papers.index(options.paper),
                lambda index: self._change(count, options._replace(paper=papers[index])),
                id="paper",
            ),
            Switch(
                solutions,
                "Solutions at the back",
                options.solutions,
                partial(self._change, count, options._replace(solutions=not options.solutions)),
                id="solutions",
            ),
            *button_row(layout, layout.cut_bottom(rest, 50), [cancel, make], make),
            Label(rest, "Making the pages…" if self.job.running else note, 17, muted=True),
        ]
