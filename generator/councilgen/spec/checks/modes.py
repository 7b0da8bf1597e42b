"""A mode's panel, rules and output must fit together."""

from collections.abc import Iterator
from difflib import get_close_matches
from fractions import Fraction
from pathlib import PurePosixPath
from typing import Any

from councilgen.problems import Problem
from councilgen.runtime.model import Group, Mode
from councilgen.runtime.spelling import suggest
from councilgen.spec.checks import rounds
from councilgen.spec.document import Document, KeyPath, as_list, as_map
from councilgen.spec.modes import compile_mode, lineage, mode_ids, mode_keys, output_keys

_ITEMS_BY_PART = {
    "consensus": "points",
    "majority": "points",
    "unresolved": "points",
    "findings": "findings",
}

# No mode can be compiled if one of these is broken. The empty path means that more problems went unreported.
_FOUNDATIONS: tuple[KeyPath, ...] = ((), ("modes",), ("output",))


def check(document: Document, broken: list[KeyPath]) -> Iterator[Problem]:
    """Check each mode that depends on nothing in `broken`, the paths that do not fit the schema."""
    if any(path in _FOUNDATIONS for path in broken) or _kind_is_unsure(broken):
        return
    data = _without_broken_parts(document.data, broken)
    document = document._replace(data=data)
    broken_modes = {path[1] for path in broken if path[:1] == ("modes",)}
    broken_modes |= {
        id
        for id, mode in data.get("modes", {}).items()
        if id not in broken_modes and mode.get("like", id) not in data["modes"]
    }
    sound = [id for id in mode_ids(data) if broken_modes.isdisjoint([id, *lineage(data, id)])]
    modes = [compile_mode(data, id) for id in sound]
    for mode in modes:
        sizes = _bench_sizes(data, mode)
        yield from _seating(document, mode, sizes)
        yield from rounds.check(document, mode, min(sizes, default=3))
        yield from _output(document, mode)
        yield from _sections(document, mode)
    if not broken_modes:
        yield from _settings(document, modes)


def _kind_is_unsure(broken: list[KeyPath]) -> bool:
    """Whether a key that says what the seats work on is wrong, or may be misspelt."""
    keys = [str(path[1]) for path in broken if path[0] == "output"]
    return any(get_close_matches(key[:100], ("kind", "items", "severities")) for key in keys)


def _without_broken_parts(data: dict[str, Any], broken: list[KeyPath]) -> dict[str, Any]:
    """The rounds can be checked without the rules, and without the rest of the output."""
    sound = dict(data)
    if any(path[0] == "rules" for path in broken):
        del sound["rules"]
    dropped = {path[1] for path in broken if path[0] == "output"}
    sound["output"] = {key: value for key, value in data.get("output", {}).items() if key not in dropped}
    return sound


def _bench_sizes(data: dict[str, Any], mode: Mode) -> list[int]:
    """The size of each panel that may sit when the user names none."""
    panels = {
        id: len(as_list(as_map(panel).get("seats"))) for id, panel in as_map(data.get("panels")).items()
    }
    if mode.pick == "pair":
        sizes = [2] if data.get("polarity") else []
    elif mode.pick:
        sizes = [size for size in panels.values() if mode.pick == "panel" or size == 3]
    else:
        sizes = [panels.get(mode.panel, 0) if mode.panel else len(as_map(data.get("seats")))]
    return [size for size in sizes if size >= 2]


