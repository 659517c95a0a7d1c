"""The lines that the splitter has yet to take."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from levels.rows import PADDING
from levels.span import Span

_LOOKAHEAD = 12
"""The most lines that are looked at after the next: more than an etude has rows."""


class Lines:
    """An iterator of lines, with lookahead."""

    def __init__(self, lines: Iterable[Span]) -> None:
        self._lines = iter(lines)
        self._waiting: deque[Span] = deque()
        self.next = next(self._lines, None)

    def take(self) -> Span:
        line, self.next = self.next, self._waiting.popleft() if self._waiting else next(self._lines, None)
        assert line is not None
        return line

    def _after_next(self, count: int) -> Iterator[Span]:
        self._waiting += islice(self._lines, max(0, count - len(self._waiting)))
        return islice(self._waiting, count)

    @property
    def beyond(self) -> Span | None:
        """The line after the next."""
        return next(self._after_next(1), None)

    @property
    def below(self) -> list[Span]:
        """The next few lines, as far as a blank one."""
        if self.next is None or not self.ahead:
            return []
        return [self.next, *takewhile(lambda line: line.text.strip(PADDING), self._after_next(_LOOKAHEAD))]

    @property
    def ahead(self) -> str:
        """The next line without padding: empty if it is blank, and at the end."""
        return "" if self.next is None else self.next.text.strip(PADDING)
