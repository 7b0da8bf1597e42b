"""Who sits, when the request names nobody: the panel and the expert whose topics share most with the question."""

from collections.abc import Sequence

from councilgen.runtime.catalogue import Phrase
from councilgen.runtime.deliberation.words import stems
from councilgen.runtime.model import Council, Mode, Panel


def named_panels(council: Council, mode: Mode) -> dict[str, Panel]:
    """The panels of a mode, by each name that a user may give. A pair has two, since it holds both ways."""
    pairs = council.benches(mode) if mode.pick == "pair" else ()
    everyone = Panel("all", tuple(seat.id for seat in council.seats))
    named = {panel.id: panel for panel in (*pairs, everyone, *council.panels)}
    return {**named, **{"/".join(reversed(pair.seats)): pair for pair in pairs}}


def best_bench(council: Council, mode: Mode, question: str) -> tuple[Panel, str]:
    """The panel that fits the question best, and why if there was a choice. A tie goes to the first."""
    benches = council.benches(mode)
    best = max(benches, key=lambda panel: _fit(council, panel, question))
    if len(benches) == 1:
        return best, ""
    code = "note.choice.words" if any(_fit(council, best, question)) else "note.choice.first"
    return best, Phrase(code, panel=best.id, members=", ".join(best.seats))


def is_open(council: Council, mode: Mode, question: str) -> bool:
    """Whether there are panels to choose from, and the question's words point to none."""
    benches = council.benches(mode)
    return len(benches) > 1 and not any(any(_fit(council, panel, question)) for panel in benches)


def best_expert(council: Council, seats: Sequence[str], question: str) -> str:
    """The one seat whose topics fit best, or none."""
    asked = stems(question)
    scores = {seat: _expertise(council, seat, asked) for seat in seats}
    best = [seat for seat, score in scores.items() if score == max(scores.values())]
    return best[0] if len(best) == 1 else ""


def _fit(council: Council, panel: Panel, question: str) -> tuple[int, int]:
    asked = stems(question)
    by_seats = sum(_expertise(council, seat, asked) for seat in panel.seats)
    return len(asked & stems(f"{panel.id} {panel.use_for}")), by_seats


def _expertise(council: Council, seat: str, asked: frozenset[str]) -> int:
    return sum(bool(words) and words <= asked for words in map(stems, council.member(seat).topics))
