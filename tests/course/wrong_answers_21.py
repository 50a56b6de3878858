"""Plausible wrong answers to the exercises of lesson 21, in the form of `wrong_answers`."""

WRONG = {
    "flexible_value": [
        ("return 0", "continue", "spoils the fit"),
        ("total = base[to_play]", 'total = base["X"]', "who is to play"),
        ("window[step] not in allowed", "not allowed.get(window[step])", "still allows"),
    ],
    "one_ply": [
        ("-static(after)", "static(after)", "Change its sign"),
        ("1.0 if after.is_over else ", "", "whatever `static` says"),
        ("-static(after)", "-static(state)", "after the move"),
    ],
    "loosen": [
        ("< merit(fixed)", "<= merit(fixed)", "stays the same"),
        ("        fixed = best", "        return best", "Go on after"),
        ("max(options,", "max(options[::-1],", "In a tie"),
        ("while fixed:", "while True:", "no point is left"),
    ],
    "nudge": [
        ("error / size", "error", "too far"),
        ("weights + amounts", "weights - amounts", "away from"),
        ("if size == 0", "if False", "nothing changes"),
    ],
    "lambda_returns": [
        ("values[index + 1]", "values[index]", "not its own"),
        ("lam * targets[index + 1]", "lam * result", "not the result itself"),
        ("return targets", "return targets[::-1]", "order of the game"),
    ],
}
