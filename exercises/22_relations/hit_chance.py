from math import comb


def hit_chance(scores: list[float], right: list[bool], tries: int) -> float:
    """The exact chance that a right move is among the first `tries` that we make.

    Move i has `scores[i]`, and is right if `right[i]`. At least one is. We try the highest score
    first, and moves with equal scores in a random order. `tries` is 1 or more, and may be more
    than there are moves. There can be 30 moves, so don't list the orders.
    """
    raise NotImplementedError  # Replace this line with your code.
