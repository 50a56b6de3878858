from collections.abc import Callable

Step = tuple[int, int]


def loosen(fixed: list[Step], merit: Callable[[list[Step]], float]) -> list[tuple[int, int]]:
    """The points that should stay fixed. `merit(points)` judges the pattern with just those fixed.

    Find the point without which the merit is highest; in a tie, the first in the list. Let it go,
    unless the merit would be lower than it is now. Repeat until that happens, or none is left.
    """
    raise NotImplementedError  # Replace this line with your code.
