"""Calling the learner's code, so that whatever it does ends in a plain message."""

import builtins
import io
import linecache
import re
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from copy import copy
from pathlib import Path
from threading import main_thread
from typing import Any, NoReturn

from golearn.course.catalog import CourseError, Exercise
from golearn.course.grader.calls import call_in_words, call_to_repeat, picture_of
from golearn.course.grader.own_work import OwnWork
from golearn.course.grader.result import Failure, Result
from golearn.course.loading import run_module, solution

MAX_PRINTED = 100_000  # characters in one call
SHOWN_LINES = 25
TOTAL = 15  # times an exercise's `seconds`, for all calls together


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > MAX_PRINTED:
            stop(
                "Your code prints without end, so it was stopped. Is this line in an endless loop?"
            )
        return super().write(text[: MAX_PRINTED + 1])

    def beginning(self) -> str:
        lines = [line[:200] for line in self.getvalue().splitlines()]
        return "\n".join(lines[:SHOWN_LINES] + ["…"] * (len(lines) > SHOWN_LINES))


class Answer:
    """The learner's function. A call returns its value or raises Failure."""

    def __init__(self, exercise: Exercise, path: Path) -> None:
        self.exercise, self.name, self.path = exercise, exercise.name, path
        self.calls, self.printed_on_loading = 0, ""
        self._printed = Printed()
        self._arguments: tuple[Any, ...] | None = None  # of the latest call
        self._started: tuple[float, float] | None = None
        self._recent: deque[tuple[tuple[Any, ...], float]] = deque(maxlen=30)
        self._own_work = OwnWork(exercise)
        self.when_slow = ""  # the likely cause of a time-out, if the checks know one
        self.share: float = 0  # of the points, which no later failure takes away
        self.when_right = ""  # what to say of a pass, if not the number of cases
        self.adapt: Callable[..., tuple[Any, ...]] | None = None  # from a case to real arguments

    def load(self) -> None:
        builtins.input = sys.breakpointhook = no_keyboard
        code = self.path.read_bytes()
        module = self._guarded(lambda: run_module(code, str(self.path), "answer"))
        self.printed_on_loading, self._printed = self._printed.beginning(), Printed()
        if not callable(function := getattr(module, self.name, None)):
            raise self.failure(f"There is no function called `{self.name}`. Keep that name.")
        self.function: Any = function

    def __call__(self, *arguments: Any) -> Any:
        self.calls, self._arguments = self.calls + 1, arguments
        own = [copy(x) if isinstance(x, list | set | dict) else x for x in arguments]
        own = list(self.adapt(*own)) if self.adapt else own

        def call() -> Any:
            with self._own_work.watching():
                value = self.function(*own)
                return list(value) if isinstance(value, Iterator) else value

        start = time.perf_counter()
        value = self._guarded(call)
        self._recent.append((arguments, time.perf_counter() - start))
        return value

    def tell(self, doing: str) -> None:
        """What the learner reads while they wait."""
        self.path.with_name("progress").write_text(doing, encoding="utf-8")

    def unwatched(self, *arguments: Any) -> None:
        """For a first call that compiles, which the watch on library calls would slow tenfold."""
        self._guarded(lambda: self.function(*arguments))

    def slowness(self) -> float:
        """How many times longer than the solution the last calls took, if they took long at all."""
        ours, theirs = solution(self.exercise), sum(seconds for _, seconds in self._recent)
        if theirs < 0.03 or hasattr(ours, "py_func"):
            return 1
        start = time.perf_counter()
        try:
            with self._own_work.watching():  # Being watched slows both alike.
                for arguments, _ in self._recent:
                    ours(*(self.adapt(*arguments) if self.adapt else arguments))
        except Exception:  # Some arguments, such as a budget, serve only once.
            return 1
        return theirs / (time.perf_counter() - start)

    def _guarded(self, work: Callable[[], Any]) -> Any:
        self._printed, self._started = Printed(), (time.process_time(), time.monotonic())
        try:
            with redirect_stdout(self._printed), redirect_stderr(self._printed):
                return work()
        except BaseException as error:
            raise self._explain(error) from None
        finally:
            self._started = None

    def _explain(self, error: BaseException) -> Failure:
        frames = [
            (f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)
        ]
        if isinstance(error, SyntaxError) and error.filename == str(self.path):
            frames.append((error.filename, error.lineno or 0))
        if isinstance(error, RecursionError):
            frames = sorted(set(frames), key=frames.count)  # Blame the line that repeats.
        failure = self.failure(in_words(error), frames)
        if helper := helper_that_raised(error):
            failure.result.mistake = f"That happened inside `{helper}`. What did you give it?"
        elif "unhashable type: 'set'" in str(error):
            failure.result.mistake = "A set can't be put in a set. A `frozenset(...)` of it can."
        if self._arguments is not None:
            failure.result.message += (
                f" The call was `{call_in_words(self.name, self._arguments)}`."
            )
        return failure

    def overdue(self) -> Result | None:
        """For the watching thread. We count processor time, so a busy computer is no handicap."""
        if (started := self._started) is None:
            return None
        limit, used = self.exercise.seconds, time.process_time()
        if used - started[0] > limit or time.monotonic() - started[1] > 10 * limit:
            message = "Your code was still running at this line. Is it in a loop that never ends?"
        elif used > TOTAL * limit:
            message = "Your code is too slow to finish the checks. It had come to this line."
            message += " Does it repeat work?" * (not self.when_slow)
        else:
            return None
        stack = traceback.walk_stack(sys._current_frames()[main_thread().ident or 0])
        result = self.failure(message, [(f.f_code.co_filename, n) for f, n in stack][::-1]).result
        result.status, result.mistake = "timeout", self.when_slow
        return result

    def failure(self, message: str, frames: Iterable[tuple[str, int]] = ()) -> Failure:
        """A failure of the latest call, blaming the learner's innermost line among `frames`."""
        printed = "\n".join(filter(None, [self.printed_on_loading, self._printed.beginning()]))
        result = Result("failed", message, printed=printed, share=self.share)
        if lines := [line for file, line in frames if file == str(self.path) and line]:
            result.line, result.code = (
                lines[-1],
                linecache.getline(str(self.path), lines[-1]).strip(),
            )
        if self._arguments is not None:
            result.repeat = "" if self.adapt else call_to_repeat(self.name, self._arguments)
            if picture := picture_of(self._arguments):
                result.svg, result.diagram = picture.svg, picture.text
        return Failure(result)


