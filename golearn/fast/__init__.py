"""Twins of the board, the playout and the search tree, compiled by numba to run as fast as C.

Reading order: `layout` (the data), `board` (the rules), `playout`, `tree`. Those four are
compiled. `load`, `statistics` and `search` are the plain Python that drives them.

Life and death has a board of its own: `bits`, `fight`, `judge` and `proof`, driven by `prover`.

Patterns: `liberties` and `wally`; `ladder`, `facts` and `shapes`, which `features` turns into keys
for `softmax`.

The strong player: `settings`, `reflexes`, `policy`, then `rave` with `priors` and `nearest`, driven
by `thinker`.

Players that learn: `traits`; `evaluations`, `programs` and `networks`; `duels`, driven by
`players`. `samples` makes positions to learn from. So do `self_play`, and `capture_games` with
`flexible`.
"""

from golearn.fast.players import Duel, duel
from golearn.fast.search import Candidate, Search
from golearn.fast.settings import CAREFUL, MOGO, RAVE, STRONG, UCT, Settings
from golearn.fast.statistics import PlayoutStats, run_playouts
from golearn.fast.thinker import Thinker

__all__ = [
    "CAREFUL",
    "MOGO",
    "RAVE",
    "STRONG",
    "UCT",
    "Candidate",
    "Duel",
    "PlayoutStats",
    "Search",
    "Settings",
    "Thinker",
    "duel",
    "run_playouts",
]
