"""Votes on points, drafts or findings, or the places given to answers, as a grid with a column for each seat."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from councilgen.reports.turns import Peers
from councilgen.runtime.result.result import Result, Vote
from councilgen.runtime.result.teller import Teller

# Each vote's sign, and the class that colours it.
_SIGNS = {
    "accept": ("✓", "yes"),
    "keep": ("✓", "yes"),
    "reject": ("✕", "no"),
    "kill": ("✕", "no"),
    "amend": ("~", "partly"),
    "strengthen": ("↑", "partly"),
    "soften": ("↓", "partly"),
}


class Mark(NamedTuple):
    sign: str
    tone: str
    word: str
    is_changed: bool = False


class Row(NamedTuple):
    """One item, or one seat's answer."""

    name: str
    text: str
    rounds: Mapping[str, Mapping[str, Mark]]  # each seat's mark, by round


class Grid(NamedTuple):
    title: str
    rows: Sequence[Row]
    legend: Sequence[Mark]

    @property
    def has_rounds(self) -> bool:
        """Whether there was more than one round to tell apart."""
        return len({round for row in self.rows for round in row.rounds}) > 1


def grid_of(tell: Teller) -> Grid | None:
    """The grid of the votes on items, else of the ranks, or None where there were neither."""
    if rows := _item_rows(tell):
        marks = [mark for row in rows for marks in row.rounds.values() for mark in marks.values()]
        legend = sorted({mark._replace(is_changed=False) for mark in marks}, key=lambda mark: mark.word)
        changed = [Mark("", "none", tell.words("report.changed"), True)] * any(m.is_changed for m in marks)
        return Grid(tell.words("report.votes"), rows, [*legend, *changed])
    rows = _rank_rows(tell)
    return Grid(tell.words("report.ranks"), rows, ()) if rows else None


def seats_by_word(marks: Mapping[str, Mark]) -> dict[str, list[str]]:
    """The seats that gave each vote or place."""
    seats: dict[str, list[str]] = {}
    for seat, mark in sorted(marks.items(), key=lambda pair: (len(pair[1].sign), pair[1].word)):
        seats.setdefault(mark.word, []).append(seat)
    return seats


def _item_rows(tell: Teller) -> list[Row]:
    by_item: dict[str, list[Vote]] = {}
    for vote in tell.result.votes:
        by_item.setdefault(vote.item, []).append(vote)
    texts = _texts(tell.result)
    return [Row(id, texts.get(id, ""), _marks(tell, votes)) for id, votes in by_item.items() if id]


def _texts(result: Result) -> dict[str, str]:
    texts = {item.id: item.text for item in result.items or ()}
    for finding in result.findings or ():
        texts |= {finding.id: finding.defect, **{one.id: one.defect for one in finding.duplicates}}
    return texts


def _marks(tell: Teller, votes: Sequence[Vote]) -> dict[str, dict[str, Mark]]:
    rounds: dict[str, dict[str, Mark]] = {}
    last: dict[str, str] = {}
    for vote in votes:
        is_changed, last[vote.seat] = last.get(vote.seat, vote.vote) != vote.vote, vote.vote
        sign, tone = _SIGNS.get(vote.vote, ("–", "none"))
        rounds.setdefault(vote.round, {})[vote.seat] = Mark(sign, tone, tell.word(vote.vote), is_changed)
    return rounds


def _rank_rows(tell: Teller) -> list[Row]:
    result, peers = tell.result, Peers(tell)
    rows: dict[str, dict[str, dict[str, Mark]]] = {rank.seat: {} for rank in result.ranks or ()}
    lost = {(loss.round, loss.seat) for loss in result.lost}  # a released run keeps their replies too
    for round, judge, reply in result.turns:
        is_ranking = isinstance(reply.get("ranking"), list) and (round, judge) not in lost
        for place, key in enumerate(reply["ranking"] if is_ranking else (), 1):
            mark = Mark(str(place), "yes" if place == 1 else "none", tell.words("report.place", n=place))
            rows.get(peers.seat(key), {}).setdefault(round, {})[judge] = mark
    names = {
        seat: tell.words("pair", name=tell.words("ranks.answer"), text=tell.label(seat)) for seat in rows
    }
    return [Row(names[seat], "", rounds) for seat, rounds in rows.items() if rounds]
