from random import Random


def crossover(mother: list, father: list, random: Random) -> list:
    """A child of two genomes that are equally long.

    For each place, a fair coin says whether the child gets the mother's gene or the father's.
    """
    raise NotImplementedError  # Replace this line with your code.
