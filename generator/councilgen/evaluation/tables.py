"""A Report in words and figures, for the text and the page alike. Nothing here is escaped."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from councilgen.evaluation.parts import POOLING
from councilgen.evaluation.report import Arm, Difference, Report, Round, Seat, Try, Usage
from councilgen.evaluation.usage import tokens_of
from councilgen.runtime.result.bill import dollars

_MOST_NAMED = 6
_NEARLY_ALL, _ENOUGH = 0.9, 10  # a score, and the answers from which it says that the cases are easy
_SHOWN = {"better": "better", "worse": "worse", "alike": "alike", "unclear": "too few cases to tell"}


class Table(NamedTuple):
    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[str] = ()


def headline(report: Report) -> str:
    """Whether the council beats one call, and at what price."""
    found = next((one for one in report.differences if (one.arm, one.other) == ("council", "single")), None)
    if not found:
        return "No case has an answer from both the council and one call"
    council, single = report.arms["council"], report.arms["single"]
    times = (council.calls / council.of) / (single.calls / single.of)
    return {
        "better": "The council did better than one call",
        "worse": "The council did worse than one call",
        "alike": "The council did as well as one call",
        "unclear": "Too few cases to tell the council from one call",
    }[found.verdict] + f". It took {times:.1f} times the calls"


def opening(report: Report) -> Iterator[str]:
    """What was measured, and what is missing from it."""
    again = f", each tried {report.repeat} times" if report.repeat > 1 else ""
    yield f"{_count(len(report.cases), 'case')} from {report.source}{again}. {report.about}".strip()
    if report.arms["single"].of >= _ENOUGH and (report.arms["single"].score or 0) >= _NEARLY_ALL:
        yield "One call gets nearly all of these cases right, so they leave a council little to gain."
    if report.stopped:
        yield f"Stopped: {report.stopped}. Every reply is kept, so the same command goes on from here."
    tries = (one for row in report.cases for each in row.arms.values() for one in each)
    if reasons := list(dict.fromkeys(one.reason for one in tries if one.result == "failed")):
        yield f"Some calls failed. Their cases are not scored, and are asked again next time: {_some(reasons, '; ', 3)}"
    if report.skipped:
        yield f"Skipped, since no mode gives their kind of answer: {_some(report.skipped)}."


def closing(report: Report) -> str:
    spent = report.spent
    if not spent.calls:
        return "This run paid for no call."
    return f"This run paid for {_count(spent.calls, 'call')}. Tokens: {_tokens(spent)}. Cost: {_cost(spent.cost)}."


def tables(report: Report) -> list[Table]:
    every = [_scores(report), _differences(report), _reviews(report), _usage(report), _noise(report)]
    for arm, seats in report.seats.items():
        whose = f" of {report.arms[arm].title}" if len(report.seats) > 1 else ""
        every += [_seats(f"Seats{whose}", seats), _rounds(f"Rounds{whose}", report.rounds[arm])]
    return [_without_blanks(table) for table in (*every, _cases(report)) if table.rows]


def _scores(report: Report) -> Table:
    def row(id: str, arm: Arm) -> list[str]:
        interval = " to ".join(map(percent, arm.interval)) if arm.interval else ""
        others = (str(n or "") for n in (arm.undecided, arm.failed, arm.unfinished))
        return [id, arm.title, f"{arm.correct} of {arm.of}", percent(arm.score), interval, *others]

    head = ("Arm", "What", "Right", "Score", "95% interval", "Undecided", "Failed", "Unfinished")
    ours, single = report.arms["council"].models, report.arms["single"].models
    notes = [f"Every arm ran on {', '.join(ours)}."] if ours else []
    if any(arm.models and arm.models != ours for arm in report.arms.values()):
        each = "; ".join(f"{id} on {', '.join(arm.models)}" for id, arm in report.arms.items() if arm.models)
        advice = " --single ROUTE tries another model alone." * bool(single and len(ours) > 1)
        notes = [f"Models: {each}.{advice}"]
    return Table("Scores", head, [row(*each) for each in report.arms.items()], notes)


def _differences(report: Report) -> Table:
    def row(one: Difference) -> list[str]:
        pair, interval = f"{one.arm} less {one.other}", " to ".join(map(_points, one.interval))
        counts = map(str, (one.cases, one.wins, one.losses))
        return [pair, *counts, _points(one.difference), interval, _SHOWN[one.verdict]]

    head = ("Arms", "Cases", "Won", "Lost", "Points", "95% interval", "Shows")
    return Table("Differences, case by case", head, list(map(row, report.differences)))


def _reviews(report: Report) -> Table:
    rows = [
        [
            id,
            _of(r.found, r.expected),
            _of(r.false_blocks, r.clean),
            _of(r.false_passes, r.faulty),
            _of(r.blocked_elsewhere, r.faulty if r.expected else 0),
            str(r.other_findings),
        ]
        for id, arm in report.arms.items()
        if (r := arm.reviews)
    ]
    head = (
        "Arm",
        "Defects found",
        "False blocks",
        "False passes",
        "Blocked for another reason",
        "Other findings",
    )
    return Table("Reviews", head, rows)


def _usage(report: Report) -> Table:
    rows = []
    for id, arm in report.arms.items():
        if one := arm.median:
            tokens = f"about {one.estimated_tokens:,.0f}" if one.tokens is None else f"{one.tokens:,.0f}"
            each = [_count(one.calls, "call"), f"{tokens} tokens", *([dollars(one.cost)] if one.cost else [])]
            time = f"{arm.seconds or 0:,.0f} s"
            rows.append(
                [
                    id,
                    str(arm.calls),
                    _tokens(arm),
                    _cost(arm.cost),
                    time,
                    ", ".join([*each, f"{one.seconds:,.1f} s"]),
                ]
            )
    is_guessed = any(tokens_of(arm) is None for arm in report.arms.values())
    notes = ["Where tokens were not reported, they are estimated from the text, and leave out any thinking."]
    head = ("Arm", "Calls", "Tokens", "Cost", "Time of all calls", "The median case")
    return Table("What it takes", head, rows, notes * is_guessed)


def _noise(report: Report) -> Table:
    rows = [
        [id, ", ".join(map(percent, arm.repeats)), f"{len(arm.unsteady)} of {len(report.cases)}"]
        for id, arm in report.arms.items()
        if arm.repeats
    ]
    return Table("Noise", ("Arm", "Score of each repeat", "Cases that are right only at times"), rows)


def _seats(title: str, seats: Mapping[str, Seat]) -> Table:
    rows = [
        [
            id,
            _of(one.correct, one.of),
            _some(one.alone_right) or "none",
            _of(one.found, one.expected),
            _some(one.alone_found) or "none" * bool(one.expected),
            _of(one.false_blocks, one.clean),
        ]
        for id, one in seats.items()
    ]
    head = ("Seat", "Right, blind", "It alone was right", "Defects found", "It alone found", "False blocks")
    return Table(title, head, rows)


def _rounds(title: str, rounds: Sequence[Round]) -> Table:
    rows = [
        [
            one.name,
            str(one.held),
            str(one.calls),
            _some(one.made_right) or "none",
            _some(one.made_wrong) or "none",
            _some(one.findings_lost),
        ]
        for one in rounds
    ]
    head = ("Rounds", "Held", "Calls", "Made right", "Made wrong", "Dropped a true finding")
    notes = ["In pooling, one seat's blocking finding comes to be enough, where the vote took a majority."]
    return Table(title, head, rows, notes * any(one.name == POOLING for one in rounds))


def _cases(report: Report) -> Table:
    def cell(one: Try) -> str:
        return f"wrong: {_short(one.answer)}" if one.result == "wrong" and one.answer else one.result

    rows = [
        [
            row.id,
            _short(row.expected) or "findings",
            *(", ".join(map(cell, each)) for each in row.arms.values()),
        ]
        for row in report.cases
        if any(one.result not in ("right", "unfinished") for each in row.arms.values() for one in each)
    ]
    return Table("Cases that an arm missed", ("Case", "Expected", *report.arms), rows)


def _without_blanks(table: Table) -> Table:
    """The table, less each column that no row fills."""
    kept = [nth for nth in range(len(table.head)) if any(row[nth] for row in table.rows)]
    return table._replace(
        head=[table.head[n] for n in kept], rows=[[row[n] for n in kept] for row in table.rows]
    )


def percent(share: float | None) -> str:
    return "none" if share is None else f"{share:.0%}"


def _points(share: float) -> str:
    return f"{points:+}" if (points := round(share * 100)) else "0"


def _of(some: int, of: int) -> str:
    return f"{some} of {of}" if of else ""


def _count(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'s' * (number != 1)}"


def _tokens(usage: Usage) -> str:
    known = tokens_of(usage)
    return f"about {usage.estimated_tokens:,}" if known is None else f"{known:,}"


def _cost(cost: float | None) -> str:
    return "unknown" if cost is None else dollars(cost)


def _short(text: str) -> str:
    return text if len(text) <= 40 else f"{text[:37]}..."


def _some(names: Sequence[str], between: str = ", ", most: int = _MOST_NAMED) -> str:
    """The first of these, each once, with how many times it is there."""
    each = [f"{name} ({n} times)" if (n := names.count(name)) > 1 else name for name in dict.fromkeys(names)]
    return between.join(each[:most]) + (f" and {len(each) - most} more" if each[most:] else "")
