"""A steady current that goes round the land.

Water neither gathers nor runs out if it follows the level lines of a stream function ψ. This finds the ψ
whose flow is nearest to the one that the scenery asks for, with flow on land so costly that there is none.
"""

import math

import numpy as np
from numpy.typing import NDArray

from effects.drawing.arrays import Field, Places, blur, resampled, smoothstep
from effects.drawing.gradual import Steps
from effects.scenery import Scenery
from effects.water.clock import STEP_SECONDS
from effects.water.grid import Grid

_NODE_SPACING = 11  # design units
_COST_ON_LAND = 1e5  # where it is 1 in open water


def asked_flow(grid: Grid, scenery: Scenery, every: int) -> Places:
    """Return the flow that the scenery asks for at every so many cells, in pixels a step."""
    x, y = (axis * grid.unit for axis in grid.axes)
    places = x[:, ::every] + 1j * y[::every]
    flow: Places = np.full(places.shape, complex(*scenery.current) * STEP_SECONDS)
    for stream in scenery.streams:
        start = complex(*stream.start)
        if length := abs(way := complex(*stream.end) - start):
            own, edge = (places - start) * (length / way), every * grid.cell / 2
            outside = np.maximum(abs(own.real - length / 2) - length / 2, abs(own.imag) - stream.width / 2)
            flow += smoothstep(edge, -edge, outside) * (way / length * stream.speed * STEP_SECONDS)
    return flow


def node_spacing(grid: Grid) -> int:
    """Return how many cells lie between the nodes at which the current is solved."""
    return math.ceil(_NODE_SPACING * grid.unit / grid.cell)


def steady_current(grid: Grid, wet: NDArray[np.bool_], scenery: Scenery) -> Steps[Places]:
    """Work out the velocity of each cell, in pixels a step."""
    every = node_spacing(grid)
    # The land is grown a little, so that what floats keeps off the shore.
    clear = smoothstep(0.5, 1, blur(wet.astype(np.float32), every / 2)[::every, ::every])
    yield
    flow, cost = asked_flow(grid, scenery, every) * clear, 1 / np.maximum(clear**2, 1 / _COST_ON_LAND)
    if len(flow) > flow.shape[1]:
        psi = yield from _nearest(flow.real, -flow.imag, cost)
    else:  # Short rows make the solve quicker.
        psi = (yield from _nearest(-flow.imag.T, flow.real.T, cost.T)).T
    yield
    down, right = np.gradient(blur(resampled(psi, grid.cells, 1 / every, 0), every / 3) * every)
    velocity: Places = ((down - 1j * right) * wet).astype(np.complex64)
    return velocity


def _nearest(rise_down: Field, rise_right: Field, cost: Field) -> Steps[Field]:
    """Find the field whose rises from node to node are nearest to these, by weighted least squares.

    Each row of nodes is tied only to the next, so they are eliminated downwards and then found upwards.
    """
    down, right = np.maximum(cost[1:], cost[:-1]), np.maximum(cost[:, 1:], cost[:, :-1])
    down, right = down.astype(float), right.astype(float)
    pulls = down * (rise_down[1:] + rise_down[:-1]) / 2, right * (rise_right[:, 1:] + rise_right[:, :-1]) / 2
    load = -np.diff(pulls[0], axis=0, prepend=0, append=0) - np.diff(pulls[1], axis=1, prepend=0, append=0)
    ties, to_the_right = np.pad(down, ((1, 1), (0, 0))), np.pad(right, ((0, 0), (1, 1)))
    own = ties[1:] + ties[:-1] + to_the_right[:, 1:] + to_the_right[:, :-1]
    own[0, 0] += 1  # Only differences matter, so one node is held at zero.
    inverses = [np.zeros((cost.shape[1],) * 2)]
    for row, above in enumerate(ties[:-1]):
        matrix = np.diag(own[row]) - np.diag(right[row], 1) - np.diag(right[row], -1)
        load[row] += above * (inverses[-1] @ load[row - 1])
        inverses.append(np.linalg.inv(matrix - above[:, None] * inverses[-1] * above))
        yield
    field = np.zeros((len(cost) + 1, cost.shape[1]))
    for row in reversed(range(len(cost))):
        field[row] = inverses[row + 1] @ (load[row] + ties[row + 1] * field[row + 1])
    return field[:-1]
