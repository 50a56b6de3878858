from math import comb


def hit_chance(scores: list[float], right: list[bool], tries: int) -> float:
    """The exact chance that a right move is among the first `tries` that we make.

    Move i has `scores[i]`, and is right if `right[i]`. At least one is. We try the highest score
    first, and moves with equal scores in a random order. `tries` is 1 or more, and may be more
    than there are moves. There can be 30 moves, so don't list the orders.
    """
    # BEGIN SOLUTION
    best = max(score for score, is_right in zip(scores, right) if is_right)
    above = sum(score > best for score in scores)
    tied = [is_right for score, is_right in zip(scores, right) if score == best]
    draws = min(max(tries - above, 0), len(tied))
    return 1 - comb(tied.count(False), draws) / comb(len(tied), draws)
    # END SOLUTION


# Why it works
# Only one score matters: the best that a right move has. The moves above it are all wrong, and use
# up tries. The moves below it come too late to matter. What is left is a lottery among the moves
# with that score, and we lose it only if all our draws come from the wrong ones. `comb(n, k)`
# counts the ways to draw k of n, and is 0 when k is larger than n.
