"""The meaning of formulas. Arithmetic is decimal, since most sheets hold money."""

import operator
import re
from decimal import ROUND_HALF_UP, Decimal, DecimalException

from .formula import NUMBER, PLACES

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
COMPARISONS = {
    "=": operator.eq,
    "<>": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
CRITERION = re.compile(r"(<>|[<>]=?|=)?(.*)", re.DOTALL)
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
        case ("operator", sign, left, right) if sign in COMPARISONS:
            return Decimal(_holds(sign, evaluate(left, sheet), evaluate(right, sheet)))
        case ("operator", sign, left, right):
            return OPERATORS[sign](_number(left, sheet), _number(right, sheet))
        case ("call", name, *arguments) if name in AGGREGATES:
            return AGGREGATES[name](_numbers(arguments, sheet))
        case ("call", "IF", condition, then, otherwise):
            return evaluate(then if _number(condition, sheet) else otherwise, sheet)
        case ("call", "COUNTIF", tested, criterion):
            return Decimal(sum(_matches(tested, criterion, sheet)))
        case ("call", "SUMIF", tested, criterion, summed):
            return AGGREGATES["SUM"](_numbers([_chosen(tested, criterion, summed, sheet)], sheet))
        case ("call", "IF" | "COUNTIF" | "SUMIF", *_):
            raise CellError("#VALUE!")
        case ("call", *_):
            raise CellError("#NAME?")
        case ("broken",):
            raise CellError("#REF!")
    raise CellError("#VALUE!")


def _holds(sign, left, right):
    """Compare like with like, labels without regard to case. Anything else is merely unequal."""
    if type(left) is not type(right):
        return sign == "<>"
    if isinstance(left, str):
        left, right = left.casefold(), right.casefold()
    return COMPARISONS[sign](left, right)


def _criterion(value):
    """The sign and operand of a criterion such as 12, "rent" or ">=100"."""
    if isinstance(value, Decimal):
        return "=", value
    sign, operand = CRITERION.fullmatch(value).groups()
    operand = operand.strip()
    return sign or "=", Decimal(operand) if re.fullmatch(f"-?{NUMBER}", operand) else operand


def _range(tree):
    if tree[0] != "cells":
        raise CellError("#REF!" if tree[0] == "broken" else "#VALUE!")
    return tree[1]


def _matches(tested, criterion, sheet):
    sign, operand = _criterion(evaluate(criterion, sheet))
    values = [sheet.value(at) for at in _range(tested)]
    return [_holds(sign, "" if value is None else value, operand) for value in values]


def _shape(cells):
    return len(cells), cells[-1].row - cells[0].row


def _chosen(tested, criterion, summed, sheet):
    cells = _range(summed)
    if _shape(cells) != _shape(_range(tested)):
        raise CellError("#VALUE!")
    pairs = zip(cells, _matches(tested, criterion, sheet), strict=True)
    return ("cells", tuple(at for at, matched in pairs if matched))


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
