from random import Random


def pick_parent(population: list, fitness: list[float], random: Random):
    """Draw three members of `population`, and return the fittest of them.

    Each draw is from the whole population, so a member may be drawn twice. `fitness[i]` belongs to
    `population[i]`. Higher is fitter, and it may be negative.
    """
    # BEGIN SOLUTION
    drawn = random.choices(range(len(population)), k=3)
    return population[max(drawn, key=lambda index: fitness[index])]
    # END SOLUTION


# Why it works
# Only the order of the fitnesses matters, so it makes no difference whether they are points, win
# rates or negative errors. The best member has about three times the average number of children.
# More contestants would press harder, and use up the population's variety sooner.
