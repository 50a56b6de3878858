"""A learner's own agent: any class with `select_move`, named as `file.py:Class`."""

import re
import sys
import traceback
from ast import literal_eval
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import signature
from itertools import count
from pathlib import Path
from threading import Event
from types import ModuleType
from typing import Any, SupportsIndex

from golearn.agents.base import Agent, Wrapper
from golearn.agents.options import split_settings
from golearn.rules import Action, GameState, Move, Point, parse_move

# The path ends at ".py" and not at the first colon, because a Windows path begins with "C:".
FILE_SPEC = re.compile(r"(?P<file>.+?\.py)\s*(:(?P<name>[^:]*)(:(?P<settings>.*))?)?", re.I)

_module_numbers = count()


class OwnAgent(Wrapper):
    """Gives a learner's object whatever it lacks of an `Agent`."""

    def __init__(self, player: Any) -> None:
        self.player, self.agent = player, player if isinstance(player, Agent) else None
        self.name = str(getattr(player, "name", type(player).__name__))

    def select_move(self, state: GameState) -> Move:
        return self._as_move(self.player.select_move(state))

    def think(self, state: GameState, stop: Event) -> Move:
        if self.agent:
            return self._as_move(self.agent.think(state, stop))
        return self.select_move(state)

    def _as_move(self, answer: object) -> Move:
        match answer:
            case Action():
                return answer
            case str():
                return parse_move(answer)
            case (SupportsIndex() as row, SupportsIndex() as col):
                return Point(int(row), int(col))
        raise ValueError(
            f"{self.name}.select_move returned {answer!r}. "
            'It must return a move: a Point, PASS, or a name such as "E5".'
        )


def load_agent(file: str, name: str, settings: str, seed: int | None = None) -> Agent:
    """An instance of the class `name` in `file`. Raises ValueError if that can't be made."""
    path, name = Path(file).expanduser().resolve(), name.strip()
    if not path.is_file():
        raise ValueError(f"There is no file {path}.")
    arguments = {key: python_value(text) for key, text in split_settings(settings).items()}
    with explaining_failure(path):
        module = run_file(path)
    players = {
        key: value
        for key, value in vars(module).items()
        if isinstance(value, type) and hasattr(value, "select_move") and value is not Agent
    }
    if name not in players:
        problem = f"has no class {name} with a" if name else "needs the name of a class with a"
        choices = f" Try {file}:{' or '.join(players)}." if players else ""
        raise ValueError(f"{path.name} {problem} method select_move(self, state).{choices}")
    with explaining_failure(path):
        return OwnAgent(players[name](**arguments | seed_argument(players[name], seed)))


def seed_argument(maker: type, seed: int | None) -> dict[str, int]:
    """A learner's class gets the seed only if it asks for one."""
    return {"seed": seed} if seed is not None and "seed" in signature(maker).parameters else {}


def run_file(path: Path) -> ModuleType:
    """Run a file afresh, so that the learner's last edit always counts."""
    module = ModuleType(f"golearn_own_agent_{next(_module_numbers)}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # A dataclass looks its own module up there.
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # The file may import its neighbors, as a script can.
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def python_value(text: str) -> object:
    """The number, True, False or None that `text` spells, or else the text itself."""
    try:
        return literal_eval(text)
    except (ValueError, SyntaxError):
        return text


@contextmanager
def explaining_failure(path: Path) -> Iterator[None]:
    """Turn whatever the learner's code raises into a ValueError that names their line."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        where = f"{path.name}, line {lines[-1]}" if lines else path.name
        raise ValueError(f"{where}: {type(error).__name__}: {error}") from error
