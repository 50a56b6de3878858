from random import Random


def pick_parent(population: list, fitness: list[float], random: Random):
    """Draw three members of `population`, and return the fittest of them.

    Each draw is from the whole population, so a member may be drawn twice. `fitness[i]` belongs to
    `population[i]`. Higher is fitter, and it may be negative.
    """
    raise NotImplementedError  # Replace this line with your code.
