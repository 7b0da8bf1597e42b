"""A file's parsed hunks, in the form that a model is shown."""

import re
from collections.abc import Sequence

from unidiff import patch

from councilgen.review.change import ChangedFile, Hunk
from councilgen.review.reading.git import from_path
from councilgen.review.reading.headers import Header
from councilgen.review.reading.texts import decode, is_binary, printable, without_cr

_LONGEST_HEADING = 200


def changed_file(
    header: Header, parsed: Sequence[patch.Hunk], lines: bytearray, was_binary: bool
) -> ChangedFile:
    """`lines` has the text of the `parsed` hunks, each under its `@@` line."""
    hunks, notes = [], header.notes()
    notes += ["was binary"] * was_binary + ["its content is not in the diff"] * header.is_binary
    for hunk, body in zip(parsed, re.split(rb"(?m)^@@ .*\n", lines)[1:], strict=True):
        body = body[: len(body) - sum(not line.line_type for line in hunk)]  # less the blank lines after it
        body = re.sub(rb"(?m)^(?=\r?\n)", b" ", body)  # an editor may have trimmed the space
        text, remarks = _tidied(decode(body).removesuffix("\n"))
        heading = decode(from_path(hunk.section_header)).strip()[:_LONGEST_HEADING]
        hunks.append(Hunk(max(1, hunk.target_start + (not hunk.target_length)), heading, text))
        notes += remarks
    added, removed = (
        sum(hunk.added for hunk in parsed),
        0 if was_binary else sum(hunk.removed for hunk in parsed),
    )
    return ChangedFile(printable(header.path), ", ".join(dict.fromkeys(notes)), hunks, added, removed)


def shows_binary(file: ChangedFile) -> bool:
    """Whether a diff that was made with `--text` shows all of a binary file."""
    is_whole = file.note.startswith(("new file", "deleted file"))
    return is_whole and any(is_binary(hunk.text[:20_000].replace("␀", "\0").encode()) for hunk in file.hunks)


def _tidied(text: str) -> tuple[str, list[str]]:
    """A hunk's lines without what only tells how they end, and notes on that."""
    notes = []
    if "\n\\" in text:
        sides = set(re.findall(r"^(.).*\n\\", text, re.MULTILINE))
        if sides == {"-"} and "\n+" in text:
            notes.append("line feed added at the end")
        elif sides == {"+"} and re.search("^-", text, re.MULTILINE):
            notes.append("line feed removed at the end")
        text = re.sub(r"\n\\.*", "", text)
    bare = without_cr(text)
    if bare != text and _side(bare, "+") == _side(bare, "-") and _side(text, "+") != _side(text, "-"):
        return text, [*notes, "line ends changed"]
    return bare, notes


def _side(text: str, other: str) -> str:
    """A hunk's text before or after the change: all but the lines that have the other side's mark."""
    return re.sub(rf"^[{other}].*\n|^.", "", text + "\n", flags=re.MULTILINE)
