from math import log


def performance(results: list[tuple[float, float, int]]) -> tuple[float, float]:
    """A player's Elo rating, and its standard error, from (opponent's rating, wins, games).

    With the rating r, the chance to beat an opponent is p = 1 / (1 + 10 ** ((opponent - r) / 400)).
    The rating is the r at which the expected wins, the sum of games * p, equal the real wins. It
    lies between -5000 and 5000, and should be right to 0.01. Some game was won, and some lost.

    The standard error is 400 / ln(10), over the square root of the sum of games * p * (1 - p).
    """

    # BEGIN SOLUTION
    def chances(r):
        return [(1 / (1 + 10 ** ((rival - r) / 400)), games) for rival, _, games in results]

    low, high = -5000, 5000
    while high - low > 0.001:
        middle = (low + high) / 2
        if sum(p * games for p, games in chances(middle)) < sum(wins for _, wins, _ in results):
            low = middle
        else:
            high = middle
    information = sum(games * p * (1 - p) for p, games in chances(low))
    return low, 400 / log(10) / information**0.5
    # END SOLUTION


# Why it works
# The expected wins only grow with r, so we can halve the range again and again. And p * (1 - p) is
# largest for an even game: an opponent whom you always beat, or never, tells you next to nothing.
