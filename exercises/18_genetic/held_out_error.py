import numpy as np


def held_out_error(
    counts: np.ndarray, leads: np.ndarray, held_counts: np.ndarray, held_leads: np.ndarray
) -> float:
    """Fit weights to `counts` and `leads`, and say how far they miss on the held-out positions.

    The counts have a row for each position, and a column for each pattern. With C for `counts` and
    y for `leads`, the weights w solve (CᵀC + 10 I) w = Cᵀy. A guess is a row of counts times w.
    The error is the square root of the mean of the squared misses.
    """
    raise NotImplementedError  # Replace this line with your code.
