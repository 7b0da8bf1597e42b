"""A verdict's blocks, for a report that tells some of them in its own way."""

from collections.abc import Sequence
from typing import NamedTuple

from councilgen.runtime.result import verdict
from councilgen.runtime.result.answer import ended
from councilgen.runtime.result.markdown import bullets
from councilgen.runtime.result.teller import Teller


class Section(NamedTuple):
    """A heading and its blocks, as Markdown."""

    title: str
    blocks: Sequence[str]
    had_part: bool  # whether the part that was taken out stood at its end


def sections_without(tell: Teller, part: Sequence[str]) -> list[Section]:
    """The verdict's sections, less the blocks of one part. A section that held nothing else has no blocks."""
    sections = []
    for title, blocks in verdict.sections(tell):
        had_part = bool(part) and blocks[-len(part) :] == part
        sections.append(Section(title, blocks[: -len(part)] if had_part else blocks, had_part))
    return sections


def conditions_listed(tell: Teller, blocks: Sequence[str]) -> list[str]:
    """The blocks, with the seats' conditions as a list where the verdict runs them into a paragraph."""
    lines = [
        tell.words("pair", name=f"*{tell.seat(seat)}*", text=ended(tell, tell.line(text)))
        for seat, text in tell.result.conditions or ()
    ]
    listed = []
    for block in blocks:
        before, found, after = block.partition(tell.words.sentences(lines)) if lines else (block, "", "")
        listed += [before.strip(), *bullets(lines), after.strip()] if found else [block]
    return listed
