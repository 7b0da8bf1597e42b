"""The meaning of formulas. Arithmetic is decimal, since most sheets hold money."""

import operator
from decimal import ROUND_HALF_UP, Decimal, DecimalException

from .formula import PLACES

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
AGGREGATES = {
    "SUM": lambda numbers: sum(numbers, Decimal(0)),
    "COUNT": lambda numbers: Decimal(len(numbers)),
    "AVERAGE": lambda numbers: sum(numbers, Decimal(0)) / len(numbers),
    "MIN": lambda numbers: min(numbers, default=Decimal(0)),
    "MAX": lambda numbers: max(numbers, default=Decimal(0)),
}


class CellError(Exception):
    """A formula has no result. The message is the code that its cell shows."""


def result(formula, sheet):
    """A label, or a number of at most PLACES decimal places."""
    try:
        value = evaluate(formula.tree, sheet)
        if isinstance(value, Decimal) and value.as_tuple().exponent < -PLACES:
            value = value.quantize(Decimal(10) ** -PLACES, ROUND_HALF_UP)
    except DecimalException:
        raise CellError("#NUM!") from None
    return value


def evaluate(tree, sheet):
    match tree:
        case ("constant", value):
            return value
        case ("cells", [at]):
            value = sheet.read(at)
            return Decimal(0) if value is None else value
        case ("operator", sign, left, right):
            return OPERATORS[sign](_number(left, sheet), _number(right, sheet))
        case ("call", name, *arguments) if name in AGGREGATES:
            return AGGREGATES[name](_numbers(arguments, sheet))
        case ("call", *_):
            raise CellError("#NAME?")
        case ("broken",):
            raise CellError("#REF!")
    raise CellError("#VALUE!")


def _number(tree, sheet):
    value = evaluate(tree, sheet)
    if not isinstance(value, Decimal):
        raise CellError("#VALUE!")
    return value


def _numbers(arguments, sheet):
    """The numbers among the arguments, without the blanks and labels of their cells."""
    values = []
    for tree in arguments:
        if tree[0] == "cells":
            values.extend(sheet.read(at) for at in tree[1])
        else:
            values.append(_number(tree, sheet))
    return [value for value in values if isinstance(value, Decimal)]
