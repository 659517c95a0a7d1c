"""What `millpond solve` prints for one puzzle."""

from dataclasses import dataclass

from solver.messages import laid_out


@dataclass(frozen=True)
class Report:
    fields: dict[str, object]
    """The JSON object, `kind` and `solvable` included."""
    lines: list[str]
    """The text for people."""


def numbered(number: int, step: str) -> str:
    return laid_out("{number:3}. {step}", number=number, step=step)
