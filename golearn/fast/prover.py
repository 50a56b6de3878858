"""The proof-number search of one fight, for Python to drive."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from golearn.fast.bits import MAX_BITS
from golearn.fast.fight import FIGHT, NO_KO, Fight
from golearn.fast.judge import judge
from golearn.fast.load import ko_point
from golearn.fast.proof import CALL, MAX_DEPTH, NODE, WIDTH, prove
from golearn.rules import EMPTY, Board, Color, GameState, Point, border, regions
from golearn.rules.chains import Points
from golearn.rules.eyes import diagonals

BIG = 10  # A chain of so many stones takes only one bit.
THREATS = 3  # enough to win a ko of several steps
TABLE = 1 << 21  # nodes of 32 bytes: 64 MB


class TooLarge(ValueError):
    """The fight has more points than an integer has bits."""


class Proof(NamedTuple):
    winner: Color | None  # None while it is not known
    size: float  # the positions in the proof: how long the loser can resist


class Prover:
    """Reads any position of one fight, and remembers what it found.

    The fight is for `target` and its `group`, on `points`. A point beside those is an anchor
    unless it is one of the `exits`. The `favored` player wins the kos.
    """

    def __init__(
        self,
        board: Board,
        target: Point,
        group: Points,
        points: Points,
        exits: Points,
        favored: Color,
    ) -> None:
        self.defender, self.favored = board[min(group)], favored
        self._big = [
            stones
            for color in (self.defender, self.defender.opponent)
            for stones in regions(board, (point for point in points if board[point] is color))
            if len(stones) >= BIG
        ]
        pieces = self._big + [frozenset([point]) for point in sorted(points.difference(*self._big))]
        if len(pieces) > MAX_BITS:
            raise TooLarge(f"The fight covers {len(pieces)} points; the limit is {MAX_BITS}.")
        self._index = {point: index for index, piece in enumerate(pieces) for point in piece}
        self._fight = self._lay_out(board, pieces, group, exits)
        self._fight["target"] = self._bits([target])
        self._table = np.zeros(TABLE, NODE)
        self._nodes, self._calls = np.zeros((MAX_DEPTH, WIDTH), NODE), np.zeros(MAX_DEPTH, CALL)

    def _bits(self, points: Iterable[Point]) -> int:
        return sum({1 << self._index[point] for point in points if point in self._index})

    def _lay_out(self, board: Board, pieces: list[Points], group: Points, exits: Points) -> Fight:
        fight, bits = np.zeros(1, FIGHT)[0], self._bits
        anchors = set(board.points) - self._index.keys() - exits
        for index, piece in enumerate(pieces):
            byte, bit = divmod(index, 8)
            fight["neighbors"][index] = near = bits(border(board, piece))
            fight["table"][byte, np.arange(256) & (1 << bit) != 0] |= near
            corners = diagonals(board, min(piece))
            fight["diagonals"][index] = bits(corners)
            fight["slack"][index] = 1 + (len(corners) == 4) - len(anchors.intersection(corners))
        fight["points"], fight["group"] = bits(self._index), bits(group)
        fight["by_anchor"] = bits(border(board, anchors))
        gaps = [p for p in anchors if board[p] is EMPTY and len(board.neighbors(p)) == 4]
        fight["by_gap"] = bits(p for p in border(board, gaps) if len(board.neighbors(p)) == 4)
        fight["by_exit"] = bits(border(board, exits))
        for stones in self._big:
            side = "big_defenders" if board[min(stones)] is self.defender else "big_attackers"
            fight[side] |= bits(stones)
        return fight

    def prove(self, state: GameState, budget: int) -> Proof:
        """Search about `budget` more positions. Stones outside the fight make no difference."""
        defender = self._bits(state.board.points_of(self.defender))
        attacker = self._bits(state.board.points_of(self.defender.opponent))
        life, death, _ = judge(self._fight, defender, attacker)
        if not (life and death):
            return Proof(self.defender.opponent if life else self.defender, 1)
        ko = self._index.get(point, NO_KO) if isinstance(point := ko_point(state), Point) else NO_KO
        defends = state.to_play is self.defender
        self._nodes[0, 0] = defender, attacker, defends, ko, THREATS, 1, 1, 0
        favored = int(self.favored is self.defender)
        prove(self._fight, self._table, self._nodes, self._calls, favored, budget)
        win, lose, size = self._nodes[0, 0][["win", "lose", "size"]].item()
        mover = state.to_play
        return Proof(mover if win == 0 else mover.opponent if lose == 0 else None, size)
