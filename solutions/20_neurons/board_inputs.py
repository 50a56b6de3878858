from golearn.rules import GameState


def board_inputs(state: GameState) -> list[int]:
    """Two numbers for each point, each 1 or 0.

    First, for each of `state.board.points` in turn: has the player to move a stone there?
    Then, for each of them again: has the opponent?
    """
    # BEGIN SOLUTION
    board, colors = state.board, (state.to_play, state.to_play.opponent)
    return [int(board[point] is color) for color in colors for point in board.points]
    # END SOLUTION


# Why it works
# "Ours" and "theirs" let one network play both colors. And with an input for each, a neuron can
# care about an enemy stone on a point without caring equally, the other way, about a friend there.
