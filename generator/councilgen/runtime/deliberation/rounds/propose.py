"""`propose`: a new option, a compromise on each open point, or a draft."""

from __future__ import annotations

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.record import Entry, Source
from councilgen.runtime.deliberation.rounds import collate
from councilgen.runtime.deliberation.rounds.turns import for_every_seat
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.model import Round
from councilgen.runtime.replies.reader import Reply


def hold(sitting: Sitting, round: Round) -> None:
    record, items = sitting.record, sitting.mode.items
    open_points = [point for point in record.items if not point.carried]
    if items == "points" and not open_points:
        return
    heard = _proposals(sitting, round, [point.id for point in open_points])
    if not heard or not sitting.quorate:
        return
    if items == "options":
        record.sources += [Source(seat, reply["proposal"]) for seat, reply in heard.items()]
    elif items == "points":
        proposals = {
            point.id: [reply["wordings"][point.id] for reply in heard.values()] for point in open_points
        }
        for id, wording in _merged(sitting, proposals).items():
            record.item(id).text, record.item(id).votes = wording, {}
    else:
        [wording] = _merged(sitting, {"draft": [reply["proposal"] for reply in heard.values()]}).values()
        record.add_item("d", wording, list(heard))


def _proposals(sitting: Sitting, round: Round, open_points: list[str]) -> dict[str, Reply]:
    stage = sitting.stage("propose")
    shape = shapes.propose(sitting.mode, open_points)
    turns = for_every_seat(sitting, round, shape)
    heard: dict[str, Reply] = {}
    if round.by == "all":
        heard = sitting.hear(stage, turns)
    else:
        drafted = [entry.seat for entry in sitting.record.entries if entry.kind == "propose"]
        for turn in sorted(turns, key=lambda turn: drafted.count(turn.seat)):  # the next, if one is lost
            if not heard and sitting.quorate:
                heard = sitting.hear(stage, [turn])
    sitting.record.entries += [Entry(stage.name, "propose", seat, reply) for seat, reply in heard.items()]
    return heard


def _merged(sitting: Sitting, proposals: dict[str, list[str]]) -> dict[str, str]:
    if all(len(texts) == 1 for texts in proposals.values()):
        return {id: texts[0] for id, texts in proposals.items()}
    listed = (
        round for round in sitting.mode.rounds if round.kind == "collate" and sitting.mode.items == "drafts"
    )
    round = next(listed, Round("collate", sitting.wording["reword"], anonymous=sitting.anonymous))
    return collate.reword(sitting, proposals, round)
