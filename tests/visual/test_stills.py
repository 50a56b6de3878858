"""What a page with no kernel shows of a widget."""

from bs4 import BeautifulSoup

from golearn.rules import GameState
from golearn.visual import Puzzle, puzzles, quiz, replay, steps
from golearn.visual.widgets.still import MAX_STEPS, still

START = GameState.new(3)


def page(panel):
    return BeautifulSoup(still(panel), "html.parser")


def test_a_quiz_folds_each_reply_under_its_choice():
    folds = page(quiz("<b>?", {"<i>": "No.", "Two": "Yes."}, "Two"))("details")
    assert [(x.summary.text, x.p.text) for x in folds] == [("<i>", "✗ No."), ("Two", "✓ Yes.")]


def test_every_puzzle_is_shown_and_its_answer_is_not():
    line = Puzzle(START, "Begin.", ["B2 A1 A2"], "Because.")
    shown = page(puzzles(line, Puzzle(START, "Pick.", ["A1 C3"], "So.", select=True)))
    assert [x.extract().p.text for x in shown("details")] == ["B2, A1, A2. Because.", "A1, C3. So."]
    assert (shown.text, len(shown("img"))) == ("Begin.Pick.", 2)


def test_a_long_series_keeps_its_first_and_last_steps():
    for count, kept in (1, 1), (3, 3), (200, MAX_STEPS + 1):
        shown = page(steps((START, f"<{n}>") for n in range(count)))
        assert len(shown("img")) == kept
        assert "<0>" in shown.text
        assert shown.text.endswith(f"<{count - 1}>")


def test_a_replay_shows_how_the_game_ended():
    assert "X" in page(replay(START.play("B2"))).img["alt"]
