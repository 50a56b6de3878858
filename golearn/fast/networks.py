"""The twin of `golearn.concepts.networks`."""

from functools import cache
from itertools import product
from typing import Any

import numpy as np

from golearn.concepts.networks import PLANES
from golearn.concepts.symmetry import SYMMETRIES
from golearn.concepts.traits import TRAITS
from golearn.fast.compiler import compiled, inlined
from golearn.fast.layout import BLACK, NOWHERE, SPOTS, WHITE, FastBoard
from golearn.fast.load import spot_of
from golearn.fast.traits import traits_of
from golearn.rules import Point

ROWS = tuple(list(TRAITS).index(name) for name in PLANES[2:])


@cache
def placements(size: int, views: int, board_size: int) -> Any:
    """For each way in which a network looks at a board, the spots beneath its points."""
    shifts, rows = range(max(0, board_size - size) + 1), []
    for up, right, turn in product(shifts, shifts, SYMMETRIES[:views]):
        turned = (turn.point(Point(*place), size) for place in product(range(size), repeat=2))
        points = (Point(row + up, col + right) for row, col in turned)
        rows.append([spot_of(point) if max(point) < board_size else NOWHERE for point in points])
    return np.array(rows, np.int64)


@inlined
def inputs_of(board: FastBoard, planes: int) -> Any:
    """By spot, a bit for each plane."""
    inputs, enemy = np.zeros(SPOTS, np.uint8), BLACK + WHITE - board.to_play
    for spot in range(SPOTS):
        inputs[spot] = (board.color[spot] == board.to_play) + 2 * (board.color[spot] == enemy)
    if planes > 2:
        empty = board.empty[: board.empty_count].astype(np.uint64)
        table = traits_of(board, empty)
        for plane in range(2, planes):
            for index, spot in enumerate(empty):
                inputs[spot] |= (table[ROWS[plane - 2], index] > 0) << plane
    return inputs


@compiled
def score_by_network(board: FastBoard, spots: Any, places: Any, weights: Any) -> Any:
    """`weights` has a column for each neuron, and a row for each input and output."""
    points, neurons = places.shape[1], weights.shape[1]
    planes = len(weights) // points - 1
    inputs, totals = inputs_of(board, planes), np.zeros(SPOTS)
    for place in range(len(places)):
        hidden = np.zeros(neurons)
        for point in range(points):
            for plane in range(planes):
                if inputs[places[place, point]] >> plane & 1:
                    for neuron in range(neurons):
                        hidden[neuron] += weights[plane * points + point, neuron]
        for neuron in range(neurons):
            hidden[neuron] = 0.5 + 0.5 * hidden[neuron] / (1 + abs(hidden[neuron]))
        for point in range(points):
            if not inputs[places[place, point]] & 3:  # Nobody asks about a point with a stone.
                totals[places[place, point]] += dot(weights, planes * points + point, hidden)
    return totals[spots]


@inlined
def dot(weights: Any, row: int, hidden: Any) -> float:
    """Four running sums, so that no addition has to wait for the one before."""
    a = b = c = d = 0.0
    whole = len(hidden) // 4 * 4
    for n in range(0, whole, 4):
        a, b = a + weights[row, n] * hidden[n], b + weights[row, n + 1] * hidden[n + 1]
        c, d = c + weights[row, n + 2] * hidden[n + 2], d + weights[row, n + 3] * hidden[n + 3]
    for n in range(whole, len(hidden)):
        a += weights[row, n] * hidden[n]
    return a + b + c + d
