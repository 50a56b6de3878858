"""A plain genetic algorithm, over the weights of a move's traits."""

from dataclasses import dataclass
from random import Random

import numpy as np

from golearn.agents.evolved import GeneticAgent
from golearn.concepts.evaluations import MoveWeights
from golearn.concepts.traits import MOVE_TRAITS
from golearn.learning import breeding
from golearn.learning.breeding import Cross, Mutate, Select, next_generation
from golearn.learning.contest import Contest
from golearn.learning.training import Figures, Population, setting


@dataclass(kw_only=True)
class WeightEvolution(Contest):
    """Fitness is the mean lead in points, which tells even two losers apart."""

    name, usual_generations, agent = "weights", 40, GeneticAgent

    population: int = setting(40, 2, 100_000)
    elite: int = setting(2, 1)
    select: Select = breeding.pick_parent
    crossover: Cross = breeding.crossover
    mutate: Mutate = breeding.mutate

    def first(self, random: Random) -> Population:
        rows = [[random.gauss(0, 1) for _ in MOVE_TRAITS] for _ in range(self.population)]
        return {"weights": np.array(rows)}

    def advance(self, population: Population, random: Random) -> tuple[Population, Figures]:
        genomes = population["weights"].tolist()
        trials = self.trials(list(map(MoveWeights, genomes)), random)
        fitness = [trial.mean_lead for trial in trials]
        best = int(np.argmax(fitness))
        figures = self.figures(MoveWeights(genomes[best]), trials[best], trials, random)
        operators = self.select, self.crossover, self.mutate
        following = next_generation(genomes, fitness, random, *operators, self.elite)
        return {"weights": np.array([MoveWeights(x).weights for x in following])}, figures

    def best_of(self, population: Population) -> MoveWeights:
        return MoveWeights(population["weights"][0])
