"""The reply that each turn asks for. The text protocol shows these same shapes."""

from __future__ import annotations

from collections.abc import Sequence

from councilgen.runtime.model import Mode, Round
from councilgen.runtime.replies.schema import Schema, array, number, one_of, record, text

WRITE_IN = "other"
ABSTAIN = "abstain"
NEW = "new"

VOTES = {
    "points": ("accept", "reject", "amend"),
    "drafts": ("accept", "reject"),
    "findings": ("keep", "strengthen", "soften", "kill"),
}
_CONFIDENCE = number(0, 1)
_LAST_LINE = 9_999_999


def restate() -> Schema:
    return record({"reading": text("the question in your words"), "fit": one_of(["as-asked", "diverges"])})


def position(mode: Mode, round: Round, options: Sequence[str]) -> Schema:
    fields = {
        "position": text(
            "your answer" if mode.output.kind == "answer" else "your ruling, and its main reason"
        )
    }
    if mode.items == "findings":
        if gate := mode.output.gate:
            fields["ruling"] = one_of([gate.passed, gate.failed, *_abstention(round)])
        return record({**fields, "findings": array(_finding(mode))})
    if mode.items in ("options", "points") or mode.rules.evidence:
        fields["claims"] = array(record({"text": text("one claim"), **_basis(mode)}), least=1)
    if options:
        fields.update(_choice(round, options), confidence=_CONFIDENCE)
    return record(fields)


def collate(sources: Sequence[str], existing: Sequence[str]) -> Schema:
    item = {"text": text("the item, in neutral words"), "sources": array(one_of(sources), least=1)}
    if existing:
        item["joins"] = one_of([NEW, *existing])
    return record({"items": array(record(item), least=1)})


def group(findings: Sequence[str]) -> Schema:
    return record({"items": array(record({"sources": array(one_of(findings), least=1)}))})


def reword(items: Sequence[str]) -> Schema:
    return record({"wordings": _each(items, text("the whole wording, able to stand alone"))})


def critique(mode: Mode, round: Round, targets: Sequence[str]) -> Schema:
    """The targets are peers' labels, or findings' ids."""
    if mode.items == "findings":
        verdict = record({"stance": one_of(VOTES["findings"]), "text": text("why")})
        return record(
            {"critiques": _each(targets, verdict), **({"adds": array(_finding(mode))} if round.adds else {})}
        )
    fields = {"critiques": _critiques(mode, targets, ["object", "support"])}
    if round.adds:
        fields["adds"] = array(text(f"a new {mode.items[:-1]}"))
    return record(fields)


def objection(mode: Mode, peers: Sequence[str]) -> Schema:
    return record({"critiques": _critiques(mode, peers, ["object"])})


def defend(objections: Sequence[str]) -> Schema:
    answer = record({"stance": one_of(["hold", "concede"]), "text": text("why", optional=True)})
    return record({"answers": _each(objections, answer), "position": text("where you now stand")})


def propose(mode: Mode, open_points: Sequence[str]) -> Schema:
    if mode.items == "points":
        return reword(open_points)
    return record({"proposal": text("the whole proposal, able to stand alone")})


def verify(findings: Sequence[str]) -> Schema:
    check = record(
        {"result": one_of(["confirmed", "refuted", "unclear"]), "note": text("what you saw, and where")}
    )
    return record({"checks": _each(findings, check)})


def rank(round: Round, peers: Sequence[str]) -> Schema:
    scores = _each(round.criteria, number(1, round.scale, whole=True))
    review = record({"scores": scores, "errors": text("specific errors, or empty", optional=True)})
    ranking = {**array(one_of(peers), least=len(peers)), "maxItems": len(peers), "uniqueItems": True}
    return record({"reviews": _each(peers, review), "ranking": ranking})


def ballot(mode: Mode, round: Round, items: Sequence[str]) -> Schema:
    if mode.items == "options":
        fields = {**_choice(round, items), "reason": text("your final position, and why")}
    else:
        vote = record({"vote": one_of([*VOTES[mode.items], *_abstention(round)]), "reason": text("why")})
        fields = {"votes": _each(items, vote)}
    changed_by = text("what changed your vote, or empty", optional=True)
    return record({**fields, "changed_by": changed_by, "confidence": _CONFIDENCE})


def challenge() -> Schema:
    return record({"case": text("how it turned out wrong, and what would have been better")})


def ruling() -> Schema:
    return record({"position": text("your ruling")})


def verdict(mode: Mode) -> Schema:
    return record({section.id: text(section.title) for section in mode.output.sections if section.ask})


def _each(keys: Sequence[str], value: Schema) -> Schema:
    return record(dict.fromkeys(keys, value))


def _abstention(round: Round) -> list[str]:
    return [] if round.must_rule else [ABSTAIN]


def _choice(round: Round, options: Sequence[str]) -> dict[str, Schema]:
    return {
        "choice": one_of([*options, WRITE_IN, *_abstention(round)]),
        "write_in": text(f"your own option if you chose {WRITE_IN}, else empty", optional=True),
    }


def _basis(mode: Mode) -> dict[str, Schema]:
    return {"basis": one_of(mode.rules.evidence)} if mode.rules.evidence else {}


def _critiques(mode: Mode, peers: Sequence[str], stances: list[str]) -> Schema:
    fields = {"peer": one_of(peers), "stance": one_of(stances), "text": text("one claim"), **_basis(mode)}
    return array(record(fields), least=1)


def _finding(mode: Mode) -> Schema:
    return record(
        {
            "defect": text("one line on the defect"),
            "severity": one_of(mode.output.severities),
            "confidence": _CONFIDENCE,
            "file": text("its path from the project's root, or empty", optional=True),
            "line": {
                **number(0, _LAST_LINE, whole=True),
                "description": "its first line there, after any change, or 0",
            },
            "evidence": text("the few words of code or text that show it"),
            **{id: text(holds) for id, holds in mode.output.fields},
        }
    )
