"""The JSON Schema of a sitting's result, generated from the council's outputs."""

from typing import Any

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.model import Council, Mode
from councilgen.runtime.replies.schema import Schema, array, number, one_of, record

_TEXT: Schema = {"type": "string"}
_TEXTS = array(_TEXT)
_WHOLE: Schema = {"type": "integer", "minimum": 0}
_FLAG: Schema = {"type": "boolean"}


def result_schema(council: Council) -> Schema:
    item = record({"id": _TEXT, "text": _TEXT})
    common = {
        "format": {"const": 1},
        "council": {"const": council.name},
        "version": _TEXT,
        "mode": one_of(mode.id for mode in council.modes),
        "question": _TEXT,
        "outcome": one_of(["decided", "undecided", "blocked", "answered"]),
        "choice": _or_null(item),
        "leader": _or_null(item),
        "tie_break": _FLAG,
        "count": _or_null(record({"decision": _TEXT, "needed": _WHOLE, "of": _WHOLE})),
        "quorum": _FLAG,
        "convened": _TEXTS,
        "expert": _or_null(_TEXT),
        "positions": array(record({"seat": _TEXT, "text": _TEXT})),
        "votes": array(
            record(
                {
                    **_texts("round", "seat", "item", "vote", "reason", "changed_by"),
                    "confidence": number(0, 1),
                }
            )
        ),
        "dissent": array(record(_texts("seat", "item", "vote", "reason"))),
        "unmet_rules": array(record(_texts("rule", "round", "detail"))),
        "lost": array(record(_texts("seat", "round", "reason"))),
        "ran": record(
            {
                "models": _WHOLE,
                "members": array(record({**_texts("seat", "model"), "observed": _FLAG})),
                "commit": _TEXT,
                "notes": _TEXTS,
            }
        ),
    }
    # The first release's results lack these, so they are not required.
    later = {
        "doubts": array(record(_texts("code", "subject", "reason", "remedy"))),
        "labels": {"type": "object", "additionalProperties": _TEXT},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"The result of a sitting of {council.name}",
        "type": "object",
        "properties": {**common, **later},
        "required": list(common),
        "allOf": [
            {"if": {"properties": {"mode": {"const": m.id}}}, "then": _by_mode(m)} for m in council.modes
        ],
        "unevaluatedProperties": False,
    }


def _by_mode(mode: Mode) -> Schema:
    # A lost chair leaves the sections out, so none is required.
    fields: dict[str, Any] = {"sections": {**shapes.verdict(mode), "required": []}}
    if mode.items == "findings":
        gate = mode.output.gate
        fields["findings"] = array(_finding(mode))
        fields["gate"] = {"enum": [gate.passed, gate.failed, None] if gate else [None]}
    elif mode.items != "none":
        tally = {"type": "object", "additionalProperties": _TEXTS}
        status = one_of(["consensus", "majority", "unresolved"])
        extra = (
            {} if mode.items == "options" else {"status": status, "carried": one_of(["accept", "reject", ""])}
        )
        fields["items"] = array(record({**_texts("id", "text"), "sources": _TEXTS, "tally": tally, **extra}))
    if "rank" in mode.kinds:
        scores = {"type": "object", "additionalProperties": {"type": "number"}}
        fields["ranks"] = array(
            record({"seat": _TEXT, "mean_rank": {"type": "number"}, "scores": scores, "errors": _TEXTS})
        )
        fields["rank_agreement"] = _or_null(number(0, 1))
    return {"properties": fields, "required": list(fields)}


def _finding(mode: Mode) -> Schema:
    claim = {
        **_texts("id", "defect"),
        "severity": one_of(mode.output.severities),
        "confidence": number(0, 1),
        "evidence": _TEXT,
        "fields": record(_texts(*(id for id, _ in mode.output.fields))),
        "history": _TEXTS,
    }
    row = {
        **claim,
        "raised_by": _TEXTS,
        "merged": _TEXTS,
        "status": one_of(["confirmed", "unchecked", "unclear", "refuted", "killed"]),
        "deadlock": _FLAG,
        "blocks": _FLAG,
    }
    later = {**_texts("seat", "file"), "line": _WHOLE}  # not in the first release's results
    return {
        **record({**row, **later, "duplicates": array(record({**claim, **later}))}),
        "required": list(row),
    }


def _texts(*names: str) -> dict[str, Schema]:
    return dict.fromkeys(names, _TEXT)


def _or_null(schema: Schema) -> Schema:
    return {**schema, "type": [schema["type"], "null"]}