def _seating(document: Document, mode: Mode, sizes: list[int]) -> Iterator[Problem]:
    keys = mode_keys(document.data, mode.id)
    if mode.pick and not sizes:
        wanted = {"pair": "a pair under `polarity`", "triad": "a panel of three seats"}.get(
            mode.pick, "a panel"
        )
        message = f"mode `{mode.id}` picks a {mode.pick}, and the council has none"
        yield document.problem(keys["pick"].path, "nothing-to-pick", message, f"declare {wanted}")
    if mode.panel_argument and not document.data.get("panels"):
        message = f"mode `{mode.id}` takes a panel's name, and the council has no panels"
        yield document.problem(keys["panel_argument"].path, "nothing-to-pick", message, "declare a panel")
    if sizes and mode.rules.dissent > min(sizes):
        own = keys.get("rules")
        is_own = own is not None and "quota" in as_map(as_map(own.value).get("dissent"))
        path = (*(own.path if own and is_own else ("rules",)), "dissent", "quota")
        message = f"a dissent quota of {mode.rules.dissent} is larger than a panel of {min(sizes)}"
        yield document.problem(path, "quota-too-large", message, f"lower it, at least for mode `{mode.id}`")
    if "/" in mode.decision and not Fraction(1, 2) < Fraction(mode.decision) <= 1:
        message = f"a decision by {mode.decision} must be more than a half, and at most all"
        hint = "otherwise two options could both carry, or none; `majority` is the lowest bar"
        yield document.problem(keys["decision"].path, "bad-threshold", message, hint)


def _output(document: Document, mode: Mode) -> Iterator[Problem]:
    keys, output = output_keys(document.data, mode.id), mode.output
    for key, kind in (
        ("items", "decision"),
        ("severities", "findings"),
        ("fields", "findings"),
        ("gate", "findings"),
    ):
        if key in keys and output.kind != kind:
            message = f"`{key}` applies only to an output of kind `{kind}`"
            yield document.problem(
                keys[key].path, "misplaced-key", message, "remove it, or set `kind`", key=True
            )
    if output.gate and output.kind == "findings":
        path = keys["gate"].path
        for i, severity in enumerate(output.gate.blocks):
            if severity not in output.severities:
                message, hint = f"there is no severity `{severity}`", suggest(severity, output.severities)
                yield document.problem((*path, "blocks", i), "unknown-severity", message, hint)
        if advice := rounds.leaves_unchecked(mode):
            yield document.problem(path, "gate-without-verify", *advice, key=True)
        if output.gate.passed == output.gate.failed:
            yield document.problem(
                path, "gate-words", "`pass` and `fail` are the same word", "change one", key=True
            )
    if ".." in PurePosixPath(output.record).parts:
        message = "the record must be a file inside the project"
        yield document.problem(keys["record"].path, "record-outside", message, "remove the `..`")
    elif output.record and output.record.rpartition("/")[2] in ("", "."):
        hint = "name a file, such as docs/decisions.md"
        yield document.problem(keys["record"].path, "record-folder", "the record names a folder", hint)


def _sections(document: Document, mode: Mode) -> Iterator[Problem]:
    written = output_keys(document.data, mode.id).get("sections")
    if not written or not written.value:
        return
    for section in mode.output.sections:
        path, part = (*written.path, section.id), section.shows
        if not (section.ask or part):
            message = f"section `{section.id}` would be empty"
            yield document.problem(path, "empty-section", message, "give it `ask` or `shows`", key=True)
        lacking = (
            _ITEMS_BY_PART.get(part, mode.items) != mode.items
            or (part == "ranks" and "rank" not in mode.kinds)
            or (part == "count" and not mode.counted)
        )
        if lacking:
            message = f"mode `{mode.id}` has no `{part}` to show"
            hint = "use `ask` to have the chair write it, or give the mode its own `output.sections`"
            yield document.problem((*path, "shows"), "nothing-to-show", message, hint)


def _settings(document: Document, modes: list[Mode]) -> Iterator[Problem]:
    lacking = {
        "maxRounds": "" if any(isinstance(step, Group) for m in modes for step in m.steps) else "a `repeat`",
        "consensusMode": "" if any(mode.counted for mode in modes) else "a vote",
    }
    for i, setting in enumerate(as_list(document.data.get("settings"))):
        if needs := lacking.get(str(setting)):
            message = f"`{setting}` would do nothing, since no mode has {needs}"
            yield document.problem(("settings", i), "idle-setting", message, "remove it")
