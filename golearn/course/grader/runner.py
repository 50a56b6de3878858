"""The grader's process. It grades `answer.py` in the current folder, and writes `result` there."""

import faulthandler
import json
import os
import sys
import time
from dataclasses import asdict
from pathlib import Path
from threading import Lock, Thread
from typing import Any, NoReturn

import pytest

from golearn.course import loading
from golearn.course.catalog import Exercise, find_exercise
from golearn.course.grader.guard import Answer
from golearn.course.grader.result import Failure, Result

FOLDER = Path.cwd()
SLOW = 8  # times the solution. A slower answer passes too, with a remark.
_finishing = Lock()


def finish(result: Result) -> NoReturn:
    """Report and stop at once, whatever threads the learner's code has started."""
    with _finishing:
        (FOLDER / "result").write_text(json.dumps(asdict(result)), encoding="utf-8")
        os._exit(0)


class Grading:
    """A pytest plugin. It gives the checks their `answer`, and stops at the first failure."""

    def __init__(self, answer: Answer) -> None:
        self._answer, self.passed = answer, 0

    @pytest.fixture
    def answer(self) -> Answer:
        return self._answer

    def passes(self, checks: Path, options: list[str]) -> bool:
        self.passed = 0
        return pytest.main([str(checks), *options], [self]) == 0 and self.passed > 0

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self._answer.tell(f"check {self.passed + 1} of {item.session.testscollected}")

    def pytest_runtest_makereport(self, call: pytest.CallInfo[Any]) -> None:
        if call.excinfo is None:
            self.passed += call.when == "call"
        elif isinstance(error := call.excinfo.value, Failure):
            finish(error.result)
        elif isinstance(error, AssertionError):  # An instructor's own check may be that plain.
            finish(self._answer.failure(str(error) or "One of the checks failed.").result)
        else:
            finish(Result("failed", f"The checks could not make sense of your answer: {error!r}"))


def watch(answer: Answer, exercise: Exercise) -> NoReturn:
    """Stop an endless loop, and name its line."""
    with (FOLDER / "stack").open("wb") as stack:
        while True:
            # One long step, such as 9**9**9, starves this thread. Then faulthandler speaks for it.
            faulthandler.dump_traceback_later(4 * exercise.seconds, exit=True, file=stack)
            time.sleep(0.05)
            if result := answer.overdue():
                finish(result)


def main(name: str) -> NoReturn:
    loading.being_graded = exercise = find_exercise(name)
    answer = Answer(exercise, FOLDER / "answer.py")
    (FOLDER / "stack").touch()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # From here on, errors would be the learner's.
    Thread(target=watch, args=(answer, exercise), daemon=True).start()
    try:
        answer.load()
    except Failure as failure:
        finish(failure.result)

    grading, folder = Grading(answer), str(exercise.checks.parent)
    options = ["-c", os.devnull, "--rootdir", folder, "--confcutdir", folder, "--noconftest"]
    options += ["--assert=plain", "--capture=no", "--import-mode=importlib"]
    options += ["-p", "no:cacheprovider", "-p", "no:faulthandler"]
    files = [exercise.checks, *FOLDER.glob("private_checks.py")]
    if all(grading.passes(file, options) for file in files):
        message = answer.when_right or f"Right in all {answer.calls:,} cases."
        if (times := answer.slowness()) >= SLOW:
            message += (
                f" But it takes about {times:.0f} times as long as our solution. If a lesson "
                "crawls with it, look for work that it repeats, or does not need."
            )
        finish(Result("passed", message, printed=answer.printed_on_loading))
    finish(Result("failed", f"The checks of {name} did not run. Their file is damaged."))


if __name__ == "__main__":
    main(sys.argv[1])
