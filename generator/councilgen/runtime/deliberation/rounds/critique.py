"""`critique`: each seat objects to its peers' claims, or supports them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from councilgen.runtime.deliberation import rules, shapes
from councilgen.runtime.deliberation.kinds import Cost, RoundKind, Subject, cost
from councilgen.runtime.deliberation.record import Objection, Part, Source, labelled
from councilgen.runtime.deliberation.rounds.turns import by_key, reading, speeches
from councilgen.runtime.deliberation.sitting import Fault, Sitting, Stage, Turn
from councilgen.runtime.model import Mode, Round
from councilgen.runtime.replies.schema import Reply, Schema, array, one_of, record, text

_LEADS = {"object": "Objects to", "support": "Supports"}


class Critique(RoundKind):
    options = ("order", "parallel_from", "peers", "per_peer", "adds")
    placeholder = "LABEL"

    def hold(self, sitting: Sitting, round: Round) -> None:
        stage, peers = sitting.stage("critique"), sitting.peers(round)

        def turn(seat: str) -> Turn:
            keys = list(by_key(sitting, round, peers[seat]))
            plain = reading(sitting, round, seat, peers[seat], self.shape(sitting.subject, round, keys))
            return plain._replace(faults=partial(_faults, sitting, round, seat, keys))

        for seat, reply in speeches(sitting, stage, round, sitting.live, turn):
            _enter(sitting, stage, round, seat, reply)
        if sitting.quorate:
            rules.recursion(sitting, stage, blind=False, anonymous=round.anonymous)
        if sitting.quorate and rules.dissent_shortfall(sitting, (stage.name,)):
            _ask_for_dissent(sitting, stage, round)

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        adds = {"adds": array(text(f"a new {subject.mode.items[:-1]}"))} if round.adds else {}
        return record({**_critiques(subject.mode, names, list(_LEADS)), **adds})

    def costs(self, subject: Subject, round: Round, seats: int, before: Sequence[Round]) -> Iterator[Cost]:
        on = subject.mode.rules
        has_rules = on.evidence or on.novelty or round.per_peer
        yield cost("critique", seats, seats, seats, round.words, has_rules=has_rules)
        yield from rules.recursion_costs(subject.mode, seats)
        if on.dissent:
            yield cost("strongest objection", 0, 0, seats, round.words)

    def needs_a_ballot(self, subject: Subject, round: Round) -> bool:
        return round.adds and subject.takes_additions


def _critiques(mode: Mode, peers: Sequence[str], stances: list[str]) -> dict[str, Schema]:
    return {"critiques": shapes.claims(mode, peer=one_of(peers), stance=one_of(stances))}


def _faults(sitting: Sitting, round: Round, seat: str, peers: list[str], reply: Reply) -> list[Fault]:
    faults = [*rules.evidence(sitting, reply), *rules.novelty(sitting, seat, reply)]
    objections = {(c["peer"], c["text"]) for c in reply["critiques"] if c["stance"] == "object"}
    made = Counter(peer for peer, _ in objections)
    if spared := [peer for peer in peers if made[peer] < round.per_peer]:
        remedy = (
            f"Reply again: you gave fewer than {round.per_peer} different objections to {', '.join(spared)}."
        )
        faults.append(Fault("per_peer", remedy, {"least": round.per_peer}))
    return faults


def _enter(sitting: Sitting, stage: Stage, round: Round, seat: str, reply: Reply) -> None:
    seats = by_key(sitting, round, sitting.plan.seats)
    critiques = [{**critique, "peer": seats[critique["peer"]]} for critique in reply["critiques"]]
    parts = (Part(_LEADS[c["stance"]], c["text"], c["peer"], labelled(c), "addressed") for c in critiques)
    sitting.enter(stage, seat, {"critiques": critiques}, parts)
    sitting.record.objections += [
        Objection(seat, c["peer"], c["text"]) for c in critiques if c["stance"] == "object"
    ]
    added = (Source(seat, words) for words in reply.get("adds", ()))
    sitting.record.sources = sorted([*sitting.record.sources, *added], key=lambda source: source.seat)


def _ask_for_dissent(sitting: Sitting, critique: Stage, round: Round) -> None:
    stage, peers = sitting.stage("dissent"), sitting.peers()

    def turn(seat: str) -> Turn:
        shape = record(_critiques(sitting.mode, list(by_key(sitting, round, peers[seat])), ["object"]))
        return reading(sitting, round._replace(ask=sitting.wording["dissent"]), seat, peers[seat], shape)

    for seat, reply in sitting.hear(stage, map(turn, sitting.live)).items():
        _enter(sitting, stage, round, seat, reply)
        sitting.record.unmet += [fault.unmet(stage, seat) for fault in rules.evidence(sitting, reply)]
    if shortfall := rules.dissent_shortfall(sitting, (critique.name, stage.name)):
        sitting.record.unmet.append(shortfall)


KIND = Critique()
