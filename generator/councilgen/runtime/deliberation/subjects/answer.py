"""An answer: there are no items and no vote, and the chair writes it from the record."""

from __future__ import annotations

from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.deliberation.kinds import Advice, Subject
from councilgen.runtime.deliberation.record import Record
from councilgen.runtime.deliberation.rounds import rank
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.model import Kind
from councilgen.runtime.result.result import Dissent, Result

_WITH_ITEMS = {"ballot": "vote on", "collate": "collate"}


class Answer(Subject):
    heading = "items"
    result_fields = ()

    def conclude(self, sitting: Sitting, result: Result) -> Result:
        return result._replace(dissent=dissent_without_a_vote(sitting.record))

    def refuses(self, kind: Kind) -> Advice | None:
        hint = "add `propose` before it, or make the output a decision or findings"
        return (f"there are no items to {_WITH_ITEMS[kind]}", hint) if kind in _WITH_ITEMS else None


def dissent_without_a_vote(record: Record) -> list[Dissent]:
    """Each objection that was not conceded, and each first place that lost."""
    dissent = [
        _dissent(o.seat, Phrase("dissent.objects", seat=o.to), o.text)
        for o in sorted({*record.held, *record.objections})
    ]
    standings = rank.standings(record)
    best = {row.seat for row in standings if row.mean_rank == standings[0].mean_rank}
    for seat, reply in sorted(rank.rankings(record).items()):
        passed_over = [peer for peer in reply["ranking"] if peer in best]
        if passed_over and reply["ranking"][0] not in best:
            errors = reply["reviews"][passed_over[0]]["errors"]
            code = "dissent.ranks" if errors else "dissent.ranks.unexplained"
            stance = Phrase(code, seat=reply["ranking"][0], other=passed_over[0])
            dissent.append(_dissent(seat, stance, errors or Phrase("dissent.no-error")))
    return dissent


def _dissent(seat: str, stance: Phrase, reason: str) -> Dissent:
    return Dissent(seat, "", stance, reason, stance.code, stance.values)
