"""A class tournament of the bots from lesson 23."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any

from golearn.agents import Agent
from golearn.agents.from_file import OwnAgent, seed_argument
from golearn.arena import Results
from golearn.arena.cluster import each
from golearn.arena.folder import Folder, description
from golearn.arena.ladder import warm_up
from golearn.arena.players import Player, as_players
from golearn.arena.run import play_fixtures
from golearn.arena.schedule import Fixture, Settings, round_robin
from golearn.arena.seat import Forfeit, Seats
from golearn.arena.swiss import swiss_pairs
from golearn.classroom.submissions import Submission
from golearn.course.catalog import CourseError
from golearn.course.loading import run_module
from golearn.rules import GameState, Move

EXERCISE, CLASS = "my_bot", "MyBot"
MEMORY = 1_500_000_000  # bytes for a bot
STARTUP = 6  # times the limit for a move, to load a bot


@cache
def bot_class(code: bytes) -> Any:
    """Once in each process, so that a bot which compiles does so only once."""
    if not hasattr(module := run_module(code, f"{EXERCISE}.py", f"your_{EXERCISE}"), CLASS):
        raise ValueError(f"{EXERCISE}.py has no class {CLASS}")
    return getattr(module, CLASS)


class Entry(Agent):
    """A student's code. It travels as text, and runs only in the process of its seat."""

    def __init__(self, code: bytes) -> None:
        self.code, self.random = code, Random(0)

    def prepare(self) -> None:
        maker = bot_class(self.code)
        self.bot = OwnAgent(maker(**seed_argument(maker, self.random.getrandbits(31))))

    def select_move(self, state: GameState) -> Move:
        return self.bot.select_move(state)


@dataclass(frozen=True)
class Contest:
    results: Results
    byes: dict[str, int]  # games that count as won, by sitting out a round
    absent: dict[str, str]  # who did not play, and why

    def points(self, name: str) -> float:
        return self.results.score(name)[0] + self.byes.get(name, 0)


def new_seats(settings: Settings, spare: int) -> Seats:
    return Seats(spare, MEMORY, STARTUP * settings.timeout)


def fault_of(settings: Settings, player: Player) -> str:
    """Why a bot can't make even a first move, or else "". It would only waste everyone's time."""
    with closing(seats := new_seats(settings, 0)), seats.seat(player) as seat:
        try:
            seat.ask("begin", player.recipe, 0, settings.empty_board(), seconds=seat.startup)
            seat.ask("move", [], seconds=seat.startup)
        except Forfeit as forfeit:
            return f"The bot could not make a first move: {str(forfeit).rstrip('.')}."
    return ""


def enroll(
    submissions: Sequence[Submission], settings: Settings, jobs: int | None
) -> tuple[list[Player], dict[str, str]]:
    codes = {x.student: x.answers[EXERCISE] for x in submissions if EXERCISE in x.answers}
    absent = {
        x.student: " ".join(x.notes) or f"There is no {EXERCISE}.py."
        for x in submissions
        if x.student not in codes
    }
    players = [
        replace(player, identity=sha256(codes[player.name]).hexdigest()[:16])
        for player in as_players({name: Entry(code) for name, code in codes.items()})
    ]
    faults = each(partial(fault_of, settings), players, jobs)
    absent |= {player.name: fault for player, fault in zip(players, list(faults)) if fault}
    return [player for player in players if player.name not in absent], absent


def run_contest(
    submissions: Sequence[Submission],
    settings: Settings,
    games: int,
    rounds: int | None,
    out: Path,
    jobs: int | None = None,
    progress: bool = True,
) -> Contest:
    """Each pair plays `games` games: every pair, or those of so many Swiss `rounds`."""
    warm_up()
    players, absent = enroll(submissions, settings, jobs)
    if len(players) < 2:
        reasons = "".join(f"\n{name}: {why}" for name, why in absent.items())
        raise CourseError(f"It takes two working bots, and there are {len(players)}.{reasons}")
    names, folder = [player.name for player in players], Folder(out / "games")
    folder.claim(description(players, settings) | ({"swiss games": games} if rounds else {}))
    contest = Contest(Results(names, []), {}, absent)

    def after(fixtures: list[Fixture]) -> Contest:
        with closing(new_seats(settings, spare=16)) as seats:
            played = play_fixtures(fixtures, players, seats, settings, jobs, folder, progress)
        return replace(contest, results=Results(names, sorted(contest.results.played + played)))

    if not rounds:
        return after(list(round_robin(len(players), games)))
    for number in range(rounds):
        met = {game.fixture[:2] for game in contest.results.played}
        rested = list(map(names.index, contest.byes))
        pairs, bye = swiss_pairs(list(map(contest.points, names)), met, rested)
        if bye is not None:
            contest.byes[names[bye]] = contest.byes.get(names[bye], 0) + games
        numbers = range(number * games + 1, (number + 1) * games + 1)
        contest = after([Fixture(*pair, game) for pair in pairs for game in numbers])
    return contest
