"""The course inside a notebook: `%%exercise`, `%hint`, `%solution` and the rest."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

from IPython.core.error import UsageError
from IPython.display import display

from golearn.course import answers
from golearn.course.catalog import CourseError, Exercise, find_exercise
from golearn.course.feedback import as_html, as_text
from golearn.course.progress import as_assigned, check, progress_markdown, progress_text
from golearn.course.workspace import Workspace
from golearn.rules import Board, GameState
from golearn.visual import draw
from golearn.visual.source import Source

show: Callable[..., Any] = display


def register(ipython: Any) -> None:
    svg = ipython.display_formatter.formatters["image/svg+xml"]
    for kind in (Board, GameState):
        svg.for_type(kind, lambda position: draw(position).svg)
    magics = CourseMagics(ipython)
    ipython.register_magic_function(plainly(magics.exercise), "cell")
    for name in LINE_MAGICS:
        ipython.register_magic_function(plainly(getattr(magics, name)), "line")


def plainly(magic: Callable[..., None]) -> Callable[..., None]:
    """IPython shows a UsageError as one sentence, with no traceback."""

    @wraps(magic)
    def run(*arguments: str) -> None:
        try:
            magic(*arguments)
        except (CourseError, OSError) as error:
            raise UsageError(str(error)) from None

    return run


LINE_MAGICS = ["hint", "solution", "progress"]
LINE_MAGICS += [f"{verb}_exercise" for verb in ("load", "reset", "restore")]


class CourseMagics:
    def __init__(self, ipython: Any) -> None:
        self.ipython = ipython

    def exercise(self, line: str, cell: str) -> None:
        """%%exercise NAME: save this cell as your answer, and grade it."""
        workspace = Workspace.find()
        exercise = as_assigned(workspace, find_exercise(line))
        was_edited = answers.was_edited_elsewhere(workspace, exercise, cell)
        is_saved = answers.save(workspace, exercise, cell)
        if is_saved and was_edited:
            print(
                f"This cell replaced a different answer in {exercise.file}.\n"
                f"To get that one back: %restore_exercise {exercise.name}"
            )
        elif not is_saved:
            print(
                f"This cell is untouched, so your saved answer was kept and graded.\n"
                f"To edit it here, run this in a new cell: %load_exercise {exercise.name}"
            )
        handle = show({"text/plain": "Checking…"}, raw=True, display_id=True)

        def update(bundle: dict[str, str]) -> None:
            (handle.update if handle else show)(bundle, raw=True)

        result = check(workspace, exercise, lambda doing: update({"text/plain": doing}))
        html = as_html(exercise, result, first_line=2 if is_saved else 1)
        update({"text/html": html, "text/plain": as_text(exercise, result)})

    def hint(self, line: str) -> None:
        """%hint NAME: one more hint."""
        text = answers.next_hints(Workspace.find(), find_exercise(line), "%solution")
        show({"text/markdown": text, "text/plain": text}, raw=True)

    def solution(self, line: str) -> None:
        """%solution NAME: the solution, explained."""
        show(Source(answers.solution_text(find_exercise(line))))

    def progress(self, line: str) -> None:
        """%progress: the course map, and what you have passed."""
        workspace = Workspace.find()
        markdown = progress_markdown(workspace, Path.cwd())
        show({"text/markdown": markdown, "text/plain": progress_text(workspace)}, raw=True)

    def load_exercise(self, line: str) -> None:
        """%load_exercise NAME: your saved answer, in a new cell."""
        self.open_cell(find_exercise(line))

    def reset_exercise(self, line: str) -> None:
        """%reset_exercise NAME: start over, in a new cell. Your answer can be restored."""
        answers.reset(Workspace.find(), exercise := find_exercise(line))
        print(f"Reset. To get your answer back: %restore_exercise {exercise.name}")
        self.open_cell(exercise)

    def restore_exercise(self, line: str) -> None:
        """%restore_exercise NAME [VERSION]: an earlier answer, in a new cell."""
        name, _, number = line.strip().partition(" ")
        workspace, exercise = Workspace.find(), find_exercise(name)
        if number and not number.strip().isdecimal():
            raise CourseError(f"A version is a number.\n{answers.history(workspace, exercise)}")
        restored = answers.restore(workspace, exercise, int(number) if number else None)
        print(f"Restored version {restored}. For another: %restore_exercise {exercise.name} NUMBER")
        print(answers.history(workspace, exercise))
        self.open_cell(exercise)

    def open_cell(self, exercise: Exercise) -> None:
        code = Workspace.find().read(exercise.file) or exercise.start.read_bytes()
        text = code.decode("utf-8-sig", "replace").rstrip()
        self.ipython.set_next_input(f"%%exercise {exercise.name}\n{text}")
