"""The write-ins of the last vote, which no later ballot would take up."""

from collections import Counter

from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.deliberation import count
from councilgen.runtime.deliberation.count import WRITE_IN
from councilgen.runtime.deliberation.record import Record, Source, cast
from councilgen.runtime.deliberation.rounds import collate
from councilgen.runtime.deliberation.sitting import Sitting
from councilgen.runtime.result.result import Vote


def count_alike(sitting: Sitting) -> None:
    """Count as votes for one option the write-ins that have the same words as each other, or as that option."""
    record, written = sitting.record, _last(sitting)
    copies = Counter(_bare(source.text) for source in written)
    for source in written:
        option = next((item for item in record.items if _bare(item.text) == _bare(source.text)), None)
        if option is None and copies[_bare(source.text)] == 1:
            continue
        option = option or sitting.add_item(source.text)
        option.sources = sorted({*option.sources, source.seat})
        vote = record.latest_choices()[source.seat]
        record.votes[record.votes.index(vote)] = vote._replace(vote=option.id)
        record.sources.remove(source)


def could_carry(sitting: Sitting) -> bool:
    """Have the chair collate the write-ins if there are enough to carry, and say whether one option then has them.

    That option still needs a ballot: the chair, who has seen the votes, must not be the one to count them.
    """
    seats = {source.seat for source in _last(sitting)}
    needed = count.needed(sitting.plan.decision, len(sitting.plan.seats))
    if len(seats) < needed:
        return False
    collate.catch_up(sitting)
    return any(len(seats.intersection(option.sources)) >= needed for option in sitting.record.items)


def count_merged(sitting: Sitting) -> None:
    """In a follow-up, which has no call to spare for a ballot, count write-ins as the chair collates them.

    A seat that gave no condition has its own words as one, so that a reader can judge the merge.
    """
    record, written = sitting.record, _last(sitting)
    if not (sitting.quorate and could_carry(sitting)):
        return
    for source in written:
        vote = record.latest_choices()[source.seat]
        own = vote.condition or source.text
        record.votes[record.votes.index(vote)] = vote._replace(vote=record.became[source], condition=own)
    record.notes.append(Phrase("note.merged"))


def with_option(record: Record, vote: Vote) -> Vote:
    """A vote, with the option that it became if it is a write-in."""
    source = record.write_ins.get((vote.round, vote.seat))
    return vote._replace(became=record.became.get(source, "")) if source and vote.vote == WRITE_IN else vote


def _last(sitting: Sitting) -> list[Source]:
    votes = cast(sitting.record.latest_choices())
    latest = {source.seat: source for source in sitting.record.sources}
    return [source for seat, source in latest.items() if votes.get(seat) == WRITE_IN]


def _bare(text: str) -> str:
    return " ".join(text.casefold().split()).strip(".!。*\"' ")
