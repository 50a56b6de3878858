from golearn.rules import Board, Color, Point
from golearn.yours import captured_by, chain, liberties


def place_stone(board: Board, color: Color, point: Point) -> Board:
    """The board after `color` plays on the empty `point`.

    Captured enemy stones come off. If the new stone's chain then has no liberty, it comes off too.
    """
    # BEGIN SOLUTION
    after = board.with_stone(color, point).without(captured_by(board, color, point))
    if not liberties(after, point):
        return after.without(chain(after, point))
    return after
    # END SOLUTION


# Why it works
# The enemy goes first, and that order is a rule of Go. Every captured chain touches the new stone,
# so a move that captures always has a liberty afterward: no move is both a capture and a suicide.
