"""How long a learner waits: for a click to show on 19x19, and for an exercise's feedback.

python -m benchmarks.responsiveness --chromium /usr/bin/chromium
"""

import argparse
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from golearn.course.catalog import exercises, find_exercise
from golearn.course.grader import grade
from golearn.records import professional_games
from tests.browser.jupyter import browsing, click, notebook, run_cell, serving

# Times, inside the page, from the click to the first frame that is painted after the board changed.
STOPWATCH = """board => {
    window.waits = [];
    let clicked;
    board.addEventListener("click", (event) => (clicked = event.timeStamp), true);
    new MutationObserver(() => requestAnimationFrame(() =>
        setTimeout(() => window.waits.push(performance.now() - clicked))
    )).observe(board, { childList: true });
}"""


def clicks(chromium: str) -> None:
    moves = professional_games()[9].moves
    with (
        TemporaryDirectory() as folder,
        serving(Path(folder)) as address,
        browsing(chromium, address) as page,
    ):
        code = "from golearn.visual import play\nplay(size=19)"
        panel = run_cell(notebook(page, "start.ipynb"), code).locator(".go-panel")
        panel.locator(".go-board").evaluate(STOPWATCH)
        for number, move in enumerate(moves, start=1):
            click(panel, move, 19)
            page.wait_for_function(f"window.waits.length >= {number}")
        waits = page.evaluate("window.waits")
    slow = quantiles(waits, n=20)[-1]
    print(f"{len(waits)} clicks: median {median(waits):.0f} ms, 95% within {slow:.0f} ms")


def seconds_to_grade(name: str, code: bytes) -> float:
    start = time.perf_counter()
    grade(find_exercise(name), code)
    return time.perf_counter() - start


def feedback() -> None:
    times = {x.name: seconds_to_grade(x.name, x.solution.read_bytes()) for x in exercises()}
    slow = ", ".join(f"{name} {took:.1f} s" for name, took in times.items() if took > 2)
    print(f"{len(times)} right answers: median {median(times.values()):.1f} s. Over 2 s: {slow}")
    endless = seconds_to_grade("chain", b"def chain(board, point):\n    while True: pass")
    print(f"An endless loop: {endless:.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--chromium", required=True)
    feedback()
    clicks(parser.parse_args().chromium)
