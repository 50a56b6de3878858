from math import log2


def information_gain(yes: list[bool], no: list[bool]) -> float:
    """How many bits a question saves, on all of its examples together.

    `yes` and `no` hold the labels of the examples that gave each answer. Either may be empty.
    In a group, each label costs -log2(the share of the group that has this label) bits. The gain
    is the cost of all the examples as one group, minus their cost as two.
    """

    # BEGIN SOLUTION
    def cost(labels):
        counts = labels.count(True), labels.count(False)
        return -sum(count * log2(count / len(labels)) for count in counts if count)

    return cost(yes + no) - cost(yes) - cost(no)
    # END SOLUTION


# Why it works
# A group whose labels are all alike costs nothing, and one that is half and half costs a bit for
# each example. A label that never occurs is skipped, since nobody pays for it and log2(0) is an
# error. The gain is never negative, and it is 0 when both groups have the same mix as the whole.
