from golearn.arena.ladder import GAMES, NEEDED, RUNGS, bouts, warm_up
from golearn.course.grader.kinds import read_point
from golearn.course.grader.luck import refuse
from golearn.course.grader.result import Failure
from golearn.rules import PASS, RESIGN, IllegalMove
from golearn.visual import draw


def refereed(answer):
    def choose(state, budget, random):
        try:
            move = answer(state, budget, random)
        except Failure as failure:
            if "Overspent" in failure.result.message:
                failure.result.mistake = "Look at `budget.left` before you spend."
            raise
        try:
            move = PASS if move == "pass" else move if move in (PASS, RESIGN) else read_point(move)
            state.play(move)
        except IllegalMove as error:
            refuse(answer, f"Your bot played {move}. {error}", "Choose from `sensible_moves`.")
        except (TypeError, ValueError):
            refuse(answer, f"Your bot returned `{move!r:.80}`.", "Return a Point, or PASS.")
        return move

    return choose


def climb(answer, rung, story):
    wins, losses = 0, []
    for bout in bouts(refereed(answer), rung):  # the same games, whatever an assignment's seed
        wins += bout.is_won
        losses += [] if bout.is_won else [bout]
        answer.tell(f"{wins}:{len(losses)} against {rung}")
        if wins == NEEDED or len(losses) > GAMES - NEEDED:
            break
    story.append(f"`{rung}` {wins}:{len(losses)}")
    if wins < NEEDED:
        lost = losses[-1]
        caption = f"Your last loss, with {lost.color}: {lost.end.score()}"
        message = f"A rung takes {NEEDED} wins in {GAMES} games. Against {', '.join(story)}."
        mistake = f"The next to beat is {rung}. The lesson shows how to study your losses."
        if wins == 0 and len(story) == 1:
            mistake = "It loses every game. Is a comparison the wrong way round? A verdict is from "
            mistake += "your own side, whoever is to play."
        refuse(answer, message, mistake, draw(lost.end, caption=caption))


def test_the_ladder(answer):
    warm_up()
    story = []
    for beaten, rung in enumerate(RUNGS):
        try:
            climb(answer, rung, story)
        except Failure as failure:
            failure.result.share = beaten / len(RUNGS)
            raise
    answer.when_right = f"You have climbed the whole ladder: {', '.join(story)}."
