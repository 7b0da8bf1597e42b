"""The kinds of round: a module each, and one table."""

from councilgen.runtime.deliberation.kinds import RoundKind, Subject
from councilgen.runtime.deliberation.rounds import (
    ballot,
    collate,
    critique,
    defend,
    position,
    propose,
    rank,
    restate,
    verify,
)
from councilgen.runtime.model import Kind, Mode, Round

KINDS: dict[Kind, RoundKind] = {
    "restate": restate.Restate(),
    "position": position.Blind(),
    "collate": collate.Collate(),
    "critique": critique.Critique(),
    "defend": defend.Defend(),
    "propose": propose.Propose(),
    "verify": verify.Verify(),
    "rank": rank.Ranking(),
    "ballot": ballot.Ballot(),
}


def kind_of(subject: Subject, round: Round) -> RoundKind:
    """The round's kind, as this subject holds it."""
    general = KINDS[round.kind]
    return next((own for own in subject.own_rounds if isinstance(own, type(general))), general)


def least_seats(mode: Mode) -> int:
    return max(KINDS[kind].least_seats for kind in mode.kinds)
