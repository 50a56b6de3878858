import numpy as np


def held_out_error(
    counts: np.ndarray, leads: np.ndarray, held_counts: np.ndarray, held_leads: np.ndarray
) -> float:
    """Fit weights to `counts` and `leads`, and say how far they miss on the held-out positions.

    The counts have a row for each position, and a column for each pattern. With C for `counts` and
    y for `leads`, the weights w solve (CᵀC + 10 I) w = Cᵀy. A guess is a row of counts times w.
    The error is the square root of the mean of the squared misses.
    """
    # BEGIN SOLUTION
    ridge = 10 * np.eye(counts.shape[1])
    weights = np.linalg.solve(counts.T @ counts + ridge, counts.T @ leads)
    misses = held_counts @ weights - held_leads
    return float(np.sqrt(np.mean(misses**2)))
    # END SOLUTION


# Why it works
# The squared error is a bowl, and that equation says where its slope is zero. The 10 I pulls each
# weight a little toward 0, so the equation has an answer even if a pattern never fits, or is there
# twice. On the fitted positions, one more pattern never hurts. On the held-out ones, it has to be
# of real use.
