"""A workspace to hand out, which knows its assignment and shows no solutions."""

from pathlib import Path

from golearn.classroom.assignment import Assignment
from golearn.course.catalog import CourseError
from golearn.course.install import install


def make_handout(folder: Path, assignment: Assignment) -> Path:
    """It holds nothing of the private checks or the seed."""
    if (folder := folder.expanduser()).exists() and any(folder.iterdir()):
        raise CourseError(f"{folder} is not empty. A handout must hold nobody's answers.")
    workspace, _ = install(folder)
    points = {exercise.name: assignment.worth(exercise) for exercise in assignment.exercises}
    workspace.note("class", {"hide_solutions": True, "points": points})
    lines = ["# Your assignment", "", "| Lesson | Exercise | Points |", "|---|---|---|"]
    lines += [
        f"| {x.lesson} | `{x.name}` | {assignment.worth(x):g} |" for x in assignment.exercises
    ]
    lines += [
        "",
        "Run `golearn lab` in this folder to work, and `golearn check` to see where you stand.",
        'When you are done, run `golearn submit --out "Your Name.zip"`, and hand in that file.',
    ]
    workspace.write("ASSIGNMENT.md", "\n".join([*lines, ""]).encode())
    return workspace.root
