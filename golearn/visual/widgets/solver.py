"""Life-and-death problems in which the solver answers whatever you try."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event
from time import monotonic
from typing import TYPE_CHECKING

from golearn.rules import BLACK, EMPTY, PASS, Color, GameState, Move, Point
from golearn.rules.point import as_point
from golearn.visual.picture import Position, as_board, draw
from golearn.visual.widgets.background import ThinkingPanel
from golearn.visual.widgets.panel import Scene, button, page_buttons, typing_box

if TYPE_CHECKING:
    from golearn.analysis.reader import Reader, Stop

SECONDS = 8  # for one answer
OUTLOOKS = {
    "lives": "the group lives",
    "dies": "the group dies",
    "ko": "it comes down to a ko",
    "unknown": "the solver can't tell what happens",
}


@dataclass(frozen=True)
class Problem:
    """`to_play` is you. If the stone at `target` is yours, save it. If not, kill it."""

    position: Position
    target: Point | str
    to_play: Color = BLACK
    title: str = ""

    def __post_init__(self) -> None:
        if as_board(self.position)[self.target] is EMPTY:
            raise ValueError(f"There is no stone at {self.target}.")


class Problems(ThinkingPanel):
    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__()
        self.problems, self.index = problems, 0
        self.on_turn(0)
        self.redraw()

    def on_turn(self, pages: int) -> None:
        self.interrupt()
        self.index = max(0, min(self.index + pages, len(self.problems) - 1))
        self.problem = problem = self.problems[self.index]
        self.start = GameState.from_board(as_board(problem.position), problem.to_play)
        self.target, self.readers = as_point(problem.target), list["Reader"]()
        self.goal = "lives" if self.start.board[self.target] is problem.to_play else "dies"
        self.show(self.start)

    def show(self, state: GameState) -> None:
        self.state, self.hints, self.solved = state, list[Point](), False

    def prepare(self, stop: Event) -> tuple[Reader, Stop]:
        """The solver is made on first use, so that a page of problems appears at once."""
        from golearn.analysis.life import REACH
        from golearn.analysis.reader import Reader

        readers, start = self.readers, self.start
        if not readers:
            readers.append(Reader(start.board, self.target, REACH))
            readers[0].read(start, lambda: True)  # Compiling happens here, off the clock.
        deadline = monotonic() + SECONDS
        return readers[0], lambda: stop.is_set() or monotonic() > deadline

    def on_point(self, point: Move) -> None:
        if self.busy:
            return self.say("The solver is still reading.")
        before, after = self.state, self.state.play(point)

        def answer(event: Event) -> tuple[str, Move, bool]:
            reader, stop = self.prepare(event)
            if point is not PASS and point not in reader.enclosure.points:
                return "", PASS, False
            fate, size = reader.read(after, stop)
            is_plain = size <= 1 or after.is_over
            return fate, PASS if is_plain else reader.best_move(after, stop), is_plain

        def hear(verdict: tuple[str, Move, bool]) -> None:
            fate, reply, is_plain = verdict
            if not fate:
                self.show(before)
                return self.say(f"{point} is too far from the fight. To play elsewhere, pass.")
            self.show(after if is_plain else after.play(reply))
            self.report(fate, reply, after.to_play)

        self.show(after)
        self.say("Reading. The very first time, this takes about ten seconds.")
        self.in_background(answer, hear)

    def report(self, fate: str, reply: Move, replier: Color) -> None:
        outlook = OUTLOOKS[fate]
        answer = f"{replier} passes" if reply is PASS else f"{replier} answers at {reply}"
        if fate == self.goal and reply is PASS:
            self.solved = True
            self.say(f"Solved: {outlook}, whatever {replier} does.", "good")
        elif fate == self.goal:
            self.say(f"Good so far. {answer}. Go on.", "good")
        elif fate in ("ko", "unknown"):
            self.say(f"Now {outlook}. {answer}.")
        else:
            self.say(f"{answer}, and {outlook}. Play on to see why, or undo.", "bad")

    def on_pass(self) -> None:
        self.on_point(PASS)

    def on_undo(self) -> None:
        earlier = [state for state in self.state.line()[:-1] if state.to_play is self.start.to_play]
        if earlier and not self.busy:
            self.show(earlier[-1])

    def on_hint(self) -> None:
        from golearn.analysis.life import briefly

        state = self.state

        def look(event: Event) -> tuple[str, list[Point]]:
            reader, stop = self.prepare(event)
            fate = reader.read(state, stop).fate
            is_hopeful = fate in (self.goal, "ko")
            return fate, reader.winning_moves(
                state, briefly(stop), fate == "ko"
            ) if is_hopeful else []

        def tell(found: tuple[str, list[Point]]) -> None:
            fate, self.hints = found
            circles = " Circles mark the moves that get there." if self.hints else ""
            self.say(f"With best play from here, {OUTLOOKS[fate]}.{circles}")

        if not self.busy:
            self.say("Reading. The very first time, this takes about ten seconds.")
            self.in_background(look, tell)

    def scene(self) -> Scene:
        state, problem, count = self.state, self.problem, len(self.problems)
        is_there = state.board[self.target] is self.start.board[self.target]
        marks = dict.fromkeys(self.hints, "circle") | (
            {self.target: "triangle"} if is_there else {}
        )
        task = (
            f"{problem.to_play} to {'save' if self.goal == 'lives' else 'kill'} the marked group."
        )
        my_turn = not (self.busy or state.is_over) and state.to_play is problem.to_play
        controls = [
            button("undo", "Undo", enabled=state is not self.start and not self.busy),
            button("turn", "Reset", 0),
            button("pass", "Pass", enabled=my_turn),
            button("hint", "Hint", enabled=my_turn),
        ]
        controls += page_buttons(self.index, count)
        return Scene(
            draw(state, marks=marks),
            f"{self.index + 1} of {count}. {task}" if count > 1 else task,
            problem.title,
            [*controls, typing_box()],
            clickable=state.size if my_turn else 0,
            ghost=state.to_play,
            vacant=state.board.cells,
            busy=self.busy,
        )


def problems(*questions: Problem) -> Problems:
    """One problem or several. The solver plays the other side, and says how each move fares."""
    if not questions:
        raise ValueError("There are no problems to show.")
    return Problems(questions)
