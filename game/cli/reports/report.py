"""What `millpond solve` prints for one puzzle."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Report:
    fields: dict[str, object]
    """The JSON object, `kind` and `solvable` included."""
    text: str
