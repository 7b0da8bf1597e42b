"""`position`: each seat commits, blind."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from councilgen.runtime.deliberation import rules, shapes
from councilgen.runtime.deliberation.kinds import Advice, Cost, RoundKind, Subject, cost
from councilgen.runtime.deliberation.record import Part, labelled
from councilgen.runtime.deliberation.sitting import Sitting, Stage, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Kind, Mode, Round
from councilgen.runtime.replies.schema import Reply, Schema, record, text


class Blind(RoundKind):
    options = ("must_rule",)

    def hold(self, sitting: Sitting, round: Round) -> None:
        stage = sitting.stage("position")
        shape = self.shape(
            sitting.subject, round, [item.id for item in sitting.subject.in_view(sitting.record)]
        )
        turns = (Turn(s, round.ask, shape, View(sitting, s, True).items, round.words) for s in sitting.live)
        heard = sitting.hear(stage, (self.checked(sitting, turn) for turn in turns))
        sitting.masks.avoid(heard.values())
        for seat, reply in heard.items():
            sitting.enter(stage, seat, reply, self.parts(reply))
        rules.recursion(sitting, stage, blind=True, anonymous=True)
        self.take(sitting, stage, heard)

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        holds = "your answer" if subject.mode.output.kind == "answer" else "your ruling, and its main reason"
        change = text(
            "if your view has changed since the earlier sitting, what changed it; else empty", optional=True
        )
        since = {"changed_by": change} if subject.mode.follows else {}
        return record({"position": text(holds), **self.fields(subject.mode, round, names), **since})

    def fields(self, mode: Mode, round: Round, items: Sequence[str]) -> dict[str, Schema]:
        """What the reply holds beside the position."""
        return {"claims": shapes.claims(mode)} if mode.rules.evidence else {}

    def checked(self, sitting: Sitting, turn: Turn) -> Turn:
        """The turn, with the rules that its reply must keep."""
        return turn._replace(faults=partial(rules.evidence, sitting))

    def parts(self, reply: Reply) -> Iterator[Part]:
        yield Part("Position", reply["position"])
        for claim in reply.get("claims", ()):
            yield Part("Claim", claim["text"], tail=labelled(claim))

    def take(self, sitting: Sitting, stage: Stage, heard: dict[str, Reply]) -> None:
        """Make of the replies whatever the subject needs."""

    def costs(self, subject: Subject, round: Round, seats: int, before: Sequence[Round]) -> Iterator[Cost]:
        has_rules = subject.mode.rules.evidence or subject.mode.output.kind == "findings"
        yield cost("position", seats, seats, seats, round.words, has_rules=has_rules)
        yield from rules.recursion_costs(subject.mode, seats)

    def out_of_order(self, subject: Subject, round: Round, before: Sequence[Kind]) -> Advice | None:
        if "position" in before:
            return "seats take a blind position only once", "use `ballot` or `defend`"
        return None


KIND = Blind()
