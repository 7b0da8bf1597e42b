"""All that `explain` says, as plain data."""

from collections.abc import Sequence
from typing import Any

from councilgen import hosts
from councilgen.explain.calls import costs
from councilgen.explain.estimate import MOST_SEATS, estimate
from councilgen.explain.splits import splits
from councilgen.hostless.models import Choice
from councilgen.hosts.features import TITLES
from councilgen.problems import Refusal
from councilgen.rendering.jinja import Templates
from councilgen.rendering.picture import mermaid
from councilgen.runtime.deliberation import count
from councilgen.runtime.deliberation.kinds import Cost, RoundKind
from councilgen.runtime.deliberation.rounds import kind_of
from councilgen.runtime.deliberation.subjects import subject_of
from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Council, Group, Mode, Panel, Round
from councilgen.runtime.plan import Evidence
from councilgen.runtime.request.choosing import named_panels
from councilgen.runtime.request.planning import check_size
from councilgen.runtime.spelling import suggest


def explain(
    council: Council,
    mode_id: str | None,
    panel_id: str | None,
    evidence: Sequence[Evidence] = (),
    models: Choice | None = None,
    templates: Templates | None = None,
) -> dict[str, Any]:
    models = models or Choice(council, None, keeps_apart=False)
    templates = templates or Templates()
    mode = _mode(council, mode_id)
    panel = _panel(council, mode, panel_id)
    seats = len(panel.seats)
    rows = costs(mode, seats)
    pairs = [pair for pair in council.polarity if set(pair.seats) <= set(panel.seats)]
    return {
        "council": council.name,
        "mode": mode.id,
        "panel": panel.id,
        "panel_is_an_example": panel_id is None and len(council.benches(mode)) > 1,
        "seats": list(panel.seats),
        "polarity": [{"seats": list(pair.seats), "axis": pair.axis} for pair in pairs],
        "rounds": _rounds(mode, seats),
        "rules": _rules(mode),
        "calls": {key: sum(getattr(row, key) for row in rows) for key in ("least", "planned", "most")},
        "words": {key: _words(rows, key) for key in ("least", "planned", "most")},
        "estimate": estimate(models, mode, panel, evidence, templates) if seats <= MOST_SEATS else None,
        "turns": [row._asdict() for row in rows],
        "count": _count(mode, seats),
        "hosts": {
            name: {f: hosts.get(name).support(f)._asdict() for f in TITLES}
            for name in hosts.choose((), council.targets)
        },
        "mermaid": mermaid(mode, pairs),
    }


def _mode(council: Council, id: str | None) -> Mode:
    known = [mode.id for mode in council.modes]
    if id is not None and id not in known:
        raise Refusal(f"{council.name} has no mode `{id}`", suggest(id, known))
    return council.mode(id or "")


def _panel(council: Council, mode: Mode, id: str | None) -> Panel:
    known = named_panels(council, mode)
    if id is not None and id not in known:
        raise Refusal(f"{council.name} has no panel `{id}`", suggest(id, known))
    panel = known[id] if id else council.benches(mode)[0]
    try:
        check_size(mode, list(panel.seats))
    except RequestError as error:
        raise Refusal(str(error), "choose a larger panel") from None
    return panel


def _rounds(mode: Mode, seats: int) -> list[dict[str, Any]]:
    rows, cap = [], 0
    subject, items = subject_of(mode), ""
    for step in mode.steps:
        group = step if isinstance(step, Group) else Group((step,), repeat=1)
        for round in group.rounds:
            kind, cap = kind_of(subject, round), round.peers or cap
            rows.append(
                {
                    "kind": round.kind,
                    "who": _who(kind, round, seats),
                    "sees": _sees(kind, round, min(cap or seats, seats - 1), items),
                    "words": round.words or None,
                    "when": round.when or group.when or None,
                    "repeat": group.repeat,
                    "until": group.until or None,
                    "pause": round.pause or None,
                }
            )
            if round.kind == subject.made_by and mode.items != "none":
                items = f"; the {mode.items}"
    return rows


def _who(kind: RoundKind, round: Round, seats: int) -> str:
    if "by" in kind.options and round.by == "rotation":
        return "one seat, in rotation"
    return kind.who + (", in turn" if round.goes_in_turn(seats) else "")


def _sees(kind: RoundKind, round: Round, peers: int, items: str) -> str:
    words = "the question only" if round.is_blind else kind.sees
    how = "anonymous" if round.anonymous else "named"
    return words.format(peers=f"{peers} {'peer' if peers == 1 else 'peers'}", how=how, items=items)


def _rules(mode: Mode) -> dict[str, Any]:
    rules = {name: value for name, value in mode.rules._asdict().items() if value}
    return rules | ({"agreement": mode.rules.agreement._asdict()} if mode.rules.agreement else {})


def _words(rows: list[Cost], calls: str) -> dict[str, int]:
    """What the capped replies hold if each fills its cap, and how many replies have no cap."""
    return {
        "capped": sum(row.words * getattr(row, calls) for row in rows),
        "uncapped_replies": sum(getattr(row, calls) for row in rows if not row.words),
    }


def _count(mode: Mode, seats: int) -> dict[str, Any] | None:
    if not mode.counted:
        return None
    return {
        "decision": mode.decision,
        "needed": count.needed(mode.decision, seats),
        "quorum": count.quorum(seats),
        "splits": [split._asdict() for split in splits(mode, seats)],
    }
