"""`rank`: each seat scores and orders its peers' answers, never its own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from math import comb

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.kinds import Advice, RoundKind, Subject
from councilgen.runtime.deliberation.record import Part, Record
from councilgen.runtime.deliberation.rounds.turns import by_key
from councilgen.runtime.deliberation.sitting import Sitting, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Round
from councilgen.runtime.replies.schema import Reply, Schema, array, number, one_of, record, text
from councilgen.runtime.result.result import Rank, Result


class Ranking(RoundKind):
    options = ("peers", "criteria", "scale")
    placeholder = "LABEL"
    sees = "answers of {peers}, {how}"
    least_seats = 3

    def hold(self, sitting: Sitting, round: Round) -> None:
        stage, peers = sitting.stage("rank"), sitting.peers(round)
        seats = by_key(sitting, round, sitting.live)

        def turn(seat: str) -> Turn:
            shape = self.shape(sitting.subject, round, list(by_key(sitting, round, peers[seat])))
            material = partial(View(sitting, seat, round.anonymous).positions, peers[seat])
            return Turn(seat, round.ask, shape, material, round.words)

        for seat, reply in sitting.hear(stage, map(turn, sitting.live)).items():
            reviews = {seats[key]: reply["reviews"][key] for key in reply["ranking"]}
            sitting.enter(stage, seat, {"reviews": reviews, "ranking": list(reviews)}, _parts(reviews))

    def shape(self, subject: Subject, round: Round, names: Sequence[str]) -> Schema:
        scores = shapes.each(round.criteria, number(1, round.scale, whole=True))
        review = record({"scores": scores, "errors": text("specific errors, or empty", optional=True)})
        ranking = {**array(one_of(names), least=len(names)), "maxItems": len(names), "uniqueItems": True}
        return record({"reviews": shapes.each(names, review), "ranking": ranking})

    def report(self, sitting: Sitting, result: Result) -> Result:
        return result._replace(ranks=standings(sitting.record), rank_agreement=_agreement(sitting.record))

    def misfit(self, subject: Subject, round: Round, fewest_seats: int) -> Advice | None:
        if fewest_seats < self.least_seats:
            message = "`rank` needs at least three seats, each reading two others, since none ranks itself"
            return message, "add a seat, or use `critique`"
        if round.peers == 1:
            return "a seat must read at least two peers to rank them", "raise `peers`"
        return None


def _parts(best_first: dict[str, Reply]) -> Iterator[Part]:
    for place, (peer, review) in enumerate(best_first.items(), 1):
        scores = ", ".join(f"{criterion} {score}" for criterion, score in review["scores"].items())
        yield Part("Ranks", review["errors"], peer, f" in place {place} ({scores})")


def rankings(record: Record) -> dict[str, Reply]:
    """The latest rank round's replies, by seat."""
    entries = [entry for entry in record.entries if entry.kind == "rank"]
    return {entry.seat: entry.reply for entry in entries if entry.round == entries[-1].round}


def standings(record: Record) -> list[Rank]:
    """Each ranked seat's mean place and mean scores, best first."""
    replies = list(rankings(record).values())
    rows = []
    for seat in sorted({seat for reply in replies for seat in reply["ranking"]}):
        judges = [reply for reply in replies if seat in reply["reviews"]]
        reviews = [reply["reviews"][seat] for reply in judges]
        place = _mean([reply["ranking"].index(seat) + 1 for reply in judges])
        scores = {
            name: _mean([review["scores"][name] for review in reviews]) for name in reviews[0]["scores"]
        }
        rows.append(Rank(seat, place, scores, [review["errors"] for review in reviews if review["errors"]]))
    return sorted(rows, key=lambda row: row.mean_rank)


def _agreement(record: Record) -> float | None:
    """How often two seats that ranked the same two answers put them in the same order. None if no two did."""
    above = Counter(pair for reply in rankings(record).values() for pair in combinations(reply["ranking"], 2))
    same = sum(comb(n, 2) for n in above.values())
    opposed = sum(n * above[b, a] for (a, b), n in above.items() if a < b)
    return round(same / (same + opposed), 2) if same + opposed else None


def _mean(numbers: list[int]) -> float:
    return round(sum(numbers) / len(numbers), 2)


KIND = Ranking()
