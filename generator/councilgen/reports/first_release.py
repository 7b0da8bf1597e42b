"""The turns of a run of the first release, whose result holds none.

They are read from `replies/` and not replayed, since today's referee would ask some of them again.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from councilgen.runtime.deliberation.anonymity import Masks
from councilgen.runtime.replies.fitting import Misfit
from councilgen.runtime.replies.scanning import objects
from councilgen.runtime.result.result import Result, Said
from councilgen.runtime.store.folder import RunFolder, read_reply

_NAME = re.compile(r"(\d+)-([a-z]+)\.([^.]+)((?:\.retry|\.again)?)\.txt")
_TRIES = ("", ".retry", ".again")


def with_turns(result: Result, folder: RunFolder) -> Result:
    """The result with its turns, and with the key to the labels by which they speak of peers."""
    labels = result.labels or Masks(folder.charter.council, folder.mode, folder.plan).seats_by_label()
    return result._replace(turns=list(_turns(folder.path / "replies")), labels=labels)


def _turns(replies: Path) -> Iterator[Said]:
    stages: dict[tuple[int, str], dict[str, list[str]]] = {}
    names = filter(None, (_NAME.fullmatch(path.name) for path in replies.glob("*.txt")))
    for name in sorted(names, key=lambda name: (int(name[1]), name[3], _TRIES.index(name[4]))):
        with (replies / name[0]).open("rb") as file:
            stages.setdefault((int(name[1]), name[2]), {}).setdefault(name[3], []).append(read_reply(file))
    held: Counter[str] = Counter()
    for (_, kind), seats in stages.items():
        held[kind] += 1
        round = f"{kind} {held[kind]}" if held[kind] > 1 else kind
        yield from (Said(round, seat, _reply(tries)) for seat, tries in seats.items())


def _reply(tries: list[str]) -> dict[str, Any]:
    """The longest object in the last try that has one, or else that try's text."""
    for text in reversed(tries):
        with suppress(Misfit):
            if found := [one for one in objects(text, frozenset()) if isinstance(one.value, dict)]:
                return dict(max(found, key=lambda one: one.end - one.start).value)
    return {"text": tries[-1]}
