"""Plausible wrong answers to lesson 22, in the form of `wrong_answers.py`."""

WRONG = {
    "touching": [
        ("frozenset([point]) if board[point] is EMPTY else ", "", "whole region"),
        (
            "{block(near) for near in border(board, block(point))}",
            "[block(near) for near in border(board, block(point))]",
            "still one block",
        ),
    ],
    "witnesses": [
        (" if name not in binding.values()", "", "never the same"),
        ("if literal.other in binding:", "if False:", "only check"),
        ("binding[literal.known]", 'binding["A"]', "need not be A"),
    ],
    "follow_rules": [
        ("tree = if_no", "known, tree = [*known, question], if_no", "answered no"),
        ('", ".join([*known, question])', "question", "what B is"),
    ],
    "information_gain": [
        ("import log2", "import log as log2", "base 2"),
        (" if count)", ")", "nobody has"),
        ("-sum(count * ", "-sum(count / len(labels) * ", "A mean"),
    ],
    "hit_chance": [
        ("tries - above", "tries", "use up tries"),
        ("min(max(tries - above, 0), len(tied))", "max(tries - above, 0)", "more tries left"),
        (
            "comb(tied.count(False), draws) / comb(len(tied), draws)",
            "(tied.count(False) / len(tied)) ** draws",
            "not tried again",
        ),
    ],
}
