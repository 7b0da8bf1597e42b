"""Options: each seat backs one, and the last vote decides."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from councilgen.runtime import thresholds
from councilgen.runtime.deliberation import count, shapes
from councilgen.runtime.deliberation.count import WRITE_IN
from councilgen.runtime.deliberation.kinds import Cost, Subject, cost
from councilgen.runtime.deliberation.record import Part, Record, Source, as_dissent, cast
from councilgen.runtime.deliberation.rounds import collate
from councilgen.runtime.deliberation.rounds.ballot import Ballot
from councilgen.runtime.deliberation.rounds.position import Blind
from councilgen.runtime.deliberation.sitting import Sitting, Stage
from councilgen.runtime.deliberation.subjects import write_ins
from councilgen.runtime.deliberation.subjects.tallies import conditions, named, undecided
from councilgen.runtime.model import Mode, Round
from councilgen.runtime.replies.schema import Reply, Schema, text
from councilgen.runtime.result.result import Result, Tallied, Vote


class _BlindChoice(Blind):
    """A position that is also a sealed vote. If there are no options yet, the positions become them."""

    def fields(self, mode: Mode, round: Round, items: Sequence[str]) -> dict[str, Schema]:
        vote = {**_choice(round, items), "confidence": shapes.CONFIDENCE} if items else {}
        return {"claims": shapes.claims(mode), **vote}

    def parts(self, reply: Reply) -> Iterator[Part]:
        yield from super().parts(reply)
        if "choice" in reply:
            yield _vote_part(reply)._replace(reach="sealed")

    def take(self, sitting: Sitting, stage: Stage, heard: dict[str, Reply]) -> None:
        if sitting.record.items:
            _take_choices(sitting, stage, {seat: heard[seat] for seat in sitting.live})
        else:
            sitting.record.sources += [Source(*position) for position in sitting.record.positions().items()]


class _Choice(Ballot):
    def fields(self, round: Round, items: Sequence[str]) -> dict[str, Schema]:
        return {**_choice(round, items), "reason": text("your final position, and why")}

    def parts(self, reply: Reply) -> list[Part]:
        return [_vote_part(reply)]

    def take(self, sitting: Sitting, stage: Stage, heard: dict[str, Reply]) -> None:
        _take_choices(sitting, stage, heard)


class Options(Subject):
    heading = "options"
    is_choice = True
    takes_additions = True
    unlisted_turns = ("collate", "ballot")
    own_rounds = (_BlindChoice(), _Choice())

    def before_round(self, sitting: Sitting, round: Round) -> None:
        if not sitting.record.items and round.kind != "collate":
            collate.catch_up(sitting)

    def close(self, sitting: Sitting, hold: Callable[[Round], None]) -> None:
        ballot = self._last_ballot() or sitting.unlisted("ballot")

        def finish_the_vote() -> None:
            while _vote_is_owed(sitting.record):
                hold(ballot)
            write_ins.count_alike(sitting)

        finish_the_vote()
        if self.mode.follows:
            write_ins.count_merged(sitting)
        elif write_ins.could_carry(sitting):
            hold(ballot)
            finish_the_vote()

    def conclude(self, sitting: Sitting, result: Result) -> Result:
        plan, record = sitting.plan, sitting.record
        last = cast(record.latest_choices())
        choice = count.choose(last, len(plan.seats), plan.decision, plan.expert if sitting.quorate else "")
        options = {option.id: option for option in record.items}
        backers = {id: [seat for seat, vote in last.items() if vote == id] for id in options}
        latest = {vote.seat: vote for vote in record.votes}  # a lost seat's no longer counts, but has reasons
        result = result._replace(
            outcome="decided",
            choice=named(options.get(choice.winner)),
            leader=named(options.get(choice.leader)),
            tie_break=choice.tie_break,
            votes=[write_ins.with_option(record, vote) for vote in record.votes],
            items=[
                Tallied(id, option.text, option.sources, {"for": backers[id]} if backers[id] else {})
                for id, option in options.items()
            ],
            dissent=as_dissent(vote for _, vote in sorted(latest.items()) if vote.vote != choice.leader),
        )
        if not choice.winner:
            return undecided(result, "option")
        backing = (vote for vote in record.latest_choices().values() if vote.vote == choice.winner)
        return result._replace(conditions=conditions(backing))

    def costs_after(self, round: Round, *, is_last: bool) -> Iterator[Cost]:
        is_new = round.kind in ("position", "propose")
        if is_new or round.adds or (round.kind == "ballot" and not is_last):
            planned = int(is_new and "collate" not in self.mode.kinds)
            yield cost("collate new options", planned * (round.kind == "propose"), planned, 1)

    def closing_costs(self, seats: int) -> Iterator[Cost]:
        ballot, agreement = self._last_ballot(), self.mode.rules.agreement
        words = ballot.words if ballot else 0
        if not ballot:
            yield cost("ballot, if no options were given", 0, seats, seats)
        yield cost("collate the last write-ins", 0, 0, 1)
        yield cost("ballot on the last write-ins", 0, 0, seats, words)
        if agreement and agreement.then == "challenge":
            yield cost("challenge", 0, 0, seats, thresholds.CHALLENGE_WORDS)
            yield cost("collate new options", 0, 0, 1)
            yield cost("ballot after the challenge", 0, 0, seats, words)

    def _last_ballot(self) -> Round | None:
        """The mode's last ballot, as one that is sure to be held and does not pause."""
        listed = [round for round in self.mode.rounds if round.kind == "ballot"]
        return listed[-1]._replace(when="", pause="") if listed else None


def _choice(round: Round, options: Sequence[str]) -> dict[str, Schema]:
    return {
        "choice": shapes.votes(round, *options, WRITE_IN),
        "write_in": text(f"your option if you chose {WRITE_IN}, else empty", optional=True),
        "condition": shapes.CONDITION,
    }


def _vote_part(reply: Reply) -> Part:
    write_in = reply["write_in"] if reply["choice"] == WRITE_IN else ""
    condition = reply["condition"] and f"Only on this condition: {reply['condition']}"
    return Part(
        f"Votes {reply['choice']}", "\n".join(filter(None, (write_in, reply.get("reason"), condition)))
    )


def _take_choices(sitting: Sitting, stage: Stage, heard: dict[str, Reply]) -> None:
    """Enter a vote for one option. A write-in backs nothing now, and becomes an option for any later ballot."""
    record, plan = sitting.record, sitting.plan
    record.voting_rounds.append(stage.name)
    for seat, reply in heard.items():
        reason = reply.get("reason") or reply["position"]
        if reply["choice"] == WRITE_IN:
            record.write_ins[stage.name, seat] = Source(seat, reply["write_in"] or reason)
            record.sources.append(record.write_ins[stage.name, seat])
            reason = "\n".join(filter(None, (reply["write_in"], reason)))
        changed_by = reply.get("changed_by", "")
        record.votes.append(
            Vote(
                stage.name,
                seat,
                "",
                reply["choice"],
                reason,
                changed_by,
                reply["confidence"],
                reply["condition"],
            )
        )
    choices = {seat: reply["choice"] for seat, reply in heard.items()}
    sitting.undecided = not count.choose(choices, len(plan.seats), plan.decision).winner
    sitting.split = not count.is_unanimous(choices, len(plan.seats))


def _vote_is_owed(record: Record) -> bool:
    """Whether no vote has been taken yet, or none since a challenge."""
    turns = [entry.kind for entry in record.entries if entry.kind in ("challenge", "ballot")]
    return not record.votes or turns[-1:] == ["challenge"]
