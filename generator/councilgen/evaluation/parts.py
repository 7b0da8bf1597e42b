"""For a council's author: what each seat and each round added."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from councilgen.evaluation.case import BLOCKED, GO
from councilgen.evaluation.report import Round, Seat
from councilgen.evaluation.trial import Standing, Trial
from councilgen.evaluation.usage import charges_of

POOLING = "pooling"  # from a majority of rulings, to one seat's finding being enough


def seats_of(trials: Sequence[Trial]) -> dict[str, Seat]:
    ids = sorted({seat for trial in trials for seat in trial.seats})
    return {id: _seat(id, [trial for trial in trials if id in trial.seats]) for id in ids}


def _seat(id: str, trials: Sequence[Trial]) -> Seat:
    right = [trial for trial in trials if trial.seats[id].is_right(trial.case)]
    clean = [trial for trial in trials if trial.case.gate == GO]
    return Seat(
        correct=len(right),
        of=len(trials),
        alone_right=[t.case.id for t in right if sum(one.is_right(t.case) for one in t.seats.values()) == 1],
        found=sum(len(trial.seats[id].found(trial.case)) for trial in trials),
        expected=sum(len(trial.case.defects) for trial in trials),
        alone_found=[place for trial in trials for place in _alone_found(id, trial)],
        false_blocks=sum(trial.seats[id].ruling == BLOCKED for trial in clean),
        clean=len(clean),
    )


def _alone_found(id: str, trial: Trial) -> Iterator[str]:
    case = trial.case
    by_others = (answer.found(case) for seat, answer in trial.seats.items() if seat != id)
    for nth in sorted(trial.seats[id].found(case).difference(*by_others)):
        file, lines = case.defects[nth][0]
        yield f"{case.id} {file}" + (f":{lines.start}" if lines else "")


def rounds_of(trials: Sequence[Trial]) -> list[Round]:
    """The rounds of the sittings that are over, in the order in which they are held."""
    steps = defaultdict(list)
    for trial in trials:
        for nth, (name, before, after, calls) in enumerate(_steps(trial)):
            steps[name].append((nth, trial.case, before.answer, after.answer, calls))
    return [
        Round(
            name=name,
            held=len(each),
            calls=sum(calls for *_, calls in each),
            made_right=[case.id for _, case, was, now, _ in each if now.is_right(case) > was.is_right(case)],
            made_wrong=[case.id for _, case, was, now, _ in each if now.is_right(case) < was.is_right(case)],
            findings_lost=[case.id for _, case, was, now, _ in each if was.found(case) - now.found(case)],
        )
        for name, each in sorted(steps.items(), key=lambda step: max(nth for nth, *_ in step[1]))
    ]


def _steps(trial: Trial) -> Iterator[tuple[str, Standing, Standing, int]]:
    """Each move from one standing to the next, with its name and its calls."""
    if not (trial.final and trial.vote and trial.standings):
        return
    blind = trial.standings[0]
    if trial.case.is_review:
        yield POOLING, trial.vote, blind, 0
    elif trial.vote.answer != blind.answer:
        yield "count", trial.vote, blind, 0
    for before, after in pairwise(trial.standings):
        heard = after.heard[len(before.heard) :]
        # A round is numbered from the second of its kind. Only a vote's number tells a reader anything.
        names = (one.round if one.round.startswith("ballot") else one.round.split()[0] for one in heard)
        yield " + ".join(dict.fromkeys(names)), before, after, len(charges_of(heard))
