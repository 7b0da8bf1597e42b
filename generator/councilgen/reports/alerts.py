"""A result's standing findings and its doubts in plain text, for the formats that other programs read."""

import posixpath
import re
from typing import Literal, NamedTuple

from councilgen.reports.characters import harmless
from councilgen.runtime.result.answer import standing
from councilgen.runtime.result.firmness import doubt_in_words
from councilgen.runtime.result.markdown import place
from councilgen.runtime.result.result import Defect, Doubt
from councilgen.runtime.result.teller import Teller, clip

Level = Literal["error", "warning", "note"]

_MOST_WORDS = 120
_LAST_LINE = 2**31 - 1  # readers hold a line's number in 32 bits
_OUTSIDE = re.compile(r"/|~/|\.\.?(/|$)|[A-Za-z][\w+.-]*:/")  # the last is a drive or a URL


class Alert(NamedTuple):
    finding: Defect
    level: Level
    title: str
    lines: list[str]  # the defect, how it stands, and any fix
    path: str  # from the project's root. Empty if the finding cites no file inside it
    line: int  # 0 if it cites none


def alerts(tell: Teller) -> list[Alert]:
    """An alert for each finding that stands, in the verdict's order, which is worst first."""
    return [_alert(tell, finding) for finding in standing(tell.result)]


def doubts(tell: Teller) -> list[str]:
    """A line for each doubt, with its remedy. An undecided sitting has one at least."""
    lines = [_doubt(tell, doubt) for doubt in tell.result.doubts]
    return lines or ([tell.words("title.undecided")] if tell.result.outcome == "undecided" else [])


def one_line(text: str) -> str:
    """The text with no line break of any kind, and no character that could drive a terminal."""
    return harmless(" ".join(text.splitlines()))


def _alert(tell: Teller, finding: Defect) -> Alert:
    words, review, path = tell.words, tell.result.review, _inside(finding.file)
    title = one_line(f"{finding.id} {finding.severity}")
    marks = [tell.word(finding.status), *([words("finding.blocks")] if finding.blocks else [])]
    if review and review.earlier:
        marks.append(words("finding.still" if finding.is_earlier else "finding.new"))
    about = [words.listing(marks), words.listing(map(tell.label, finding.raised_by)), finding.fingerprint]
    cited = place(finding.file, finding.line) if finding.file else finding.evidence
    lines = [
        clip(tell.named(finding.defect), _MOST_WORDS),
        "" if path else clip(cited, _MOST_WORDS),
        finding.fix and words("pair", name=words("finding.fix"), text=clip(finding.fix, _MOST_WORDS)),
        words("aside", text=title, aside=words("join.clauses").join(filter(None, about))),
    ]
    line = finding.line if path and 0 < finding.line <= _LAST_LINE else 0
    return Alert(finding, _level(tell, finding), title, list(filter(None, map(one_line, lines))), path, line)


def _level(tell: Teller, finding: Defect) -> Level:
    """Severities are the author's own words, so the level follows from what the checks made of a finding."""
    if finding.blocks:
        return "error"
    may_block = any(doubt.subject == finding.id for doubt in tell.result.doubts)
    return "warning" if may_block or finding.status == "confirmed" else "note"


def _inside(file: str) -> str:
    """A cited file's path with forward slashes, or nothing if it leads out of the project."""
    path = posixpath.normpath(file.replace("\\", "/"))
    return "" if _OUTSIDE.match(path) else path


def _doubt(tell: Teller, doubt: Doubt) -> str:
    reason, remedy = doubt_in_words(tell, doubt)
    return one_line(tell.words.sentences([clip(reason, _MOST_WORDS), remedy]))
