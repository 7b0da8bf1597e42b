"""From a mode's checked data, and what it inherits, to the model."""

from typing import Any, NamedTuple

from councilgen.runtime.model import (
    Agreement,
    Gate,
    Group,
    Items,
    Mode,
    Output,
    Round,
    RoundOrGroup,
    Rules,
    SecondCheck,
    Section,
)
from councilgen.spec import defaults
from councilgen.spec.document import KeyPath


class Written(NamedTuple):
    """A value, and the path at which the spec gives it."""

    value: Any
    path: KeyPath


def title_of(id: str) -> str:
    return id.replace("-", " ").title()


def mode_ids(data: dict[str, Any]) -> list[str]:
    return list(data.get("modes") or [defaults.MODE])


def lineage(data: dict[str, Any], id: str) -> list[str]:
    """A mode, then each that it is `like`. Stops before an unknown mode or a cycle."""
    modes = data.get("modes") or {}
    line: list[str] = []
    while isinstance(id, str) and isinstance(modes.get(id), dict) and id not in line:
        line.append(id)
        id = modes[id].get("like")
    return line


def mode_keys(data: dict[str, Any], id: str) -> dict[str, Written]:
    keys: dict[str, Written] = {}
    for owner in reversed(lineage(data, id)):
        own = data["modes"][owner]
        if "panel" in own or "pick" in own:
            keys = {key: written for key, written in keys.items() if key not in ("panel", "pick")}
        keys |= {key: Written(value, ("modes", owner, key)) for key, value in own.items()}
    return keys


def output_keys(data: dict[str, Any], id: str) -> dict[str, Written]:
    keys = {key: Written(value, ("output", key)) for key, value in data.get("output", {}).items()}
    own = mode_keys(data, id).get("output")
    if own is None:
        return keys
    kind = data.get("output", {}).get("kind", "decision")
    if own.value.get("kind", kind) != kind:
        keys = {}
    return keys | {key: Written(value, (*own.path, key)) for key, value in own.value.items()}


def rule_options(data: dict[str, Any], id: str) -> dict[str, dict[str, Any]]:
    """The rules that are on for a mode, whether or not its rounds can use them."""
    rules = dict(defaults.RULES)
    own = mode_keys(data, id).get("rules")
    for layer in (data.get("rules", {}), own.value if own else {}):
        changes = dict.fromkeys(defaults.RULES, layer) if isinstance(layer, bool) else layer
        for name, change in changes.items():
            if change is False:
                rules.pop(name, None)
            else:
                rules[name] = rules.get(name, defaults.RULES[name]) | ({} if change is True else change)
    return rules


def compile_mode(data: dict[str, Any], id: str) -> Mode:
    mode = {key: written.value for key, written in mode_keys(data, id).items()}
    output = {key: written.value for key, written in output_keys(data, id).items()}
    kind = output.get("kind", "decision")
    decision = mode.get("decision", defaults.DECISION)
    made_of: Any = (
        kind if kind != "decision" else "answer" if decision == "none" else output.get("items", "options")
    )
    rounds = mode.get("rounds") or [
        r for r in defaults.ROUNDS[made_of] if r != "ballot" or decision != "none"
    ]
    draft = Mode(
        id=id,
        description=" ".join(mode.get("description", "").split()),
        steps=tuple(map(_step, rounds)),
        items="none",
        decision=decision,
        rules=Rules(),
        output=_output(output, made_of),
        panel=mode.get("panel", ""),
        pick=mode.get("pick", ""),
        panel_argument=mode.get("panel_argument", False),
    )
    items: Items = made_of if made_of != "answer" else "drafts" if "propose" in draft.kinds else "none"
    if items != "options" and "ballot" not in draft.kinds:
        decision = "none"
    draft = draft._replace(items=items, decision=decision)
    return draft._replace(rules=_usable_rules(rule_options(data, id), draft))


def _step(step: Any) -> RoundOrGroup:
    if isinstance(step, dict) and "rounds" in step:
        return Group(
            tuple(map(_round, step["rounds"])), step["repeat"], step.get("until", ""), step.get("when", "")
        )
    return _round(step)


def _round(round: Any) -> Round:
    keys: dict[str, Any] = {"kind": round} if isinstance(round, str) else dict(round)
    keys["ask"] = keys.get("ask", "").strip()
    keys["in_turn"] = keys.pop("order", "") == "in-turn"
    keys["pause"] = {True: "always", False: "", "divergent": "divergent"}[keys.get("pause", False)]
    if "criteria" in keys:
        keys["criteria"] = tuple(keys["criteria"])
    if second := keys.get("second_check"):
        keys["second_check"] = SecondCheck(tuple(second["severities"]), second["below"])
    return Round(**keys)


def _usable_rules(rules: dict[str, dict[str, Any]], mode: Mode) -> Rules:
    """The rules that this mode's rounds can use. None applies to findings, which are judged one by one."""
    if mode.items == "findings":
        return Rules()
    critiqued = "critique" in mode.kinds
    return Rules(
        dissent=rules["dissent"]["quota"] if "dissent" in rules and critiqued else 0,
        novelty="novelty" in rules and critiqued,
        agreement=Agreement(**rules["agreement"])
        if "agreement" in rules and mode.items == "options"
        else None,
        evidence=tuple(rules["evidence"]["labels"]) if "evidence" in rules else (),
        recursion=rules["recursion"]["words"] if "recursion" in rules else 0,
    )


def _output(output: dict[str, Any], made_of: str) -> Output:
    gate = output.get("gate")
    return Output(
        kind=output.get("kind", "decision"),
        sections=tuple(
            Section(
                id,
                " ".join(s.get("title", title_of(id)).split()),
                s.get("ask", "").strip(),
                s.get("shows", ""),
                s.get("words", 0),
            )
            for id, s in (output.get("sections") or defaults.SECTIONS[made_of]).items()
        ),
        severities=tuple(output.get("severities", defaults.SEVERITIES)) if made_of == "findings" else (),
        fields=tuple((id, holds.strip()) for id, holds in output.get("fields", {}).items()),
        gate=_gate(gate) if gate else None,
        record=output.get("record", ""),
    )


def _gate(gate: dict[str, Any]) -> Gate:
    words = gate.get("pass", "GO"), gate.get("fail", "BLOCKED")
    return Gate(tuple(gate["blocks"]), *words, gate.get("unsure", "undecided"))
