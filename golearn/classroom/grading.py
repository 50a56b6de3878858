"""Grading a class: each different answer once, in parallel, and not again after a stop."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path

from tqdm.auto import tqdm

from golearn.arena.cluster import each
from golearn.classroom.assignment import Assignment
from golearn.classroom.submissions import Submission
from golearn.course.catalog import CourseError, Exercise
from golearn.course.grader import Result, grade
from golearn.course.grader.launch import NO_START
from golearn.course.progress import fingerprint
from golearn.files import write_whole

Job = tuple[str, Exercise, bytes]  # its key, and what to grade


@dataclass(frozen=True)
class Graded:
    student: str
    notes: list[str]
    results: dict[str, Result]  # by exercise
    points: dict[str, float]

    @property
    def total(self) -> float:
        return round(sum(self.points.values()), 2)


def job_for(assignment: Assignment, exercise: Exercise, code: bytes) -> Job:
    """The key holds all that decides the result."""
    checks = f"{assignment.seed} {assignment.private.get(exercise.name)!r} {exercise.name}"
    answer = fingerprint(exercise, code.replace(b"\r\n", b"\n"))
    return sha256(f"{checks} {answer}".encode()).hexdigest(), exercise, code


def do(seed: int, private: dict[str, bytes], job: Job) -> tuple[str, Result]:
    key, exercise, code = job
    return key, grade(exercise, code, seed=seed, private=private.get(exercise.name, b""))


def results_of(
    work: list[Job], assignment: Assignment, store: Path, jobs: int | None, progress: bool
) -> dict[str, Result]:
    """By key. Each is written to `store` as it comes, and those already there are not redone."""
    results, distinct = {}, {job[0]: job for job in work}
    for key in distinct:
        with suppress(OSError, ValueError, TypeError):
            results[key] = Result(**json.loads((store / f"{key}.json").read_bytes()))
    waiting = [job for key, job in distinct.items() if key not in results]
    grading = each(partial(do, assignment.seed, assignment.private), waiting, jobs, in_order=False)
    bar = {"initial": len(results), "total": len(distinct), "disable": not (progress and waiting)}
    for key, result in tqdm(grading, unit="answer", **bar):
        if result.message.startswith(NO_START):  # That is our failure, and not the student's.
            raise CourseError(result.message)
        write_whole(store / f"{key}.json", json.dumps(asdict(result)).encode())
        results[key] = result
    return results


def grade_class(
    submissions: Sequence[Submission],
    assignment: Assignment,
    out: Path,
    jobs: int | None = None,
    progress: bool = True,
) -> list[Graded]:
    """Raises CourseError if our own solution fails the instructor's checks or seed."""
    run = partial(
        results_of, assignment=assignment, store=out / ".results", jobs=jobs, progress=progress
    )
    work = [
        [
            job_for(assignment, x, handed.answers[x.name])
            for x in assignment.exercises
            if x.name in handed.answers
        ]
        for handed in submissions
    ]
    answered = {exercise.name for own in work for _, exercise, _ in own}
    changed = answered if assignment.seed != 1 else answered & assignment.private.keys()
    trials = [
        job_for(assignment, x, x.solution_text().encode())
        for x in assignment.exercises
        if x.name in changed
    ]
    results = run(trials)
    for key, exercise, _ in trials:
        if results[key].status != "passed":
            problem = f"With this assignment's checks and seed, our solution of {exercise.name}"
            raise CourseError(f"{problem} does not pass. {results[key].message}")

    results, graded = run([job for own in work for job in own]), []
    for handed, own in zip(submissions, work):
        theirs = {exercise.name: Result("not_started") for exercise in assignment.exercises}
        theirs |= {exercise.name: results[key] for key, exercise, _ in own}
        points = {
            x.name: round(theirs[x.name].earned * assignment.worth(x), 2)
            for x in assignment.exercises
        }
        graded.append(Graded(handed.student, handed.notes, theirs, points))
    return graded
