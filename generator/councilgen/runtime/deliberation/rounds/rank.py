"""`rank`: each seat scores and orders its peers' answers, never its own."""

from __future__ import annotations

from collections import Counter
from functools import partial
from itertools import combinations
from math import comb
from typing import Any

from councilgen.runtime.deliberation import shapes
from councilgen.runtime.deliberation.record import Entry, Record
from councilgen.runtime.deliberation.sitting import Sitting, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Round
from councilgen.runtime.replies.reader import Reply


def hold(sitting: Sitting, round: Round) -> None:
    stage, peers = sitting.stage("rank"), sitting.peers(round)
    seats = {sitting.masks.key(seat, round.anonymous): seat for seat in sitting.live}

    def turn(seat: str) -> Turn:
        shape = shapes.rank(round, sorted(key for key, peer in seats.items() if peer in peers[seat]))
        material = partial(View(sitting, seat, round.anonymous).positions, peers[seat])
        return Turn(seat, round.ask, shape, material, round.words)

    for seat, reply in sitting.hear(stage, map(turn, sitting.live)).items():
        reviews = dict(sorted((seats[key], review) for key, review in reply["reviews"].items()))
        ranking = [seats[key] for key in reply["ranking"]]
        sitting.record.entries.append(
            Entry(stage.name, "rank", seat, {"reviews": reviews, "ranking": ranking})
        )


def rankings(record: Record) -> dict[str, Reply]:
    """The latest rank round's replies, by seat."""
    entries = [entry for entry in record.entries if entry.kind == "rank"]
    return {entry.seat: entry.reply for entry in entries if entry.round == entries[-1].round}


def standings(record: Record) -> list[dict[str, Any]]:
    """Each ranked seat's mean place and mean scores, best first."""
    replies = list(rankings(record).values())
    rows = []
    for seat in sorted({seat for reply in replies for seat in reply["ranking"]}):
        judges = [reply for reply in replies if seat in reply["reviews"]]
        reviews = [reply["reviews"][seat] for reply in judges]
        rows.append(
            {
                "seat": seat,
                "mean_rank": _mean([reply["ranking"].index(seat) + 1 for reply in judges]),
                "scores": {
                    name: _mean([review["scores"][name] for review in reviews])
                    for name in reviews[0]["scores"]
                },
                "errors": [review["errors"] for review in reviews if review["errors"]],
            }
        )
    return sorted(rows, key=lambda row: row["mean_rank"])


def agreement(record: Record) -> float | None:
    """How often two seats that ranked the same two answers put them in the same order. None if no two did."""
    above = Counter(pair for reply in rankings(record).values() for pair in combinations(reply["ranking"], 2))
    same = sum(comb(n, 2) for n in above.values())
    opposed = sum(n * above[b, a] for (a, b), n in above.items() if a < b)
    return round(same / (same + opposed), 2) if same + opposed else None


def _mean(numbers: list[int]) -> float:
    return round(sum(numbers) / len(numbers), 2)
