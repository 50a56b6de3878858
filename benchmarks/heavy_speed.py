"""Heavy playouts and threads, beside Pachi. Needs Linux or macOS.

python benchmarks/heavy_speed.py --pachi PATH
"""

import argparse
import re
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from playout_speed import compare, run

from golearn.agents import make_agent
from golearn.analysis import Predictor
from golearn.fast import CAREFUL, MOGO, STRONG, Settings, Thinker, run_playouts
from golearn.rules import GameState

PLAYOUTS = {9: 10_000, 19: 2000}  # in one round
MOGO_SEARCH = 70_000
EACH = 15_000  # simulations for a thread: about a second, as for a move


def ours(size: int, settings: Settings) -> float:
    start = time.process_time()
    run_playouts(GameState.new(size), PLAYOUTS[size], settings=settings)
    return PLAYOUTS[size] / (time.process_time() - start)


def moggy(program: Path, size: int) -> float:
    engine = ["-e", "montecarlo", f"playout=moggy,gamelen={3 * size**2}"]
    command: list[str | Path] = [program, "--nopatterns", "--nojoseki", "-t", f"={PLAYOUTS[size]}"]
    setup = f"boardsize {size}\nkomi 7.5\nclear_board\n"
    seconds = run(command + engine, setup + "genmove b\n")[1] - run(command + engine, setup)[1]
    return PLAYOUTS[size] / seconds


def search(size: int, playouts: int, threads: int) -> tuple[float, Thinker]:
    """Simulations for each second on the clock."""
    thinker = Thinker(GameState.new(size), STRONG, Predictor.load(), threads=threads)
    start = time.perf_counter()
    thinker.run(playouts)
    return playouts / (time.perf_counter() - start), thinker


def apart() -> float:
    """The most that this machine's two cores can give."""
    thinkers = [Thinker(GameState.new(9), STRONG, Predictor.load()) for _ in range(2)]
    start = time.perf_counter()
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda thinker: thinker.run(EACH), thinkers))
    return 2 * EACH / (time.perf_counter() - start)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pachi", type=lambda path: Path(path).resolve(), required=True)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()

    make_agent("strong").prepare()  # Compile first.
    ours(9, MOGO)
    for size in PLAYOUTS:
        for name, settings in ("MOGO", MOGO), ("CAREFUL", CAREFUL):
            pair = partial(ours, size, settings), partial(moggy, options.pachi, size)
            compare(f"{size}x{size}, {name} and moggy", *pair, options.rounds)
    two, one = lambda: search(9, 2 * EACH, 2)[0], lambda: search(9, EACH, 1)[0]
    compare("Two threads and one", two, one, 5 * options.rounds)
    compare("Two searches that share nothing, and one", apart, one, 5 * options.rounds)

    speed, thinker = search(13, MOGO_SEARCH, 2)
    print(f"{MOGO_SEARCH} on 13x13: {MOGO_SEARCH / speed:.1f} s, {thinker.megabytes:.0f} MB")
    flags = ["--nodcnn", "--nojoseki", "--patterns", "-d", "3", "-t", f"={MOGO_SEARCH}"]
    output, _ = run(
        [options.pachi, *flags, "threads=2,pondering=0,no_tbook"], "boardsize 13\ngenmove b\n"
    )
    speed = int(
        re.findall(r"\((\d+) games/s", output)[-1]
    )  # It may stop early, so we use its rate.
    print(f"Pachi: {MOGO_SEARCH / speed:.1f} s")
