"""Runs straight-line programs over flags."""

import operator

OPERATIONS = {"and": operator.and_, "or": operator.or_, "xor": operator.xor, "not": operator.not_}


def run(steps, flags):
    """The value of the last step. A step is its name, an operation and the operands' names."""
    values = dict(flags)
    result = False
    for name, operation, *operands in steps:
        result = values[name] = OPERATIONS[operation](*(values[operand] for operand in operands))
    return result
