"""Stepping through pictures, and through the moves of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from golearn.records import Game, RecordError
from golearn.rules import BLACK, WHITE, GameState
from golearn.visual.picture import Picture, Position, draw
from golearn.visual.widgets.panel import Control, Panel, Scene, button, menu, slider
from golearn.visual.widgets.solid import Viewpoint

Overlay = Callable[[GameState], Mapping[str, Any]]  # from a state to arguments for `draw`
MAX_LINES = 100  # variations offered in the menu


class Slides(Panel):
    """Pages numbered from 0 to `last`, with a slider."""

    index = last = 0

    def on_go(self, index: int) -> None:
        self.index = max(0, min(index, self.last))

    def on_step(self, steps: int) -> None:
        self.on_go(self.index + steps)

    def navigation(self, label: str) -> list[Control]:
        return [
            slider("go", label, self.index, self.last),
            button("go", "Start", 0, enabled=self.index > 0),
            button("step", "Back", -1, enabled=self.index > 0),
            button("step", "Forward", 1, enabled=self.index < self.last),
            button("go", "End", self.last, enabled=self.index < self.last),
        ]


class Steps(Slides):
    def __init__(self, frames: Sequence[tuple[Picture | Position, str]]) -> None:
        if not frames:
            raise ValueError("There are no steps to show.")
        super().__init__()
        self.frames, self.last = frames, len(frames) - 1
        self.redraw()

    def scene(self) -> Scene:
        picture = self.frames[self.index][0]
        picture = picture if isinstance(picture, Picture) else draw(picture)
        title = f"Step {self.index + 1} of {self.last + 1}"
        return Scene(picture, title, controls=self.navigation("Step"))

    def redraw(self) -> None:
        self.say(self.frames[self.index][1])  # Below the buttons, so that they never move.
        super().redraw()


class Replay(Slides, Viewpoint):
    def __init__(
        self, game: Game | GameState, move: int, overlay: Overlay | None, view: str = "flat"
    ) -> None:
        super().__init__()
        self.on_viewpoint(view)
        self.overlay, self.line = overlay, "Main line"
        self.lines: dict[str, Game] = {}
        self.comments: dict[int, str] = {}
        if isinstance(game, GameState):
            self.heading, self.states = "", game.line()
            self.last = len(self.states) - 1
        else:
            self.lines = {self.line: game} | {
                f"Variation {number}": line for number, line in enumerate(playable(game), start=1)
            }
            players = f"Black: {game.black or 'unnamed'}\nWhite: {game.white or 'unnamed'}"
            self.heading = f"{players}\n{', '.join(filter(None, [game.date, game.result]))}"
            self.on_line(self.line)
        self.on_go(move if move >= 0 else self.last + 1 + move)
        self.redraw()

    @property
    def state(self) -> GameState:
        """The position that is showing."""
        return self.states[self.index]

    def on_line(self, name: str) -> None:
        self.states, self.comments = self.lines[name].states(), self.lines[name].comments
        self.line, self.last = name, len(self.states) - 1
        self.on_go(self.index)

    def scene(self) -> Scene:
        state, controls = self.state, self.navigation("Move")
        title = f"Move {self.index} of {self.last}"
        if state.previous:
            title += f": {state.previous.to_play} {state.last_move}"
        if len(self.lines) > 1:
            controls.append(menu("line", "Line", self.lines, self.line))
        captured = (
            f"Captured by Black: {state.prisoners(BLACK)}, by White: {state.prisoners(WHITE)}"
        )
        picture = draw(state, **(self.overlay(state) if self.overlay else {}))
        details = f"{self.heading.strip()}\n{captured}".strip()
        return Scene(
            picture, title, details, [*controls, self.viewpoints()], solid=self.solid(state)
        )

    def redraw(self) -> None:
        if self.tone != "bad":
            self.say(self.comments.get(self.index, ""))
        super().redraw()


def playable(game: Game) -> list[Game]:
    """The variations beside the main line, up to the first that can't be read."""
    lines: list[Game] = []
    with suppress(RecordError):
        lines.extend(islice(game.variations(), 1, MAX_LINES + 1))
    return lines


def steps(frames: Iterable[tuple[Picture | Position, str]]) -> Steps:
    """Step through pairs of a picture and what to say about it."""
    return Steps(list(frames))


def replay(
    game: Game | GameState, move: int = 0, overlay: Overlay | None = None, view: str = "flat"
) -> Replay:
    """Step through a record, or the game that led to a state. `move=-1` opens at the end.

    `view` is "flat", "3d" or "orbiting".
    """
    return Replay(game, move, overlay, view)
