import numpy as np


def nudge(weights: np.ndarray, amounts: np.ndarray, target: float, step: float):
    """New weights, for which `weights @ amounts` has moved the share `step` of the way to `target`.

    Each weight changes in proportion to its own amount. If all the amounts are 0, none changes.
    """
    # BEGIN SOLUTION
    size = amounts @ amounts
    if size == 0:
        return weights
    error = target - weights @ amounts
    return weights + amounts * (step * error / size)
    # END SOLUTION


# Why it works
# Adding c * amounts to the weights adds c * (amounts @ amounts) to the value. We want that to be
# step * error, which gives c. A weight whose amount is 0 had no part in the error, and is left
# alone. This is the delta rule of Widrow and Hoff, in its normalized form: thanks to the division,
# one step size suits an empty board and a crowded one.
