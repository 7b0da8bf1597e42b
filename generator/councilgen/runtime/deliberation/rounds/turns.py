"""What the rounds share in which a seat reads the record."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from councilgen.runtime.deliberation.anonymity import shuffled
from councilgen.runtime.deliberation.sitting import Sitting, Stage, Turn
from councilgen.runtime.deliberation.views import View
from councilgen.runtime.model import Round
from councilgen.runtime.replies.schema import Reply, Schema


def reading(sitting: Sitting, round: Round, seat: str, peers: Sequence[str], shape: Schema) -> Turn:
    """The turn of a seat that is shown its own replies, these peers' and the items."""
    return Turn(
        seat, round.ask, shape, partial(View(sitting, seat, round.anonymous).record, peers), round.words
    )


def for_every_seat(sitting: Sitting, round: Round, shape: Schema) -> list[Turn]:
    peers = sitting.peers(round)
    return [reading(sitting, round, seat, peers[seat], shape) for seat in sitting.live]


def speeches(
    sitting: Sitting, stage: Stage, round: Round, seats: list[str], turn: Callable[[str], Turn]
) -> Iterator[tuple[str, Reply]]:
    """Each seat with its reply. In a round that goes in turn, a seat is asked once the one before is dealt with."""
    in_turn = round.goes_in_turn(len(sitting.plan.seats))
    for wave in [[seat] for seat in shuffled(seats, sitting.plan.seed, stage.key)] if in_turn else [seats]:
        yield from sitting.hear(stage, map(turn, wave)).items()


def by_key(sitting: Sitting, round: Round, seats: Iterable[str]) -> dict[str, str]:
    """Seats by what a reply calls them, in that order."""
    return dict(sorted((sitting.masks.key(seat, round.anonymous), seat) for seat in seats))
