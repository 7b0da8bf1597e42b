"""The parts that several replies' shapes share, and the shapes of the turns that no spec lists."""

from collections.abc import Sequence

from councilgen.runtime.deliberation.count import ABSTAIN
from councilgen.runtime.model import Mode, Round
from councilgen.runtime.replies.schema import Schema, array, number, one_of, record, text

CONFIDENCE = number(0, 1)


def each(keys: Sequence[str], value: Schema) -> Schema:
    return record(dict.fromkeys(keys, value))


def votes(round: Round, *choices: str) -> Schema:
    """One of these, or an abstention if the round allows it."""
    return one_of([*choices, *([] if round.must_rule else [ABSTAIN])])


def claims(mode: Mode, **leading: Schema) -> Schema:
    """A list of claims, each labelled if the evidence rule is on."""
    basis = {"basis": one_of(mode.rules.evidence)} if mode.rules.evidence else {}
    return array(record({**leading, "text": text("one claim"), **basis}), least=1)


def wordings(items: Sequence[str]) -> Schema:
    return record({"wordings": each(items, text("the whole wording, able to stand alone"))})


def challenge() -> Schema:
    return record({"case": text("how it turned out wrong, and what would have been better")})


def ruling() -> Schema:
    return record({"position": text("your ruling")})


def verdict(mode: Mode) -> Schema:
    return record({section.id: text(section.title) for section in mode.output.sections if section.ask})
