"""The parts of a verdict that only `councilgen review` has: what was read, and what became of earlier findings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import get_args

from councilgen.runtime.result.answer import standing
from councilgen.runtime.result.bill import whole
from councilgen.runtime.result.inert import code
from councilgen.runtime.result.markdown import bullets, place
from councilgen.runtime.result.result import Exclusion, Retired, Reviewed
from councilgen.runtime.result.teller import Teller

_MOST_NAMED = 12  # files or findings in one list. The full report has the rest
_RETIRED_WORDS = 25


def what_was_read(tell: Teller, review: Reviewed) -> str:
    words = tell.words
    source = words(f"review.{review.source}", base=code(review.base))
    size = words(
        "review.size",
        n=len(review.files),
        added=whole(review.added, words),
        removed=whole(review.removed, words),
    )
    return words("pair", name=source, text=size)


def sections(tell: Teller, review: Reviewed) -> Iterator[tuple[str, list[str]]]:
    yield "What Changed", _since(tell, review) if review.earlier else []
    yield "Dismissed", _retired(tell, review.dismissed)
    lists = {why: [one.file for one in review.left_out if one.why == why] for why in get_args(Exclusion)}
    lists = {"unread": list(review.unread), **lists, "untracked": list(review.untracked)}
    yield "Not Reviewed", bullets(_files(tell, kind, files) for kind, files in lists.items() if files)


def _since(tell: Teller, review: Reviewed) -> list[str]:
    words, stand = tell.words, standing(tell.result)
    still = sum(finding.is_earlier for finding in stand)
    counts = words("change.findings", gone=len(review.gone), still=still, new=len(stand) - still)
    lines = [words("review.earlier", run=code(review.earlier)), counts * bool(stand or review.gone)]
    return [words.sentences(lines), *_retired(tell, review.gone, f"*{words('finding.gone')}* ")]


def _retired(tell: Teller, findings: Sequence[Retired], mark: str = "") -> list[str]:
    def line(one: Retired) -> str:
        name = f"{mark}**{tell.line(one.severity)}** {code(place(one.file, one.line))}".rstrip()
        head = tell.words("pair", name=name, text=tell.line(one.defect, _RETIRED_WORDS))
        reason = tell.words("review.reason", text=tell.line(one.reason, _RETIRED_WORDS))
        return f"{head}\n  - {reason}" if one.reason else head

    return bullets(_first(tell, list(map(line, findings))))


def _files(tell: Teller, kind: str, files: Sequence[str]) -> str:
    names = tell.words.listing(_first(tell, list(map(code, files))))
    return tell.words("pair", name=tell.words(f"review.files.{kind}"), text=names)


def _first(tell: Teller, texts: list[str]) -> list[str]:
    if tell.full or len(texts) <= _MOST_NAMED:
        return texts
    return [*texts[:_MOST_NAMED], tell.words("asked.more", n=len(texts) - _MOST_NAMED)]
