from random import Random

from golearn.agents.budget import Budget, BudgetBot
from golearn.concepts import sensible_moves
from golearn.rules import PASS, GameState, Move


def my_bot(state: GameState, budget: Budget, random: Random) -> Move:
    """Your move in `state`. Take all your luck from `random`.

    budget.judge(position, n)   spends n playouts. It gives `.win_rate` and `.ownership[point]`,
                                both from your side, whoever is to play in that position.
    budget.left                 how many of this move's 1,000 playouts you still have
    budget.priors(position)     free: {point: the chance that a professional plays there}

    You may also use golearn.rules, golearn.concepts, golearn.search and golearn.yours, but none of
    the course's agents or compiled searches. Each rung that you beat earns a fifth of the points.
    """
    # BEGIN SOLUTION
    moves = sensible_moves(state)
    if not moves or (state.last_move is PASS and state.play(PASS).winner is state.to_play):
        return PASS
    priors = budget.priors(state)
    moves = sorted(moves, key=lambda move: -priors.get(move, 0))[:8]
    wins, tries = dict.fromkeys(moves, 0.0), 0
    while len(moves) > 1:
        each = 330 // len(moves)
        tries += each
        for move in moves:
            verdict = budget.judge(state.play(move), each)
            wins[move] += each * (verdict.win_rate + 0.3 * verdict.ownership.mean())
        scores = {move: wins[move] / tries + 0.15 * priors.get(move, 0) ** 0.5 for move in moves}
        moves = sorted(moves, key=scores.get, reverse=True)[: (len(moves) + 1) // 2]
    return moves[0]
    # END SOLUTION


class MyBot(BudgetBot):
    """The same, as an agent: for the board, the arena, GTP and a class tournament."""

    choose = my_bot


# Why it works
# It is three lessons in fifteen lines. The priors of lesson 12 cut the moves down to eight, and
# sequential halving from lesson 14 spends the playouts on those that stay in the race. Ownership
# breaks ties, so the bot goes on playing sensibly when every move wins, or none does. It has no
# tree, so it still falls for any move that has just one refutation. You can do better.
