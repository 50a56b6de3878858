import numpy as np


def nudge(weights: np.ndarray, amounts: np.ndarray, target: float, step: float):
    """New weights, for which `weights @ amounts` has moved the share `step` of the way to `target`.

    Each weight changes in proportion to its own amount. If all the amounts are 0, none changes.
    """
    raise NotImplementedError  # Replace this line with your code.
