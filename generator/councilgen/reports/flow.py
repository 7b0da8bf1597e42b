"""How the seats moved between options, laid out as a picture: a lane for each option, and a column for each round."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from councilgen.runtime.deliberation.count import ABSTAIN, WRITE_IN
from councilgen.runtime.result.changes import stood_for
from councilgen.runtime.result.result import Result

_BLIND = "position"


class Track(NamedTuple):
    """A seat's row in one lane."""

    seat: str
    row: int
    columns: Sequence[int]  # the rounds in which it backed the lane's option, from 0


class Lane(NamedTuple):
    """An option, or the write-ins that became none, or the abstentions."""

    id: str
    text: str  # empty if it is no option
    row: int  # of its heading; its tracks follow, and then a gap
    tracks: Sequence[Track]
    backers: int  # in the last round


class Move(NamedTuple):
    """A seat's change of lane after a round."""

    column: int
    before: int  # its row
    after: int
    lane: int  # the number of its new lane


class Flow(NamedTuple):
    rounds: Mapping[str, Mapping[str, str]]  # what each seat backed, by round
    lanes: Sequence[Lane]
    moves: Sequence[Move]


def flow_of(result: Result) -> Flow | None:
    """The picture of a vote among options, or None where there was none."""
    if result.subject != "options" or not result.votes:
        return None
    rounds = _backed(result)
    lanes = _lanes(result, list(rounds.values()))
    places = {(lane.id, track.seat): (track.row, n) for n, lane in enumerate(lanes) for track in lane.tracks}
    moves = [
        Move(column, places[before[seat], seat][0], *places[after[seat], seat])
        for column, (before, after) in enumerate(pairwise(rounds.values()))
        for seat in after
        if before.get(seat, after[seat]) != after[seat]
    ]
    return Flow(rounds, lanes, moves)


def _backed(result: Result) -> dict[str, dict[str, str]]:
    """What each seat backed in each round. With no blind vote, it began with the option made of its position."""
    openings = {opening.seat: opening.became for opening in result.openings if opening.became}
    rounds = {_BLIND: openings} if openings and _BLIND not in result.voting_rounds else {}
    rounds |= {round: {} for round in result.voting_rounds}
    sources = {option.id: option.sources for option in result.items or ()}
    later: dict[str, str] = {}
    for vote in reversed(result.votes):
        # The first release did not store what a write-in became, but an option names its authors.
        is_taken_up = stood_for(vote) == WRITE_IN and vote.seat in sources.get(later.get(vote.seat, ""), ())
        later[vote.seat] = later[vote.seat] if is_taken_up and not result.openings else stood_for(vote)
        rounds[vote.round][vote.seat] = later[vote.seat]
    return rounds


def _lanes(result: Result, rounds: Sequence[Mapping[str, str]]) -> list[Lane]:
    cast = {vote for votes in rounds for vote in votes.values()}
    texts = {option.id: option.text for option in result.items or ()}
    lanes, row = [], 2  # the first row names the rounds
    for id, text in (texts | {word: "" for word in (WRITE_IN, ABSTAIN) if word in cast}).items():
        stays = {s: [n for n, votes in enumerate(rounds) if votes.get(s) == id] for s in result.convened}
        seats = sorted(filter(stays.get, stays), key=lambda seat: stays[seat][0])
        tracks = [Track(seat, row + n, stays[seat]) for n, seat in enumerate(seats, 1)]
        lanes.append(Lane(id, text, row, tracks, list(rounds[-1].values()).count(id)))
        row += len(tracks) + 3  # its heading, room for a long text, and the gap
    return lanes
