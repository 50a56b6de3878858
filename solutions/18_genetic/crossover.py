from random import Random


def crossover(mother: list, father: list, random: Random) -> list:
    """A child of two genomes that are equally long.

    For each place, a fair coin says whether the child gets the mother's gene or the father's.
    """
    # BEGIN SOLUTION
    return [random.choice(pair) for pair in zip(mother, father)]
    # END SOLUTION


# Why it works
# One parent may have learned to capture, and the other to keep off the edge. One child in four gets
# both, which mutation alone would have to discover a second time. This is called uniform crossover.
