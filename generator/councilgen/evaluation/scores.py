"""Scoring the arms, and comparing them case by case."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from councilgen.evaluation import intervals, usage
from councilgen.evaluation.answers import Answer
from councilgen.evaluation.case import BLOCKED, GO, Case
from councilgen.evaluation.report import Arm, Difference, Finding, Reviews, Try
from councilgen.evaluation.trial import Standing, Trial


class Attempt(NamedTuple):
    """An arm's part of a trial. It has no standing if a call failed, or was not made."""

    trial: Trial
    standing: Standing | None

    def as_try(self) -> Try:
        case, failure = self.trial.case, self.trial.failure
        if not self.standing:
            return Try("failed", reason=failure) if failure else Try("unfinished")
        answer = self.standing.answer
        findings = [
            Finding(f.seat, f.file, f.line, f.severity, f.defect, any(map(f.finds, case.defects)))
            for f in answer.findings
        ]
        if answer.is_right(case):
            return Try("right", answer.ruling, findings=findings)
        is_undecided = (case.choice or case.gate) and not answer.ruling
        return Try("undecided" if is_undecided else "wrong", answer.ruling, findings=findings)


def score_arm(title: str, attempts: Sequence[Attempt], repeats: int) -> Arm:
    answered = [(trial.case, standing) for trial, standing in attempts if standing]
    results = [attempt.as_try().result for attempt in attempts]
    charges = [charge for _, standing in answered for charge in usage.charges_of(standing.heard)]
    shares = _shares(attempts)
    score = _mean(shares.values())
    by_repeat = ([one for one in attempts if one.trial.repeat == nth] for nth in range(repeats))
    reviews = [(case, standing.answer) for case, standing in answered if case.is_review]
    return Arm(
        **vars(usage.usage_of(charges)),
        title=title,
        models=sorted({charge.model or charge.route for charge in charges}),
        correct=results.count("right"),
        of=len(answered),
        score=score,
        interval=None if score is None else intervals.wilson(score, len(shares)),
        undecided=results.count("undecided"),
        failed=results.count("failed"),
        unfinished=results.count("unfinished"),
        median=usage.typical([standing.heard for _, standing in answered]) if answered else None,
        reviews=_reviews(reviews) if reviews else None,
        repeats=[_mean(_shares(some).values()) for some in by_repeat] if repeats > 1 else [],
        unsteady=[id for id, share in shares.items() if 0 < share < 1],
    )


def difference(arm: str, ours: Sequence[Attempt], other: str, theirs: Sequence[Attempt]) -> Difference | None:
    """How one arm stands to another, or None if no case has an answer from both."""
    our_shares, their_shares = _shares(ours), _shares(theirs)
    gains = [share - their_shares[id] for id, share in our_shares.items() if id in their_shares]
    if not gains:
        return None
    wins, losses = sum(gain > 0 for gain in gains), sum(gain < 0 for gain in gains)
    return Difference(
        arm, other, len(gains), wins, losses, float(sum(gains) / len(gains)), *intervals.compare(gains)
    )


def _shares(attempts: Iterable[Attempt]) -> dict[str, Fraction]:
    """For each case that has an answer, the share of its answers that are right."""
    marks = defaultdict(list)
    for trial, standing in attempts:
        if standing:
            marks[trial.case.id].append(standing.answer.is_right(trial.case))
    return {id: Fraction(sum(each), len(each)) for id, each in marks.items()}


def _mean(shares: Iterable[Fraction]) -> float | None:
    each = list(shares)
    return float(sum(each) / len(each)) if each else None


def _reviews(answered: Sequence[tuple[Case, Answer]]) -> Reviews:
    clean = [answer for case, answer in answered if case.gate == GO]
    faulty = [(case, answer) for case, answer in answered if case.gate == BLOCKED]
    return Reviews(
        found=sum(len(answer.found(case)) for case, answer in answered),
        expected=sum(len(case.defects) for case, _ in answered),
        other_findings=sum(
            len({(f.file, f.line) for f in answer.findings if not any(map(f.finds, case.defects))})
            for case, answer in answered
        ),
        false_blocks=sum(answer.ruling == BLOCKED for answer in clean),
        clean=len(clean),
        false_passes=sum(answer.ruling == GO for _, answer in faulty),
        blocked_elsewhere=sum(_blocks_elsewhere(case, answer) for case, answer in faulty),
        faulty=len(faulty),
    )


def _blocks_elsewhere(case: Case, answer: Answer) -> bool:
    blocking = Answer(findings=tuple(finding for finding in answer.findings if finding.blocks))
    return answer.ruling == BLOCKED and bool(case.defects) and not blocking.found(case)
