from math import log2


def information_gain(yes: list[bool], no: list[bool]) -> float:
    """How many bits a question saves, on all of its examples together.

    `yes` and `no` hold the labels of the examples that gave each answer. Either may be empty.
    In a group, each label costs -log2(the share of the group that has this label) bits. The gain
    is the cost of all the examples as one group, minus their cost as two.
    """

    raise NotImplementedError  # Replace this line with your code.
