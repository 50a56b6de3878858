from golearn.rules import EMPTY, Board, Point, border, chain


def touching(board: Board, point: Point) -> list[set[Point]]:
    """The blocks that are next to the block at `point`, each once, in any order.

    A block is a chain of stones, or one single empty point. `point` may be in either kind.
    """

    raise NotImplementedError  # Replace this line with your code.
