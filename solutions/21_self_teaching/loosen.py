from collections.abc import Callable

Step = tuple[int, int]


def loosen(fixed: list[Step], merit: Callable[[list[Step]], float]) -> list[tuple[int, int]]:
    """The points that should stay fixed. `merit(points)` judges the pattern with just those fixed.

    Find the point without which the merit is highest; in a tie, the first in the list. Let it go,
    unless the merit would be lower than it is now. Repeat until that happens, or none is left.
    """
    # BEGIN SOLUTION
    while fixed:
        options = [[x for x in fixed if x != step] for step in fixed]
        best = max(options, key=merit)
        if merit(best) < merit(fixed):
            break
        fixed = best
    return fixed
    # END SOLUTION


# Why it works
# A fresh cut is so exact that it fits only where it was made, and with one point less it still
# does. So the merit stays level for a while, and we have to walk across that plain before anything
# rises. That is why a tie lets a point go. Statisticians call the method backward elimination. It
# asks for under a hundred merits, where twelve points have 4,096 subsets, and may miss the best.
