from random import Random

from golearn.yours import crossover, mutate, pick_parent


def next_generation(
    population: list[list[float]], fitness: list[float], random: Random, elite: int = 2
) -> list[list[float]]:
    """A new population, as large as the old.

    It begins with the `elite` fittest genomes, unchanged, the best first. Each of the others is
    the mutated child of two parents, who are picked from the old population anew for each child.
    """
    # BEGIN SOLUTION
    ranked = sorted(range(len(population)), key=lambda index: fitness[index], reverse=True)
    following = [population[index] for index in ranked[:elite]]
    while len(following) < len(population):
        mother = pick_parent(population, fitness, random)
        father = pick_parent(population, fitness, random)
        following.append(mutate(crossover(mother, father, random), random))
    return following
    # END SOLUTION


# Why it works
# Nothing here knows what a gene means. Selection makes good genes common, crossover brings them
# together, and mutation proposes new ones. The elite are insurance: without them, the best genome
# so far may have no child as good as itself.
