"""What a review keeps for the next one, in `review.json`, and finding that again."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from councilgen.review.change import Change
from councilgen.review.fingerprints import Anchor
from councilgen.runtime.result.result import Defect, Dissent, Position, Ran
from councilgen.runtime.result.stored import as_data, typed
from councilgen.runtime.store.folder import RUNS, write_atomically
from councilgen.runtime.store.history import all_runs

FORMAT = 1
FILE = "review.json"
_MOST_RECALLED = 20


class Kept(NamedTuple):
    """A row of findings, before any dismissal, with what ties it to the change."""

    row: Defect
    piece: str  # the digest of the piece that it is in, or else of one that was read with it
    files: Sequence[str]  # that piece's file. For a finding outside the change, all that were read with it
    anchors: Mapping[str, Anchor]  # by the id of each member that is on a line
    dissent: Sequence[Dissent] = ()
    is_added: bool = False  # whether the change added its line
    is_reminder: bool = False  # whether the seats are to be told of it, where no checker can look at its line


class Account(NamedTuple):
    """What a review's sittings said beside their findings."""

    ran: Ran = Ran(0, (), "", ())
    positions: Sequence[Position] = ()
    sections: Mapping[str, str] = {}
    rulings: Sequence[Dissent] = ()


class Memory(NamedTuple):
    """All that a later review needs of this one, so that earlier runs can be deleted."""

    format: int
    run: str
    council: str
    lineage: str  # the same for every review of one branch, from one source
    setting: str  # a digest of all but the change that shapes a reply
    pieces: Mapping[str, str]  # their files, by digest
    read: Sequence[str] = ()  # the pieces whose sitting lacked nothing
    findings: Sequence[Kept] = ()
    account: Account = Account()
    is_over: bool = False  # whether it came to its end, and did not stop

    def store(self, run: Path) -> None:
        write_atomically(run / FILE, json.dumps(as_data(self), ensure_ascii=False) + "\n")


def lineage_of(change: Change) -> str:
    return f"{change.source} {change.branch}"


def last_of(earlier: Iterable[Memory], now: Memory, change: Change) -> Memory | None:
    """The newest review of this branch, or else of another that has some of the same change.

    One of an empty change is passed over. With no branch to go by, it must have one of the same files.
    """
    is_named = change.branch and change.source != "diff"
    files = set(now.pieces.values())
    related = [one for one in earlier if is_named or not files.isdisjoint(one.pieces.values())]
    own = (one for one in related if one.lineage == now.lineage and (one.pieces or not now.pieces))
    return next(own, None) or next((one for one in related if one.pieces.keys() & now.pieces), None)


def own_runs(store: Path, change: Change) -> list[Path]:
    """The store's runs, newest first, less those that came with the repository: a change could bring its own GO."""
    folder = store / RUNS.parent
    inside = store.resolve().is_relative_to(root := change.root.resolve())
    name = (store.resolve().relative_to(root) / RUNS.parent).as_posix() if inside else ""
    tracked = [path.casefold() for path in change.tracked_under(name)] if inside else []
    if not (store / RUNS).is_dir() or {name.casefold(), f"{name.casefold()}/{RUNS.name}"} & {*tracked}:
        return []
    theirs = {part for path in tracked for part in path.split("/")}
    return [run for run in reversed(all_runs(folder.parent)) if run.name.casefold() not in theirs]


def recall(runs: Sequence[Path], council: str, lineage: str) -> list[Memory]:
    """A council's latest reviews, newest first, with the last of this lineage however old it is.

    A damaged record is passed over.
    """
    found: list[Memory] = []
    for run in runs:
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            data = json.loads((run / FILE).read_bytes())
            is_wanted = len(found) < _MOST_RECALLED or data["lineage"] == lineage
            if (data["format"], data["council"]) == (FORMAT, council) and is_wanted:
                found.append(typed(data, Memory))
        if len(found) >= _MOST_RECALLED and any(
            one.lineage == lineage and one.pieces and one.is_over for one in found
        ):
            break
    return found
