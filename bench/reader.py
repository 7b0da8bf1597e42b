"""How the time to read a reply grows with its length, on the most awkward texts that we know."""

import timeit
from contextlib import suppress
from functools import partial
from pathlib import Path

from bench.tables import Figure, Table
from councilgen.runtime.deliberation import shapes
from councilgen.runtime.replies.fitting import Misfit
from councilgen.runtime.replies.reader import LONGEST_REPLY, read_reply

# Each is repeated to fill a text.
AWKWARD_UNITS = (
    *("{", '{"', "{'", '"', "[", " ", "\\", "/*", "//", ", ", "a", "1"),
    *('{"a":', '{"a":[', '{"a":"', '{"a":1}', '"a":1,', '"{\\"', "{a:", "{'a':\"", '{"position":"x",'),
    *("<think>", "</think>", "a\\n", "a\\t.py", "\\u12", '{"position":"x"}'),
)
_FRAMES = (("", ""), ('{"position": "', '"}'), ('{"position": [', "]}"), ('{"position": "x", ', "}"))


def measure(folder: Path) -> Table:
    short, long = (max(_seconds(length)) for length in (LONGEST_REPLY // 4, LONGEST_REPLY))
    return Table(
        ["Reading a reply", "Time", "Over a quarter of the length"],
        [
            [
                f"The slowest of {len(AWKWARD_UNITS) * len(_FRAMES)} texts of {LONGEST_REPLY:,} characters",
                Figure(1000 * long, " ms"),
                Figure(long / short, "×", 6, decimals=1),
            ]
        ],
    )


def _seconds(length: int) -> list[float]:
    texts = (
        start + unit * ((length - 30) // len(unit)) + end for unit in AWKWARD_UNITS for start, end in _FRAMES
    )
    return [sorted(timeit.repeat(partial(_read, text), number=1, repeat=3))[1] for text in texts]


def _read(text: str) -> None:
    with suppress(Misfit):
        read_reply(text, shapes.ruling())
