"""Thresholds and rules that do not do what they seem to."""

from collections.abc import Iterator

from councilgen.runtime.deliberation.count import needed
from councilgen.runtime.model import Mode, Panel
from councilgen.spec.document import KeyPath, as_map
from councilgen.spec.modes import mode_keys
from councilgen.spec.warnings.check import Concern, ValidSpec


def needs_every_seat(spec: ValidSpec) -> Iterator[Concern]:
    council = spec.council
    claimed = {mode.panel for mode in council.modes}
    on_request = [panel for panel in council.panels if panel.id not in claimed]
    reported = set()
    for mode in council.modes:
        if not mode.counted or mode.decision == "unanimous":
            continue
        decision = mode_keys(spec.document.data, mode.id).get("decision")
        for bench in (*council.benches(mode), *(() if mode.pick == "pair" else on_request)):
            size = len(bench.seats)
            if needed(mode.decision, size) < size:
                continue
            who, path = _seating(spec, mode, bench)
            if (who, mode.decision) not in reported:
                reported.add((who, mode.decision))
                yield Concern(
                    spec.blame(decision.path, path) if decision else spec.blame(path),
                    f"in mode `{mode.id}`, a decision by {mode.decision} needs all {size} seats of {who}",
                    "seat more, lower `decision`, or write `decision: unanimous` if you mean a veto",
                )


def _seating(spec: ValidSpec, mode: Mode, bench: Panel) -> tuple[str, KeyPath]:
    if mode.pick == "pair":
        return "a pair", mode_keys(spec.document.data, mode.id)["pick"].path
    if bench in spec.council.panels:
        return f"panel `{bench.id}`", ("panels", bench.id, "seats")
    return "the council", ("seats",)


def debate_after_vote(spec: ValidSpec) -> Iterator[Concern]:
    for mode in spec.council.modes:
        if mode.items == "options" and "critique" in mode.kinds and "ballot" not in mode.kinds:
            yield Concern(
                spec.blame(mode_keys(spec.document.data, mode.id)["rounds"].path),
                f"in mode `{mode.id}`, the blind vote decides, so the critique cannot change the outcome",
                "add a `ballot` after it, or write `decision: none`",
            )


def idle_rules(spec: ValidSpec) -> Iterator[Concern]:
    """Rules that the author wrote and that can never fire. Those that are on by default simply lapse."""
    data = spec.document.data
    governed: dict[tuple[KeyPath, str], list[Mode]] = {}
    for mode in spec.council.modes:
        layers = [(data.get("rules"), ("rules",)), mode_keys(data, mode.id).get("rules") or (None, ())]
        for rules, path in layers:
            for rule, options in as_map(rules).items():
                if options is False:
                    continue
                governed.setdefault((path, rule), []).append(mode)
                if rule == "agreement" and as_map(options).get("above") == 1:
                    yield Concern(
                        spec.blame((*path, rule, "above")),
                        "the agreement rule can never fire, since no option has more than all the seats",
                        "write a share under 1, such as 0.99 to fire only when all agree",
                    )
    for (path, rule), modes in governed.items():
        if not any(getattr(mode.rules, rule) for mode in modes):
            yield Concern(
                spec.blame((*path, rule)),
                f"the {rule} rule can never fire: mode `{modes[0].id}` {_why_idle(rule, modes[0])}"
                + (", and no other mode uses it" if len(modes) > 1 else ""),
                f"remove it or write `{rule}: false`, or change the mode",
            )


def _why_idle(rule: str, mode: Mode) -> str:
    if mode.items == "findings":
        return "yields findings, to which no rule applies"
    if rule in ("dissent", "novelty") and "critique" not in mode.kinds:
        return "has no `critique` round"
    if rule == "agreement" and mode.items != "options":
        return "has no vote between options"
    return "turns it off"
