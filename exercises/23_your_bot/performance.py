from math import log


def performance(results: list[tuple[float, float, int]]) -> tuple[float, float]:
    """A player's Elo rating, and its standard error, from (opponent's rating, wins, games).

    With the rating r, the chance to beat an opponent is p = 1 / (1 + 10 ** ((opponent - r) / 400)).
    The rating is the r at which the expected wins, the sum of games * p, equal the real wins. It
    lies between -5000 and 5000, and should be right to 0.01. Some game was won, and some lost.

    The standard error is 400 / ln(10), over the square root of the sum of games * p * (1 - p).
    """

    raise NotImplementedError  # Replace this line with your code.
