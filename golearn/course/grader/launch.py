"""Starting the grader's process, watching it, and leaving nothing of it behind."""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from golearn.course.catalog import Exercise
from golearn.course.grader.result import Result

MAX_ANSWER_BYTES = 1_000_000
MAX_MEMORY = 1_500_000_000
LAST_RESORT = 60  # times an exercise's `seconds`, by the clock; the process limits itself sooner
NO_START = "The grader could not start."
GROWING = "Does a list grow without end?"


def grade(
    exercise: Exercise,
    code: bytes,
    waiting: Callable[[str], None] = lambda _: None,
    seed: int = 1,
    private: bytes = b"",
) -> Result:
    """Run an exercise's checks on `code`. `waiting` gets a line of progress every second.

    `seed` decides the generated positions, and `private` is a file of further checks.
    """
    if len(code) > MAX_ANSWER_BYTES:
        return Result("failed", f"This file is larger than {MAX_ANSWER_BYTES:,} bytes.")
    environment = {name: value for name, value in os.environ.items() if "PYTEST" not in name}
    environment |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONHASHSEED": "0"}
    environment["GOLEARN_CHECK_SEED"] = str(seed)
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "answer.py").write_bytes(code)
        if private:
            (folder / "private_checks.py").write_bytes(private)
        with (folder / "errors").open("wb") as errors:
            process = psutil.Popen(
                [sys.executable, "-P", "-m", "golearn.course.grader.runner", exercise.name],
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=errors,
            )
        family = {process}
        try:
            return watch(process, family, folder, exercise.seconds * LAST_RESORT, waiting)
        finally:
            for member in family:
                with suppress(psutil.Error):
                    member.kill()
            process.wait()
            psutil.wait_procs(family - {process}, timeout=0.2)


def watch(
    process: psutil.Popen,
    family: set[psutil.Process],
    folder: Path,
    seconds: float,
    waiting: Callable[[str], None],
) -> Result:
    """Wait for the process's result, or until it has to be stopped."""
    start, reported, peak = time.monotonic(), 1, 0
    while process.poll() is None:
        time.sleep(0.02)
        memory, elapsed = 0, time.monotonic() - start
        with suppress(psutil.Error):
            family.update(children := process.children(recursive=True))
            memory = sum(member.memory_info().rss for member in [process, *children])
        if (peak := max(peak, memory)) > MAX_MEMORY:
            return Result("failed", f"Your code filled the memory. {GROWING}")
        if elapsed > seconds:
            return Result("timeout", f"The checks were stopped after {seconds:.0f} seconds.")
        if elapsed >= reported + 1:
            reported += 1
            waiting(f"Checking… {read(folder / 'progress')} ({reported} s)")
    result = read_result(folder)
    if result.status == "timeout" and peak > MAX_MEMORY / 2:  # Filling memory takes time too.
        result.mistake = f"It was filling the memory. {GROWING}"
    return result


def read_result(folder: Path) -> Result:
    """No report is never a pass."""
    with suppress(ValueError, TypeError):
        return Result(**json.loads(read(folder / "result")))
    if stuck := re.search(r'^Timeout.*?answer\.py", line (\d+)', read(folder / "stack"), re.DOTALL):
        line = int(stuck[1])
        text = "".join(read(folder / "answer.py").split("\n")[line - 1 : line]).strip()
        return Result("timeout", "Your code was stuck on this line.", line=line, code=text)
    if not (folder / "stack").exists():
        return Result("failed", f"{NO_START} {read(folder / 'errors')[-500:]}")
    return Result("failed", "Your code ended the Python process before the checks were done.")


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
