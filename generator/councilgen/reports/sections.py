"""A verdict's sections, for a report that tells some of their parts in its own way."""

from collections.abc import Sequence
from typing import NamedTuple

from councilgen.runtime.result import verdict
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
