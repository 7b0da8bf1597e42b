"""Appending a case to a cases file. Text is only ever inserted, so each byte that its author wrote stays."""

import codecs
import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

from councilgen.authoring import yaml_text
from councilgen.disk.system import locked
from councilgen.evaluation.files import Files
from councilgen.evaluation.reading import FORMAT, CaseReader, read_document
from councilgen.problems import Refusal, SpecError

_CODECS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}  # these keep the mark
_NEW_YAML = f"format: {FORMAT}\ncases:\n"
_NEW_JSON = f'{{\n  "format": {FORMAT},\n  "cases": [\n  ]\n}}\n'
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


@contextmanager
def opened(file: Path) -> Iterator["CasesFile"]:
    """A cases file, which need not exist, locked against other additions. A failure takes back all that was made."""
    path = Path(os.path.realpath(file))
    if os.path.lexists(path) and not (path.is_file() and os.access(path, os.W_OK)):
        raise Refusal(f"{file} is not a file that can be written", "give --cases a file such as cases.yaml")
    with ExitStack() as undo:
        _make_folders(path.parent, undo)
        with locked(path.parent):
            yield CasesFile(file, path, undo)
        undo.pop_all()


class CasesFile:
    """`path` is where the name `file` leads."""

    def __init__(self, file: Path, path: Path, undo: ExitStack) -> None:
        self._file, self._path, self._undo = file, path, undo
        self._data = _data_in(file)
        self.cases: list[dict[str, Any]] = self._data["cases"] if self._data else []
        name = path.stem.lstrip(".") if path.suffix else f"{path.name.lstrip('.')}-evidence"
        self.folder = path.with_name(name or "evidence")  # of its cases' evidence

    def create(self, name: str, text: str) -> str:
        """Write a new file in `folder`. Gives its path as a case names it."""
        name = f"{self.folder.name}/{name}"
        path = Files(self._path).path(name)
        if os.path.lexists(path):
            raise Refusal(f"{path} already exists, and is left as it is", "give another --id")
        _make_folders(path.parent, self._undo)
        self._write(path, text.encode())
        return name

    def append(self, case: dict[str, Any]) -> None:
        """Replace the file in one step, by a draft that reads as the old cases and then this one."""
        raw = self._path.read_bytes() if self._path.exists() else b""
        codec = _CODECS.get(raw[:2], "utf-8")
        start = "" if self._data else _NEW_JSON if self._path.suffix.lower() == ".json" else _NEW_YAML
        wanted = {**(self._data or {"format": FORMAT}), "cases": [*self.cases, case]}
        draft = self._path.with_name(f".cases-{os.urandom(4).hex()}")
        try:
            self._write(draft, _with_case(raw.decode(codec), start, case).encode(codec))
            document, violations = read_document(draft)
            if _trimmed(document.data) != _trimmed(wanted):
                raise ValueError
        except (ValueError, yaml.YAMLError, SpecError) as error:
            if isinstance(error, SpecError) and error.problems[0].code == "too-large":
                raise Refusal(f"{self._file} has no room for another case", "add it to a new file") from None
            hint = "write `cases:` as a plain list, in UTF-8, or add the run to a new file"
            raise Refusal(f"a case cannot be added to {self._file} as it is laid out", hint) from None
        reader = CaseReader(document, Files(draft))
        if not violations:
            reader.case(("cases", len(self.cases)), document.data["cases"][-1])
        for problem in (*(problem for _, problem in violations), *reader.problems):
            raise Refusal(f"the case cannot be added: {problem.message}", problem.hint)
        with suppress(FileNotFoundError):
            shutil.copymode(self._path, draft)
        draft.replace(self._path)
        self._undo.pop_all()

    def _write(self, path: Path, content: bytes) -> None:
        with path.open("xb") as stream:
            self._undo.callback(path.unlink)
            stream.write(content)


def _data_in(file: Path) -> dict[str, Any] | None:
    """What a file of the right shape holds. None if it is missing, or has only comments."""
    if not file.exists():
        return None
    try:
        document, violations = read_document(file)
    except SpecError as error:
        if error.problems[0].code == "empty-file":
            return None
        raise
    if problems := [one for at, one in violations if (at, one.code) != (("cases",), "no-value")]:
        raise SpecError(problems)
    return {**document.data, "cases": document.data["cases"] or []}


def _make_folders(folder: Path, undo: ExitStack) -> None:
    for one in reversed((folder, *folder.parents)):
        if not one.is_dir():
            one.mkdir(exist_ok=True)
            undo.callback(_remove_if_empty, one)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _trimmed(data: object) -> object:
    """The data with no line break at a text's end, where a block gains one once a line follows it."""
    if isinstance(data, dict):
        return {key: _trimmed(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_trimmed, data))
    return data.rstrip("\n") if isinstance(data, str) else data


def _with_case(text: str, start: str, case: Mapping[str, Any]) -> str:
    """The text, with `start` after it, and the case at the end of its list."""
    bom, text = ("\ufeff", text[1:]) if text.startswith("\ufeff") else ("", text)
    newline = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"

    def joined(head: str, lines: str) -> str:
        is_open = head and lines and head[-1] not in "\r\n"
        return head + (newline if is_open else "") + lines.replace("\n", newline)

    text = joined(text, start)
    key, cases = _list_in(text)
    margin = re.sub(r"\S.*", "", text[key.start_mark.index - key.start_mark.column : key.end_mark.index])
    end = cases.end_mark.index
    if getattr(cases, "flow_style", False):
        last = cases.value[-1].end_mark.index if cases.value else cases.start_mark.index
        gap = text[last : end - 1].rstrip()  # comments, and perhaps a comma
        comma = "," if cases.value and "," not in re.sub(r"#[^\r\n]*", "", gap) else ""
        return bom + joined(text[:last] + comma + gap, _in_braces(case, margin)) + text[last + len(gap) :]
    if isinstance(cases, yaml.SequenceNode):
        margin = re.findall(r"[\r\n]( *)-", text[key.end_mark.index : end])[0]
        lines = _LINE.findall(text[:end])
        while lines[-1].isspace() or lines[-1].startswith("#"):  # these go with what follows the list
            end -= len(lines.pop())
    else:
        margin += "  "
        end += len("".join(_LINE.findall(text, end)[:1]))
    return bom + joined(text[:end], _after_a_dash(case, margin)) + text[end:]


def _list_in(text: str) -> tuple[yaml.Node, yaml.Node]:
    """The key `cases` and its value, which know their places in the text."""
    parsable = re.sub(r"\\u[dD][89a-fA-F]", r"\\u00", text)  # JSON's halves of an emoji, which YAML refuses
    roots = (root for root in yaml.compose_all(parsable, yaml.CSafeLoader) if root.value)
    [(key, cases)] = (pair for root in roots for pair in root.value if pair[0].value == "cases")
    return key, cases


def _after_a_dash(case: Mapping[str, Any], margin: str) -> str:
    return re.sub(r"(?m)^  ", margin, yaml_text.document({"cases": [case]}).removeprefix("\ncases:\n"))


def _in_braces(case: Mapping[str, Any], margin: str) -> str:
    """The case as JSON, which is YAML too, but for a few characters that YAML takes for line breaks or marks."""
    step = margin or "  "
    text = json.dumps(case, ensure_ascii=False, indent=step)
    return indent(re.sub("[\u2028\u2029\ufeff]", lambda one: json.dumps(one[0])[1:-1], text), margin + step)
