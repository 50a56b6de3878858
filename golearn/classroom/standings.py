"""A tournament as one static page: the standings, the cross table, and every game to replay."""

import json
from itertools import pairwise
from pathlib import Path
from typing import Any

from golearn.arena import Played
from golearn.arena.schedule import Settings
from golearn.classroom.contest import Contest
from golearn.classroom.pages import table, text, write_page
from golearn.course.feedback import prose
from golearn.rules import BLACK, EMPTY, WHITE, Point
from golearn.visual import shapes
from golearn.visual.layout import Layout


def as_data(game: Played, names: list[str]) -> dict[str, Any]:
    """For each move, its name and the cells that it changes. So the page needs no rules."""
    steps = []
    for before, after in pairwise(game.record.states()):
        cells = enumerate(zip(before.board.cells, after.board.cells))
        steps.append([str(after.last_move), [[n, new] for n, (old, new) in cells if old != new]])
    black, white = names[game.fixture.black], names[game.fixture.white]
    title = f"{black} (Black) against {white}: {game.result}. {game.reason}".strip()
    return {
        "pair": game.fixture[:2],
        "title": title,
        "file": f"games/{game.fixture}.sgf",
        "steps": steps,
    }


def write_standings(contest: Contest, settings: Settings, rounds: int | None, path: Path) -> None:
    results, layout = contest.results, Layout(size := settings.size)
    names, ratings = results.names, results.ratings
    ranked = sorted(ratings, key=lambda name: -contest.points(name))  # The rating breaks ties.

    def standing(place: int, name: str) -> list[object]:
        rating, byes = ratings[name], contest.byes.get(name, 0)
        points = f"{contest.points(name):g}" + f" ({byes} from a bye)" * bool(byes)
        elo = f"{round(rating.elo):+} ± {rating.high - rating.elo:.0f}"
        return [place, text(name), points, results.score(name)[1], elo]

    def meeting(name: str, other: str) -> str:
        wins, games = results.score(name, other)
        pair = sorted(map(names.index, (name, other)))
        return f"<a href='#replay' data-pair='{pair[0]},{pair[1]}'>{wins:g}</a>" if games else "·"

    rows = (
        [n, text(name), *(meeting(name, x) for x in ranked)] for n, name in enumerate(ranked, 1)
    )
    data = {
        "games": [as_data(game, names) for game in results.played],
        "centers": [layout.center(Point(*divmod(cell, size))) for cell in range(size**2)],
        "stones": ["", shapes.stone(0, 0, BLACK), shapes.stone(0, 0, WHITE)],
        "dots": [shapes.last_move(0, 0, color) for color in (EMPTY, BLACK, WHITE)],
    }
    box = f"viewBox='0 0 {layout.side} {layout.side}' width='{layout.usual_width}' {shapes.FONT}"
    as_json = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    system = f"Swiss rounds: {rounds}." if rounds else "A round robin."
    parts = [
        f"<p>{system} {size}x{size}, Chinese rules, komi {settings.empty_board().komi:g}, and "
        f"{settings.timeout:g} s for a move.</p>",
        table(
            ["", "Bot", "Points", "Games", "Elo, with 95% interval"],
            (standing(*x) for x in enumerate(ranked, 1)),
        ),
        "<h2>Cross table</h2><p>The row's wins against the column. Click one to see those games.",
        f"<div class='wide'>{table(['', '', *map(str, range(1, len(names) + 1))], rows)}</div>",
        "<h2 id='replay'>Games</h2><p><select aria-label='Game' style='max-width:100%'></select>",
        f"<p><svg {box} role='img' aria-label='Go board'>",
        f"{layout.background()}<g id='stones'/></svg>",
        "<p><button data-step='-1'>Back</button> <input type='range' min='0' aria-label='Move'> "
        "<button data-step='1'>Forward</button> <output></output>",
        "<p><a id='sgf' download>Download this game as SGF</a>",
        f"<script type='application/json' id='data'>{as_json}</script>",
        f"<script>{Path(__file__).with_name('standings.js').read_text(encoding='utf-8')}</script>",
    ]
    if contest.absent:
        absent = ([text(name), prose(why)] for name, why in contest.absent.items())
        parts += ["<h2>Did not play</h2>", table(["Student", "Why"], absent)]
    write_page(path, "The class tournament", parts)
