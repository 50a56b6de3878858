"""The `golearn` command. This package parses arguments and prints; the work is done elsewhere."""

import typer

from golearn.cli import classroom, course
from golearn.cli.agents import agents
from golearn.cli.arena import match, tournament
from golearn.cli.evolve import evolve
from golearn.cli.gtp import gtp
from golearn.cli.replay import replay
from golearn.cli.review import gif, review
from golearn.cli.score import score
from golearn.cli.solve import solve
from golearn.cli.train import train

app = typer.Typer(
    help="A course in game AI. Begin with: golearn lab",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(course.lab)
app.command()(course.init)
app.command()(course.check)
app.command()(course.progress)
app.command()(course.hint)
app.command()(course.solution)
app.command()(course.reset)
app.command()(course.restore)
app.command()(replay)
app.command()(score)
app.command()(solve)
app.command()(agents)
app.command()(match)
app.command()(tournament)
app.command()(gtp)
app.command()(train)
app.command()(evolve)
app.command()(review)
app.command()(gif)
app.command()(classroom.submit)
app.command()(classroom.grade)
app.command()(classroom.contest)
app.command()(classroom.handout)
app.command()(classroom.gradescope)
app.command()(classroom.site)
