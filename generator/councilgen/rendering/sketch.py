"""A reply's shape on one line, for coordinators that have no referee to write packets."""

import json

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.model import Mode, Round
from councilgen.runtime.replies.schema import Schema


def reply_sketch(mode: Mode, round: Round) -> str:
    ids, peers = ["ID"], ["LABEL"]
    match round.kind:
        case "restate":
            shape = shapes.restate()
        case "position":
            shape = shapes.position(mode, round, ids if mode.items == "options" else [])
        case "collate" if mode.items == "findings":
            shape = shapes.group(["SOURCE"])
        case "collate":
            shape = shapes.reword(ids) if mode.items == "drafts" else shapes.collate(["SOURCE"], [])
        case "critique":
            shape = shapes.critique(mode, round, ids if mode.items == "findings" else peers)
        case "defend":
            shape = shapes.defend(ids)
        case "propose":
            shape = shapes.propose(mode, ids)
        case "verify":
            shape = shapes.verify(ids)
        case "rank":
            shape = shapes.rank(round, peers)
        case "ballot":
            shape = shapes.ballot(mode, round, ids)
    return _sketch(shape)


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