def helper_that_raised(error: BaseException) -> str:
    """The earlier exercise's solution, if any, that the answer called and that raised `error`."""
    modules = (str(f.f_globals.get("__name__")) for f, _ in traceback.walk_tb(error.__traceback__))
    helpers = [name.partition(".")[2] for name in modules if name.startswith("golearn_solutions.")]
    return helpers[0] if helpers and type(error) not in (Failure, RecursionError) else ""


def stop(message: str) -> NoReturn:
    raise Failure(Result("failed", message))


def no_keyboard(*_: object) -> NoReturn:
    stop(
        "Your code waits for the keyboard, with `input()` or `breakpoint()`, but nobody can type "
        "while the checks run. The function gets all it needs from its arguments."
    )


def in_words(error: BaseException) -> str:
    match error:
        case Failure():
            return error.result.message
        case CourseError():
            return str(error)
        case SystemExit():
            return "Your code calls `exit()`. To leave a function, use `return`."
        case NotImplementedError():
            return "This line is still there. Replace it with your code."
        case RecursionError():
            return "Your function calls itself without end. Does it come back to where it has been?"
        case SyntaxError() | ValueError() if re.search(
            "null bytes|utf-8|encoding decl", str(error)
        ):
            return "Python can't read this file, because it is not UTF-8 text. Save it as UTF-8."
        case SyntaxError() if (error.text or "").lstrip().startswith("%"):
            return "A line that begins with % is for the notebook, and can't be part of an answer."
        case SyntaxError():
            return f"Python can't read your code: {error.msg} (a syntax error)."
        case Exception() if type(error).__module__.startswith("numba"):
            lines = re.sub(r"\x1b\[[0-9;]*m", "", str(error)).splitlines()
            reasons = [x.strip() for x in lines if x.strip() and not x.startswith("Failed in")]
            reasons.append("for an unknown reason.")
            marked = [after for x, after in zip(lines[1:], lines) if x.strip() == "^"]
            where = f" The line is `{marked[0].strip()}`." if marked else ""
            return f"numba can't compile your function: {reasons[0][:300]}{where}"
        case NameError():
            alone = "An answer runs on its own, so it sees nothing from the notebook's other cells."
            return f"Your code raised NameError: {error}. {alone * (type(error) is NameError)}"
    return f"Your code raised {type(error).__name__}: {str(error)[:300].rstrip('.')}."
