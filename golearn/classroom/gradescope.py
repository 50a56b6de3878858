"""An autograder for Gradescope: the zip file to upload, and what runs there.

Gradescope unpacks it in /autograder/source, runs setup.sh once, and copies run_autograder up one
folder. For each student it fills the folder submission, and reads results/results.json.
"""

import json
from collections.abc import Iterator
from importlib.metadata import requires, version
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from golearn.classroom.assignment import Assignment, read_assignment
from golearn.classroom.grading import grade_class
from golearn.classroom.submissions import read_submission
from golearn.course.catalog import CONTENT
from golearn.course.feedback import as_text
from golearn.files import write_whole

SETUP = """#!/usr/bin/env bash
set -euo pipefail
cd /autograder/source
apt-get update && apt-get install -y python3-pip
python3 -m pip install --target uv uv
uv/bin/uv venv --python 3.12 env
uv/bin/uv pip install --compile-bytecode --python env -r requirements.txt
# Compile now, and not for each student.
PYTHONPATH=$PWD env/bin/python -c "from golearn.arena.ladder import warm_up; warm_up()"
"""
RUN = """#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
PYTHONPATH=$PWD/source source/env/bin/python -P -m golearn.classroom.gradescope
"""


def library_files() -> Iterator[tuple[str, bytes]]:
    """This very golearn, so that the grades agree with those of `golearn grade`."""
    package = Path(__file__).parents[1]
    folders = {"golearn": package}
    if not CONTENT.is_relative_to(package):
        folders |= {f"golearn/course/content/{x}": CONTENT / x for x in ("exercises", "solutions")}
    for name, folder in folders.items():
        for path in sorted(folder.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                yield f"{name}/{path.relative_to(folder).as_posix()}", path.read_bytes()
    facts = f"Metadata-Version: 2.1\nName: golearn\nVersion: {version('golearn')}\n"
    yield f"golearn-{version('golearn')}.dist-info/METADATA", facts.encode()


def write_autograder(path: Path, assignment: Assignment) -> None:
    settings = [
        f"exercises = {json.dumps([x.name for x in assignment.exercises])}",
        f"seed = {assignment.seed}",
        *['private = "private"'] * bool(assignment.private),
        "[points]",
        *(f"{name} = {points}" for name, points in assignment.points.items()),
    ]
    needs = [x for x in requires("golearn") or [] if "extra" not in x and "jupyterlab" not in x]
    texts = {"setup.sh": SETUP, "run_autograder": RUN}
    texts |= {"assignment.toml": "\n".join(settings), "requirements.txt": "\n".join(needs)}
    files = {name: text.encode() for name, text in texts.items()} | dict(library_files())
    files |= {f"private/{name}.py": code for name, code in assignment.private.items()}
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, content in files.items():
            member = ZipInfo(name)
            member.create_system = 3  # Unix, whose permissions follow
            member.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, content, ZIP_DEFLATED)
    write_whole(path, packed.getvalue())


def results(root: Path) -> dict[str, Any]:
    assignment = read_assignment(root / "source/assignment.toml")
    submission = read_submission(root / "submission", "you")
    with TemporaryDirectory() as scratch:
        [graded] = grade_class([submission], assignment, Path(scratch), jobs=1, progress=False)
    tests = [
        {
            "name": exercise.name,
            "score": graded.points[exercise.name],
            "max_score": assignment.worth(exercise),
            "output": as_text(exercise, graded.results[exercise.name], with_points=False),
        }
        for exercise in assignment.exercises
    ]
    return {"score": graded.total, "output": " ".join(graded.notes), "tests": tests}


if __name__ == "__main__":
    write_whole(Path("results/results.json"), json.dumps(results(Path())).encode())
