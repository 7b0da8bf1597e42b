"""The rounds that judge findings once they are raised: grouping duplicates, cross-examining, and the vote."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from councilgen.runtime import thresholds
from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.kinds import Cost, Subject, cost
from councilgen.runtime.deliberation.record import Finding, Item, Objection, Part, cast
from councilgen.runtime.deliberation.rounds.ballot import Ballot
from councilgen.runtime.deliberation.rounds.collate import Collate
from councilgen.runtime.deliberation.rounds.critique import Critique
from councilgen.runtime.deliberation.rounds.turns import reading, speeches
from councilgen.runtime.deliberation.sitting import Sitting, Stage, Turn
from councilgen.runtime.deliberation.subjects.findings.asking_again import keeping_findings
from councilgen.runtime.deliberation.subjects.findings.raising import add, findings_shape
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Round
from councilgen.runtime.replies.schema import Reply, Schema, array, one_of, record, text

_STANCES = ("keep", "strengthen", "soften", "kill")


class Grouping(Collate):
    """The chair groups duplicates. Each keeps its author, its votes and its checks, so no group can hide one."""

    def hold(self, sitting: Sitting, round: Round) -> None:
        findings = sitting.record.findings
        fresh = {f.id: f for f in findings if not (f.votes or f.checks)}
        if len(fresh) < thresholds.LEAST_TO_GROUP:
            return
        view = View(sitting, sitting.chair, round.anonymous)
        shape = self.shape(sitting.subject, round, list(fresh))
        material = partial(view.items, list(fresh.values()))
        turn = Turn(sitting.chair, round.ask, shape, material, round.words, only_merges=True)
        reply = sitting.hear(sitting.stage("collate"), [turn]).get(sitting.chair, {"items": []})
        for item in reply["items"]:
            groups = {fresh.pop(id).group for id in item["sources"] if id in fresh}
            members = [finding for finding in findings if finding.group in groups]
            for member in members:
                member.group = members[0].id

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        return record({"items": array(record({"sources": array(one_of(names), least=1)}))})


class Judging(Critique):
    """Each seat takes a stance on every finding but its own, and may be allowed to add more."""

    placeholder = "ID"

    def hold(self, sitting: Sitting, round: Round) -> None:
        standing = [finding for finding in sitting.record.findings if finding.stands]
        targets = {seat: [f.id for f in standing if f.seat != seat] for seat in sitting.live}
        judges = [seat for seat in sitting.live if targets[seat] or round.adds]
        if not judges:
            return
        stage, peers = sitting.stage("critique"), sitting.peers()

        def turn(seat: str) -> Turn:
            plain = reading(
                sitting, round, seat, peers[seat], self.shape(sitting.subject, round, targets[seat])
            )
            return keeping_findings(sitting, plain) if round.adds else plain

        added = {}
        for seat, reply in speeches(sitting, stage, round, judges, turn):
            _enter_stances(sitting, stage, seat, reply["critiques"])
            added[seat] = reply.get("adds", [])
        for seat in sorted(added):
            add(sitting, seat, added[seat])
        if round.adds:
            sitting.record.unheard.update(set(sitting.plan.seats) - set(added))

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        stance = record({"stance": one_of(_STANCES), "text": text("why")})
        adds = {"adds": findings_shape(subject.mode)} if round.adds else {}
        return record({"critiques": shapes.each(names, stance), **adds})

    def costs(self, subject: Subject, round: Round, seats: int, before: Sequence[Round]) -> Iterator[Cost]:
        yield cost("critique", seats if round.adds else 0, seats, seats, round.words, has_rules=round.adds)

    def needs_a_ballot(self, subject: Subject, round: Round) -> bool:
        return False  # a finding stands without one


class Weighing(Ballot):
    """The vote on findings. One that carries kills a finding, or moves its severity by one."""

    votes = _STANCES

    def settle(self, sitting: Sitting, stage: Stage, item: Item) -> None:
        assert isinstance(item, Finding)
        votes, before = cast(item.votes), item.severity
        at_least_as_bad = {seat: "keep" if vote == "strengthen" else vote for seat, vote in votes.items()}
        item.carried = sitting.carried(votes) or sitting.carried(at_least_as_bad)
        item.severity = _after(sitting, before, item.carried)
        had_the_lost_agreed = {**dict.fromkeys(sitting.plan.seats, "strengthen"), **votes}
        item.at_worst = _after(sitting, before, sitting.carried(had_the_lost_agreed))
        if item.carried == "kill":
            item.status = "killed"
        change = {"": "deadlock", "kill": "killed"}.get(item.carried, "kept")
        tally = ", ".join(f"{vote} {n}" for vote, n in sorted(Counter(votes.values()).items()))
        moved = {"before": before, "after": item.severity} if item.severity != before else {}
        code = f"finding.vote.{item.carried if moved else change}"
        item.history.append(Phrase(code, round=stage.name, tally=tally, **moved))


def _enter_stances(sitting: Sitting, stage: Stage, seat: str, stances: dict[str, Reply]) -> None:
    parts = (Part(f"On {id}, {stance['stance']}", stance["text"]) for id, stance in stances.items())
    sitting.enter(stage, seat, {"stances": stances}, parts)
    for id, stance in stances.items():
        if stance["stance"] in ("soften", "kill"):
            words = f"{stance['stance'].capitalize()} {id}: {stance['text']}"
            sitting.record.objections += [
                Objection(seat, to, words) for to in sitting.record.item(id).sources
            ]


def _after(sitting: Sitting, severity: str, carried: str) -> str:
    """The severity once this vote has carried."""
    severities = sitting.mode.output.severities
    step = {"strengthen": -1, "soften": 1}.get(carried, 0)
    return severities[min(max(severities.index(severity) + step, 0), len(severities) - 1)]
