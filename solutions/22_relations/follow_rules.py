from golearn.rules import Board, Color, Point
from golearn.yours import witnesses


def follow_rules(board: Board, color: Color, point: Point, tree) -> str | float:
    """The leaf of `tree` that `point` ends in.

    A tree is a tuple (question, tree if yes, tree if no). Anything else is a leaf. A question is
    asked together with all those above it that were answered yes, joined by ", ".
    """
    # BEGIN SOLUTION
    known = []
    while isinstance(tree, tuple):
        question, if_yes, if_no = tree
        if witnesses(board, color, point, ", ".join([*known, question])):
            known, tree = [*known, question], if_yes
        else:
            tree = if_no
    return tree
    # END SOLUTION


# Why it works
# `known` is a description that the point is known to fit, and it grows with every yes. Asking all
# of it again lets the new question choose among all the blocks that B could be, and not only the
# first that was found. A question that got a no has no binding, so if it stayed in `known`, every
# later answer would be no.
