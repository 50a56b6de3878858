def neuron_fitness(blueprints: list[list[int]], fitness: list[float], neurons: int) -> list[float]:
    """For each neuron from 0 to `neurons` - 1, the mean fitness of its five best blueprints.

    A blueprint is a list of neurons, and `fitness[i]` belongs to `blueprints[i]`. A blueprint that
    names a neuron twice counts once. A neuron in fewer than five gets the mean of those, and one
    that is in none gets the lowest fitness of any blueprint.
    """
    # BEGIN SOLUTION
    teams = [[] for _ in range(neurons)]
    for blueprint, score in zip(blueprints, fitness):
        for neuron in set(blueprint):
            teams[neuron].append(score)
    best = [sorted(scores, reverse=True)[:5] for scores in teams]
    return [sum(scores) / len(scores) if scores else min(fitness) for scores in best]
    # END SOLUTION


# Why it works
# A neuron can't help having poor teammates, so we judge it by what it does among good ones. It also
# means that a neuron of the best network is safe, though that network's failed children use it too.
