from golearn.course.grader.cases import random_states
from golearn.course.grader.compare import compare
from golearn.course.grader.kinds import Kind
from golearn.rules import BLACK


def inputs(state, first=None):
    first = first or state.to_play
    return [int(cell == x) for x in (first, first.opponent) for cell in state.board.cells]


MISTAKES = {
    "The player to move comes first, whichever color that is.": lambda x: inputs(x, BLACK),
    "All the points for one player come first, and then all for the other.": lambda x: [
        int(cell == color) for cell in x.board.cells for color in (x.to_play, x.to_play.opponent)
    ],
}


def test_positions(answer):
    cases = [(state,) for state in random_states("inputs", [2, 3, 3, 5], each=10)]
    compare(answer, inputs, cases, Kind("a list of 1s and 0s", lambda x: [*map(int, x)]), MISTAKES)
