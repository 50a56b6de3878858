"""A Swiss tournament: in each round, players meet others who have about their score."""

from collections.abc import Collection, Sequence

Pair = tuple[int, int]  # the lower number first


def swiss_pairs(
    scores: Sequence[float], met: Collection[Pair], rested: Collection[int]
) -> tuple[list[Pair], int | None]:
    """One round's pairs, and who sits out if the number of players is odd.

    The lowest player who has not yet sat out does so. A pair meets again only if no exchange with
    another pair avoids it.
    """
    waiting = sorted(range(len(scores)), key=lambda player: -scores[player])
    bye = None
    if len(waiting) % 2:
        bye = min(reversed(waiting), key=lambda player: player in rested)
        waiting.remove(bye)

    def pair(one: int, other: int) -> Pair:
        return min(one, other), max(one, other)

    pairs: list[Pair] = []
    while waiting:
        top = waiting.pop(0)
        waiting.remove(rival := min(waiting, key=lambda other: pair(top, other) in met))
        pairs.append(pair(top, rival))
        for index in reversed(range(len(pairs) - 1)):
            for one, other in pairs[index], pairs[index][::-1]:
                exchange = pair(one, top), pair(other, rival)
                if pairs[-1] in met and not any(x in met for x in exchange):
                    pairs[index], pairs[-1] = exchange
    return pairs, bye
