"""`critique` and `defend`: seats attack or support their peers, and answer what was said to them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial

from councilgen.runtime.deliberation import rules, shapes
from councilgen.runtime.deliberation.anonymity import shuffled
from councilgen.runtime.deliberation.record import Entry, Objection, Source, Unmet
from councilgen.runtime.deliberation.rounds import findings, reviews
from councilgen.runtime.deliberation.sitting import Fault, Sitting, Stage, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Round
from councilgen.runtime.replies.reader import Reply


def hold(sitting: Sitting, round: Round) -> None:
    if sitting.mode.items == "findings":
        _judge_findings(sitting, round)
        return
    stage, peers = sitting.stage("critique"), sitting.peers(round)

    def turn(seat: str) -> Turn:
        keys = _keys(sitting, round, peers[seat])
        shape = shapes.critique(sitting.mode, round, list(keys))
        material = partial(View(sitting, seat, round.anonymous).record, peers[seat])
        return Turn(
            seat, round.ask, shape, material, round.words, partial(_faults, sitting, round, seat, list(keys))
        )

    _speak(sitting, stage, round, sitting.live, turn, partial(_enter_critique, sitting, stage, round))
    if sitting.quorate:
        rules.recursion(sitting, stage, blind=False, anonymous=round.anonymous)
    if sitting.quorate and rules.dissent_shortfall(sitting, (stage.name,)):
        _ask_for_dissent(sitting, stage, round)


def defend(sitting: Sitting, round: Round) -> None:
    record = sitting.record
    made = {seat: [o for o in record.objections if o.to == seat] for seat in sitting.live}
    against = {seat: {f"c{n}": o for n, o in enumerate(those, 1)} for seat, those in made.items() if those}
    if not against:
        return
    stage, peers = sitting.stage("defend"), sitting.peers()

    def turn(seat: str) -> Turn:
        view = View(sitting, seat, round.anonymous)
        texts = {f"{id}, from {view.name(o.seat)}": Source(o.seat, o.text) for id, o in against[seat].items()}

        def material() -> list[str]:
            return [*view.record(peers[seat]), *view.numbered("The objections to you", texts)]

        return Turn(seat, round.ask, shapes.defend(list(against[seat])), material, round.words)

    def enter(seat: str, reply: Reply) -> None:
        answers = [{"peer": against[seat][id].seat, **answer} for id, answer in reply["answers"].items()]
        record.entries.append(Entry(stage.name, "defend", seat, {**reply, "answers": answers}))
        record.held += [
            against[seat][id] for id, answer in reply["answers"].items() if answer["stance"] == "hold"
        ]
        record.objections = [objection for objection in record.objections if objection.to != seat]

    _speak(sitting, stage, round, list(against), turn, enter)


def _speak(
    sitting: Sitting,
    stage: Stage,
    round: Round,
    seats: list[str],
    turn: Callable[[str], Turn],
    enter: Callable[[str, Reply], None],
) -> None:
    """All at once, or one after another with each reply entered before the next seat is asked."""
    in_turn = round.in_turn and not 0 < round.parallel_from <= len(sitting.plan.seats)
    waves = [[seat] for seat in shuffled(seats, sitting.plan.seed, stage.key)] if in_turn else [seats]
    for wave in waves:
        for seat, reply in sitting.hear(stage, map(turn, wave)).items():
            enter(seat, reply)


def _keys(sitting: Sitting, round: Round, seats: list[str]) -> dict[str, str]:
    """Seats by what a reply calls them."""
    return dict(sorted((sitting.masks.key(seat, round.anonymous), seat) for seat in seats))


def _faults(sitting: Sitting, round: Round, seat: str, peers: list[str], reply: Reply) -> list[Fault]:
    faults = [*rules.evidence(sitting, reply), *rules.novelty(sitting, seat, reply)]
    objections = {(c["peer"], c["text"]) for c in reply["critiques"] if c["stance"] == "object"}
    made = Counter(peer for peer, _ in objections)
    if spared := [peer for peer in peers if made[peer] < round.per_peer]:
        remedy = (
            f"Reply again: you gave fewer than {round.per_peer} different objections to {', '.join(spared)}."
        )
        faults.append(Fault("per_peer", remedy, f"gave a peer fewer than {round.per_peer} objections"))
    return faults


def _enter_critique(sitting: Sitting, stage: Stage, round: Round, seat: str, reply: Reply) -> None:
    record, seats = sitting.record, _keys(sitting, round, list(sitting.plan.seats))
    critiques = [{**critique, "peer": seats[critique["peer"]]} for critique in reply["critiques"]]
    record.entries.append(Entry(stage.name, "critique", seat, {"critiques": critiques}))
    record.objections += [Objection(seat, c["peer"], c["text"]) for c in critiques if c["stance"] == "object"]
    record.sources = sorted(
        [*record.sources, *(Source(seat, text) for text in reply.get("adds", ()))], key=lambda s: s.seat
    )


def _ask_for_dissent(sitting: Sitting, critique: Stage, round: Round) -> None:
    stage, peers = sitting.stage("dissent"), sitting.peers()

    def turn(seat: str) -> Turn:
        shape = shapes.objection(sitting.mode, list(_keys(sitting, round, peers[seat])))
        material = partial(View(sitting, seat, round.anonymous).record, peers[seat])
        return Turn(seat, sitting.wording["dissent"], shape, material, round.words)

    for seat, reply in sitting.hear(stage, map(turn, sitting.live)).items():
        _enter_critique(sitting, stage, round, seat, reply)
        sitting.record.unmet += [fault.unmet(stage, seat) for fault in rules.evidence(sitting, reply)]
    if shortfall := rules.dissent_shortfall(sitting, (critique.name, stage.name)):
        sitting.record.unmet.append(Unmet("dissent", critique.name, shortfall))


def _judge_findings(sitting: Sitting, round: Round) -> None:
    record = sitting.record
    targets = {seat: [f.id for f in record.findings if f.stands and f.seat != seat] for seat in sitting.live}
    judges = [seat for seat in sitting.live if targets[seat] or round.adds]
    if not judges:
        return
    stage, peers = sitting.stage("critique"), sitting.peers()
    added: dict[str, list[Reply]] = {}

    def turn(seat: str) -> Turn:
        material = partial(View(sitting, seat, round.anonymous).record, peers[seat])
        judging = Turn(
            seat, round.ask, shapes.critique(sitting.mode, round, targets[seat]), material, round.words
        )
        return reviews.raising(sitting, judging) if round.adds else judging

    def enter(seat: str, reply: Reply) -> None:
        record.entries.append(Entry(stage.name, "critique", seat, {"stances": reply["critiques"]}))
        added[seat] = reply.get("adds", [])
        for id, critique in reply["critiques"].items():
            if critique["stance"] in ("soften", "kill"):
                text = f"{critique['stance'].capitalize()} {id}: {critique['text']}"
                record.objections += [Objection(seat, raiser, text) for raiser in record.item(id).sources]

    _speak(sitting, stage, round, judges, turn, enter)
    for seat in sorted(added):
        findings.add(sitting, seat, added[seat])
    if round.adds:
        record.unheard.update(set(sitting.plan.seats) - set(added))
