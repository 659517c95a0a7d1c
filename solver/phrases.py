"""Parts of sentences that every puzzle kind needs."""

from collections.abc import Iterable


def counted(count: int, noun: str) -> str:
    """For example `1 bridge` or `2 bridges`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[str], conjunction: str) -> str:
    """For example `up, down or left`."""
    parts = list(items)
    return f"{', '.join(parts[:-1])} {conjunction} {parts[-1]}" if len(parts) > 1 else "".join(parts)
