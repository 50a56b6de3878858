from golearn.arena.ladder import GAMES, NEEDED, RUNGS, bouts, warm_up
from golearn.course.grader.kinds import read_point
from golearn.course.grader.luck import refuse
from golearn.course.grader.result import Failure
from golearn.rules import PASS, RESIGN, IllegalMove
from golearn.visual import draw

REVERSED = "Is a comparison the wrong way round? A verdict is from your side, whoever is to play."
NOISY = "Its win rates are mostly noise. Spend the budget on a shortlist of moves."
SHALLOW = "It doesn't see the opponent's best reply. Grow a tree, or check your tree's signs."
LACKS = NOISY, NOISY, NOISY, SHALLOW, SHALLOW  # of most bots that stop at each rung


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


def climb(answer, rung, lack, story):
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
        message = (
            f"A rung takes {NEEDED} wins in {GAMES} games, and play stops once that is decided. "
            f"Your wins and losses: {', '.join(story)}."
        )
        is_reversed = wins == 0 and len(story) == 1
        refuse(answer, message, REVERSED if is_reversed else lack, draw(lost.end, caption=caption))


def test_the_ladder(answer):
    warm_up()
    answer.when_slow = "Call `judge` less often, with more playouts each time: eight, say."
    story = []
    for rung, lack in zip(RUNGS, LACKS, strict=True):
        climb(answer, rung, lack, story)
        answer.share = len(story) / len(RUNGS)
    answer.when_right = f"You have climbed the whole ladder: {', '.join(story)}."
