"""A sitting's bill in one line."""

from __future__ import annotations

from councilgen.runtime.catalogue import Words
from councilgen.runtime.result.result import Bill


def bill_line(bill: Bill, words: Words) -> str:
    """The calls, tokens, cost and time. What is unknown says so, and what is partly known is given as a floor."""
    known = bill.reported
    parts, unknown = [words("bill.calls", n=bill.calls)], ""

    if not bill.calls:
        return words("bill", parts=parts[0])

    def floor(text: str, *totals: float | None) -> str:
        return words("bill.floor", text=text) if None in totals else text

    if known.input_tokens is None or known.output_tokens is None:
        unknown += ".tokens"
    else:
        figures = {
            "read": known.input_tokens,
            "written": known.output_tokens,
            "cached": known.cached_tokens or 0,
        }
        code = "bill.tokens.cached" if known.cached_tokens else "bill.tokens"
        tokens = words(code, **{name: whole(figure, words) for name, figure in figures.items()})
        parts.append(floor(tokens, bill.input_tokens, bill.output_tokens))
    if known.cost is None:
        unknown += ".cost"
    else:
        sources = words("bill.and").join(words(f"bill.{source}") for source in bill.cost_from)
        parts.append(floor(words("bill.cost", cost=dollars(known.cost), sources=sources), bill.cost))
    if known.seconds is not None:
        parts.append(floor(words("bill.seconds", seconds=whole(known.seconds, words)), bill.seconds))
    parts += [words(f"bill.unknown{unknown}")] if unknown else []
    line = words("bill", parts=words("join.clauses").join(parts))
    return words.sentences([line, words("bill.hosted") * bill.hosted])


def whole(number: float, words: Words) -> str:
    return f"{number:,.0f}".replace(",", words("join.thousands"))


def dollars(cost: float) -> str:
    """A sum in cents, or in as many more places as show a small one."""
    places = next((n for n in range(2, 8) if not cost or cost >= 10 ** (1 - n)), 8)
    return f"${cost:,.{places}f}"
