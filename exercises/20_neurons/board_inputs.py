from golearn.rules import GameState


def board_inputs(state: GameState) -> list[int]:
    """Two numbers for each point, each 1 or 0.

    First, for each of `state.board.points` in turn: has the player to move a stone there?
    Then, for each of them again: has the opponent?
    """
    raise NotImplementedError  # Replace this line with your code.
