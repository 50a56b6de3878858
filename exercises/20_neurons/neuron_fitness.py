def neuron_fitness(blueprints: list[list[int]], fitness: list[float], neurons: int) -> list[float]:
    """For each neuron from 0 to `neurons` - 1, the mean fitness of its five best blueprints.

    A blueprint is a list of neurons, and `fitness[i]` belongs to `blueprints[i]`. A blueprint that
    names a neuron twice counts once. A neuron in fewer than five gets the mean of those, and one
    that is in none gets the lowest fitness of any blueprint.
    """
    raise NotImplementedError  # Replace this line with your code.
