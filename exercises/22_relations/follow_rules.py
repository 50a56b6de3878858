from golearn.rules import Board, Color, Point
from golearn.yours import witnesses


def follow_rules(board: Board, color: Color, point: Point, tree) -> str | float:
    """The leaf of `tree` that `point` ends in.

    A tree is a tuple (question, tree if yes, tree if no). Anything else is a leaf. A question is
    asked together with all those above it that were answered yes, joined by ", ".
    """
    raise NotImplementedError  # Replace this line with your code.
