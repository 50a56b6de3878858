"""Finding out which player is stronger: matches, tournaments, ratings, and the GTP server.

Reading order: `schedule` (which games), `referee` (one game), `run` (all of them), then `results`
and `ratings`. `players`, `seat` and `host` keep each agent in a process of its own, where it can
crash or hang and harm nobody. `folder` keeps the games. `gtp`, `gtp_engine` and `clock` serve an
agent to other programs. `cluster` spreads work over machines, `swiss` pairs a large field, and
`ladder` is for lesson 23.
"""

from golearn.arena.cluster import on_cluster
from golearn.arena.ratings import Rating, elo_difference, win_interval
from golearn.arena.results import Match, Played, Results
from golearn.arena.run import load_results, match, tournament

__all__ = [
    "Match",
    "Played",
    "Rating",
    "Results",
    "elo_difference",
    "load_results",
    "match",
    "on_cluster",
    "tournament",
    "win_interval",
]
