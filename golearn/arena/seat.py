"""The arena's end of the line to an agent's process."""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from threading import Event, Lock, Thread
from time import monotonic
from typing import Any

import psutil

from golearn.arena.host import kill_family
from golearn.arena.players import Player

STARTUP = 300  # seconds in which to make an agent, which may have to compile
# -P keeps a learner's own random.py, say, from being taken for Python's.
HOST = [sys.executable, "-P", "-c", "from golearn.arena.host import main; main()"]


class Forfeit(Exception):
    """Why a player loses without playing on. It completes a sentence that begins with a name."""


class AgentError(Forfeit):
    """The agent raised an exception, and its process lives on."""


class Seat:
    def __init__(self, player: Player, startup: float = STARTUP) -> None:
        self.player, self.startup, self.deadline = player, startup, float("inf")
        self.is_late = self.is_too_large = False
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        self.process = subprocess.Popen(
            HOST, stdin=pipe, stdout=pipe, stderr=nowhere, start_new_session=True
        )
        self.send(sys.path)

    def send(self, message: Any) -> None:
        assert self.process.stdin
        with suppress(OSError, ValueError):  # If the process is gone, `ask` will say so.
            pickle.dump(message, self.process.stdin)
            self.process.stdin.flush()

    def ask(self, request: str, *arguments: Any, seconds: float) -> Any:
        """Call a method of the `Host`. Raises Forfeit unless it returns in time."""
        assert self.process.stdout
        self.deadline = monotonic() + seconds
        try:
            self.send((request, arguments, seconds))
            worked, value = pickle.load(self.process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self.close()
            if self.is_too_large:
                raise Forfeit("used too much memory") from None
            if self.is_late:
                raise Forfeit(f"did not answer within {seconds:g} s") from None
            raise Forfeit(f"died, with exit status {self.process.returncode}") from None
        finally:
            self.deadline = float("inf")
        if not worked:
            raise AgentError(value)
        return value

    def memory(self) -> int:
        with suppress(psutil.Error):
            return int(psutil.Process(self.process.pid).memory_info().rss)
        return 0

    def close(self) -> None:
        if self.process.returncode is None:
            kill_family(self.process.pid)
            self.process.wait()
        for pipe in filter(None, (self.process.stdin, self.process.stdout)):
            with suppress(OSError):
                pipe.close()


class Seats:
    """All the processes of one run. Starting one is slow, so up to `spare` wait for a next game.

    A process that takes more than `memory` bytes is stopped.
    """

    def __init__(self, spare: int, memory: float = inf, startup: float = STARTUP) -> None:
        self.memory, self.startup = memory, startup
        self.spare, self.lock, self.is_closed = spare, Lock(), Event()
        self.idle: list[Seat] = []
        self.taken: set[Seat] = set()
        Thread(target=self.keep_time, daemon=True).start()

    @contextmanager
    def seat(self, player: Player) -> Iterator[Seat]:
        with self.lock:
            if self.is_closed.is_set():
                raise RuntimeError("The run has been stopped.")
            seat = next((x for x in self.idle if x.player is player), None)
            seat = seat or Seat(player, self.startup)
            self.idle = [other for other in self.idle if other is not seat]
            self.taken.add(seat)
        try:
            yield seat
        finally:
            with self.lock:
                self.taken.discard(seat)
                if seat.is_late or seat.process.returncode is not None or self.is_closed.is_set():
                    seat.close()
                else:
                    self.idle.append(seat)
                if len(self.idle) > self.spare:
                    self.idle.pop(0).close()

    def keep_time(self) -> None:
        """Killing a late agent ends the wait for its answer."""
        while not self.is_closed.wait(0.05):
            with self.lock:
                for seat in [*self.taken, *self.idle]:
                    seat.is_too_large |= self.memory < inf and seat.memory() > self.memory
                    if (seat.is_too_large or monotonic() > seat.deadline) and not seat.is_late:
                        seat.is_late = True
                        kill_family(seat.process.pid)

    def close(self) -> None:
        with self.lock:
            self.is_closed.set()
            for seat in [*self.idle, *self.taken]:
                seat.close()
