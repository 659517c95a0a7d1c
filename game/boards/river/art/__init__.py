"""The figures, the boat and the banks of a river crossing."""

from game.boards.river.art.banks import bank, shoreline
from game.boards.river.art.figures import figure
from game.boards.river.art.rowboat import boat

__all__ = ["bank", "boat", "figure", "shoreline"]
