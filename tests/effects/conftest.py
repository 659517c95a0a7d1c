import pytest

from effects.drawing import gradual
from effects.render.cpu import water
from effects.render.cpu.shading import dry_bed


@pytest.fixture(scope="session")
def bed_painted_once():
    """Stand in for `dry_bed`, whose result depends only on its arguments."""
    beds = {}

    def paint(grid, look):
        if (grid, look) not in beds:
            beds[grid, look] = yield from dry_bed(grid, look)
        return beds[grid, look]

    return paint


@pytest.fixture(autouse=True)
def painting_at_once(monkeypatch, bed_painted_once):
    """Finish spread work in one frame, so that no test depends on the machine, and share the painted beds."""
    monkeypatch.setattr(gradual, "SLICE_SECONDS", 60)
    monkeypatch.setattr(water, "dry_bed", bed_painted_once)
