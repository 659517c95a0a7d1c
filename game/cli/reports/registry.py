"""The report of each kind of puzzle, by the kind's name."""

from collections.abc import Callable

from game.cli.reports import hashi, logs, river
from game.cli.reports.report import Report

REPORTERS: dict[str, Callable[..., Report]] = {
    "logs": logs.report,
    "hashi": hashi.report,
    "river": river.report,
}
