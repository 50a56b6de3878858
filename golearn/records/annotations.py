"""Adding comments and variations to a record, and losing nothing that it holds."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from golearn.records.game import Game
from golearn.records.moves import PLAYERS, write_point
from golearn.records.syntax import Node, Tree, escape, tree_of
from golearn.rules import Move


class Note(NamedTuple):
    comment: str
    better: Sequence[Move] = ()  # a variation in place of the move, which is then marked as bad


def annotated(game: Game, notes: Mapping[int, Note]) -> Game:
    """`notes` are by the number of the move. Note 0 is for the start."""
    steps, number = list(main_line(game._tree)), 0
    root = grown = tree_of([])
    for index, (node, others) in enumerate(steps):
        moves = [name for name in node if name in PLAYERS]
        number += len(moves)
        note = notes.get(number) if moves or index == 0 else None
        if note and note.better and index:
            colors = "BW" if moves[-1] == "B" else "WB"
            others = [*others, tree_of(as_nodes(note.better, colors, game.size))]
        if others:
            grown.children = [tree_of([]), *others]
            grown = grown.children[0]
        grown.sequence.append(with_note(node, note) if note else node)
    return Game(root)


def main_line(tree: Tree) -> Iterator[tuple[Node, list[Tree]]]:
    """Each node, with the variations that stand in its place."""
    others: list[Tree] = []
    while tree:
        for node in tree.sequence:
            yield node, others
            others = []
        tree, *more = tree.children or [None]
        others = [*more, *others]


def as_nodes(moves: Sequence[Move], colors: str, size: int) -> list[Node]:
    return [{color: [write_point(move, size)]} for move, color in zip(moves, cycle(colors))]


def with_note(node: Node, note: Note) -> Node:
    comment = b"\n\n".join([*node.get("C", []), *escape(note.comment)])
    is_judged = any(name in node for name in ("BM", "DO", "IT", "TE"))  # SGF allows only one.
    return node | {"C": [comment]} | ({"BM": [b"1"]} if note.better and not is_judged else {})
