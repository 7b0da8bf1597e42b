"""A reply's shape on one line, for coordinators that have no referee to write packets."""

import json

from councilgen.runtime.deliberation.rounds import kind_of
from councilgen.runtime.deliberation.subjects import subject_of
from councilgen.runtime.model import Mode, Round
from councilgen.runtime.replies.schema import Schema


def reply_sketch(mode: Mode, round: Round) -> str:
    subject = subject_of(mode)
    kind = kind_of(subject, round)
    return _sketch(kind.shape(subject, round, [kind.placeholder]))


def _sketch(shape: Schema) -> str:
    if shape["type"] == "object":
        return "{" + ", ".join(f'"{key}": {_sketch(part)}' for key, part in shape["properties"].items()) + "}"
    if shape["type"] == "array":
        return f"[{_sketch(shape['items'])}]"
    if shape["type"] == "string":
        return json.dumps(
            "|".join(shape["enum"]) if "enum" in shape else shape["description"], ensure_ascii=False
        )
    return str(shape.get("description", f"{shape['minimum']} to {shape['maximum']}"))
