from golearn.rules import EMPTY, Board, Point, border, chain


def touching(board: Board, point: Point) -> list[set[Point]]:
    """The blocks that are next to the block at `point`, each once, in any order.

    A block is a chain of stones, or one single empty point. `point` may be in either kind.
    """

    # BEGIN SOLUTION
    def block(point):
        return frozenset([point]) if board[point] is EMPTY else chain(board, point)

    blocks = {block(near) for near in border(board, block(point))}
    return [set(points) for points in blocks]
    # END SOLUTION


# Why it works
# Every point on a block's border belongs to a neighbor. A chain may touch in several places, so the
# blocks go through a set, which takes only frozen sets. An empty point has to be a block by itself:
# if whole empty regions were blocks, we could neither name a move nor count liberties.
