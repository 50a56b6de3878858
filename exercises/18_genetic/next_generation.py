from random import Random

from golearn.yours import crossover, mutate, pick_parent


def next_generation(
    population: list[list[float]], fitness: list[float], random: Random, elite: int = 2
) -> list[list[float]]:
    """A new population, as large as the old.

    It begins with the `elite` fittest genomes, unchanged, the best first. Each of the others is
    the mutated child of two parents, who are picked from the old population anew for each child.
    """
    raise NotImplementedError  # Replace this line with your code.
