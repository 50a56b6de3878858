"""Trainers, which make the models that agents load.

`games` feeds them. `moves` and `replies` learn to guess a move, `openings` learns from the first
moves of games, and `growth` makes a book from searches.

Programs that learn from their own games share `training`, and `trainers` lists them. `breeding` is
the genetic algorithm and `sparring` its fitness, for `weights`, `programs` and `sane`. `rutquist`
evolves patterns. `de_blanc`, `td` and `rewards` learn from their own moves, by `corrections`.

Rules with relations: `joins`, `tilde`, its rival `raw_points`, and `splits`. Their tasks are
`legality`, `problems` (from `composer`), `territory`, and `projects` (from `project_data`).
"""

from golearn.learning.de_blanc import FlexibleLearning
from golearn.learning.games import Games, split_bundled, turns
from golearn.learning.growth import grow_book
from golearn.learning.moves import FEATURES, train_patterns
from golearn.learning.openings import corner_examples, fit_corners, opening_turns, train_book
from golearn.learning.programs import ProgramEvolution
from golearn.learning.replies import train_markov
from golearn.learning.rutquist import PatternEvolution
from golearn.learning.sane import Sane
from golearn.learning.td import TemporalDifference
from golearn.learning.tilde import learn_rules
from golearn.learning.trainers import make_trainer
from golearn.learning.training import Trainer
from golearn.learning.weights import WeightEvolution

__all__ = [
    "FEATURES",
    "FlexibleLearning",
    "Games",
    "PatternEvolution",
    "ProgramEvolution",
    "Sane",
    "TemporalDifference",
    "Trainer",
    "WeightEvolution",
    "corner_examples",
    "fit_corners",
    "grow_book",
    "learn_rules",
    "make_trainer",
    "opening_turns",
    "split_bundled",
    "train_book",
    "train_markov",
    "train_patterns",
    "turns",
]
