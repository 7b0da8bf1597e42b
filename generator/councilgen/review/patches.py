"""Reading a diff as a stream, file by file, so that only the hunks to be reviewed are ever held."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import IO

import unidiff

from councilgen.review import purpose
from councilgen.review.change import ChangedFile, Hunk
from councilgen.review.git import SUBMODULE, to_path
from councilgen.review.headers import FIELD, Header, git_header, plain_header
from councilgen.review.settings import SETTINGS
from councilgen.review.texts import decode, is_binary, printable, without_cr
from councilgen.runtime.errors import RequestError

MOST_BYTES = 20_000_000
MOST_LINES = 1_000_000

_LONGEST_HEADING = 200
_MAIL = re.compile(rb"From [0-9a-f]{40,64} ")
_BINARY = re.compile(rb"Binary files (.{1,4096}) and (.{1,4096}) differ\r?\n")
_SUBMODULE = re.compile(rb"Submodule (.{1,4096}) ([0-9a-f]{4,64}\.\.\.?[0-9a-f]{4,64})[ :]")
_SIGNATURE = re.compile(rb"-- ?\r?\n")
# Lines that tell of a change which the diff does not show in a form that can be read.
_UNREADABLE = {
    rb"\x1b\[": "it is coloured; make it with --no-color",
    rb"diff --(cc|combined) |@@@ |\* Unmerged path ": "it is of a merge; make it against one parent",
    rb"Only in .*: ": "it names a file that it does not show; make it with `diff -ruN`",
    rb"(Files|Symbolic links) .* differ\s*$|File .* is a ": "it names a change that it does not show",
    rb"\*{15}\s*$|\d+(,\d+)?[acd]\d+(,\d+)?\s*$": "it is not a unified diff; make it with `diff -u`",
    rb"@@ -": "this hunk follows no file's header",
}
_IS_UNREADABLE = re.compile(b"|".join(_UNREADABLE))


class Tally:
    """The size of the diff that is to be reviewed, by file."""

    def __init__(self) -> None:
        self.expected: Counter[str] = Counter()  # the least bytes that files yet to be read will take
        self.bytes = self.lines = 0
        self._read: Counter[str] = Counter()

    def add(self, path: str, size: int, lines: int) -> None:
        self._read[path] += size
        self.bytes += size
        self.lines += lines
        if self.bytes > MOST_BYTES or self.lines > MOST_LINES:
            raise self.refusal()

    def refusal(self) -> RequestError:
        largest = (self._read | self.expected).most_common(5)
        files = ", ".join(f"{printable(path)} ({size:,} bytes or more)" for path, size in largest)
        return RequestError(
            f"the change is over the limit of {MOST_BYTES // 10**6} MB or {MOST_LINES:,} lines of diff. Its largest "
            f"files so far are {files}. Leave some out with `exclude` in {SETTINGS}, or review it in steps"
        )


class DiffReader:
    """Gives each file's header in turn. After each, call `file` or `skip`."""

    def __init__(self, stream: IO[bytes], name: str, tally: Tally) -> None:
        self.messages: list[str] = []  # of the mails that the diff came in
        self._stream = stream
        self._name = name
        self._tally = tally
        self._number = 0
        self._line = b""  # the next one to be read. Empty at the end
        self._advance()

    def headers(self) -> Iterator[Header]:
        has_text = has_files = False
        while self._line:
            has_text = has_text or not self._line.isspace()
            if header := self._header():
                if not header.path or header.has_hunks != self._line.startswith(b"@@ -"):
                    raise self._refusal("a file's header is not followed by its hunks, so it may be cut off")
                has_files = True
                yield header
        if has_text and not has_files:
            raise RequestError(f"{self._name} holds no diff; make one with `git diff` or `diff -u`")

    def file(self, header: Header, *, was_binary: bool = False) -> ChangedFile:
        """The file with its hunks. Of one that was binary, only the new lines are kept."""
        hunks, notes, added, removed = [], header.notes(), 0, 0
        notes += ["was binary"] * was_binary + ["its content is not in the diff"] * header.is_binary
        self._tally.add(header.path, len(header.path), 1)
        for counts, body in self._hunks(header.path, b"+ " if was_binary else b"+- \\"):
            text, remarks = _tidied(decode(body).removesuffix("\n"))
            start = max(1, counts.target_start + (not counts.target_length))
            hunks.append(Hunk(start, counts.section_header.strip()[:_LONGEST_HEADING], text))
            notes += remarks
            added += counts.added
            removed += 0 if was_binary else counts.removed
        return ChangedFile(printable(header.path), ", ".join(dict.fromkeys(notes)), hunks, added, removed)

    def skip(self, header: Header) -> None:
        for _ in self._hunks(header.path, b""):
            pass

    def _header(self) -> Header | None:
        """Read one file's header, or else whatever stands between files."""
        if _IS_UNREADABLE.match(self._line):
            raise self._refusal(
                next(why for start, why in _UNREADABLE.items() if re.match(start, self._line))
            )
        line = self._advance()
        if line.startswith(b"diff --git "):
            return self._git_header(_rest(line, b"diff --git "))
        if line.startswith(b"--- ") and self._line.startswith(b"+++ "):
            return plain_header(_rest(line, b"--- "), _rest(self._advance(), b"+++ "))
        if line.startswith(b"--- ") and (not self._line or self._line.startswith(b"+")):
            raise self._refusal("it is cut off in a file's header")
        if found := _BINARY.fullmatch(line):
            return plain_header(found[1], found[2], is_binary=True)
        if found := _SUBMODULE.match(line):
            while self._line.startswith(b"  "):  # its commits' subjects
                self._advance()
            path = to_path(found[1])
            return Header(path, path, SUBMODULE, SUBMODULE, has_hunks=False)
        if _MAIL.match(line):
            self._mail()
        return None

    def _git_header(self, names: bytes) -> Header:
        fields, sides = {}, []
        while found := FIELD.fullmatch(self._line):
            fields[found[1]] = found[2]
            self._advance()
        is_binary = self._line.startswith((b"Binary files ", b"GIT binary patch"))
        if is_binary:
            self._advance()
        elif self._line.startswith(b"--- "):
            sides = [_rest(self._advance(), b"--- "), _rest(self._advance(), b"+++ ")]
        return git_header(names, fields, sides, is_binary)

    def _mail(self) -> None:
        mail = bytearray()
        while self._line and self._line.rstrip() != b"---" and not self._line.startswith(b"diff --git "):
            if _MAIL.match(self._line):  # this one was a cover letter
                break
            mail += self._advance()[: max(0, purpose.LONGEST_MAIL - len(mail))]
        if re.search(rb"(?im)^Content-Transfer-Encoding: (quoted-printable|base64)", mail):
            raise self._refusal("it is an encoded mail; apply it with `git am`, and review the branch")
        self.messages.append(purpose.of_mail(bytes(mail)))

    def _hunks(self, path: str, kept: bytes) -> Iterator[tuple[unidiff.Hunk, bytearray]]:
        """Each hunk's numbers, and its lines that begin with one of the marks in `kept`."""
        while self._line.startswith(b"@@ -"):
            header, body = self._advance(), bytearray()
            try:
                counts = _OneHunk(decode(header), self._marks(path, kept, body, header.endswith(b"\r\n")))[0][
                    0
                ]
            except (unidiff.UnidiffParseError, IndexError, ValueError):
                raise self._refusal("a hunk does not match its `@@` line, so it may be cut off") from None
            if not counts.added + counts.removed:
                raise self._refusal("a hunk changes no line; make the diff without --word-diff")
            if self._line.startswith(b"\\"):
                body += self._advance() * (b"\\" in kept)
            while self._line in (b"\n", b"\r\n"):
                self._advance()
            if kept:
                self._tally.add(path, len(body), body.count(b"\n"))
            yield counts, body
            if self._line.startswith((b"+", b"-", b" ")) and not self._ends_hunks():
                raise self._refusal("a hunk has more lines than its `@@` line says")

    def _ends_hunks(self) -> bool:
        return self._line.startswith(b"--- ") or bool(_SIGNATURE.fullmatch(self._line))

    def _marks(self, path: str, kept: bytes, body: bytearray, has_crlf: bool) -> Iterator[str]:
        """Each next line's first character, while the lines to be kept go into `body`."""
        room, lines = MOST_BYTES - self._tally.bytes, MOST_LINES - self._tally.lines
        while line := self._advance():
            if has_crlf and line.endswith(b"\r\n"):  # the diff itself was saved so
                line = line[:-2] + b"\n"
            if line[0] in b"\r\n":  # an editor has trimmed the space
                line = b" " + line
            if line[0] in kept:
                body += line
                lines -= 1
                if len(body) > room or lines < 0:
                    self._tally.add(path, len(body), body.count(b"\n"))
            yield chr(line[0])

    def _advance(self) -> bytes:
        """Take the next line. One that is over the limit by itself is cut short."""
        line, self._line = self._line, self._stream.readline(MOST_BYTES + 1)
        self._number += 1
        if self._line[-1:] not in b"\n":
            while (rest := self._stream.readline(1 << 20))[-1:] not in b"\n":
                pass
            if not (rest or self._line.isspace() or self._line.startswith(b"\\")) and self._number > 1:
                raise self._refusal("its last line has no line feed, so it may be cut off")
        return line

    def _refusal(self, why: str) -> RequestError:
        return RequestError(f"{self._name} cannot be read as a diff, at line {self._number}: {why}")


class _OneHunk(unidiff.PatchSet):
    """One hunk, counted and checked by unidiff, which is given no line beyond its end."""

    def __init__(self, header: str, marks: Iterator[str]) -> None:
        super().__init__(self._lines(header, marks), metadata_only=True)

    def _lines(self, header: str, marks: Iterator[str]) -> Iterator[str]:
        yield from ("--- a\n", "+++ b\n")
        if unidiff.constants.RE_HUNK_HEADER.match(header):
            yield header
            hunks = self[0]
            for mark in marks:
                yield mark
                if hunks:
                    return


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


def _rest(line: bytes, start: bytes) -> bytes:
    return line.removeprefix(start).rstrip(b"\r\n")
