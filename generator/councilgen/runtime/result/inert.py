"""Making users' and models' words safe inside our Markdown: text stays text, and code stays code.

Emphasis, lists and tables are kept. HTML, images, links, mentions and headings are shown as they were typed.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import groupby

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_FENCE = re.compile(r"([ \t]*)(`{3,}(?=[^`]*$)|~{3,})[ \t]*(.*)")
_SPAN = re.compile(r"(?<!`)(`{1,20})(?!`)(.{1,2000}?)(?<!`)\1(?!`)")
_MARKER = re.compile(r"[ \t]*(?:(?:[-+*]|\d{1,9}[.)])[ \t]+)*")
_TABLE_RULE = re.compile(r"[ \t|:]*-[ \t|:-]*")
_HEADING = re.compile(r" {0,3}#{1,6} +([^*]*[^*\s\\])\s*")
# Addresses and mentions, which a site would turn into links.
_LIVE = re.compile(
    r"(?i)((?:(?:https?|ftp)://|www\.)[^\s`<>]{0,2000}[^\s`<>.,:;!?)\]'\"*_。，）]"
    r"|[a-z0-9.+-]{0,64}@[a-z0-9](?:[a-z0-9_./-]{0,200}[a-z0-9])?)"
)
_ACTIVE = re.compile(r"\\(?![^\W_]| )|`|(?<=\])[(:]|(?<=_)_|_(?=_)|(?<=~)~|~(?=~)")

Rename = Callable[[str], str]


def inert(text: str, rename: Rename = str) -> str:
    """The text as Markdown blocks. `rename` changes its prose, and never its code."""
    lines = []
    for language, block in _blocks(visible(text).strip("\n").split("\n")):
        if language is None:
            is_table = any("-" in line and "|" in line and _TABLE_RULE.fullmatch(line) for line in block)
            lines += [_prose(line, rename, is_table) for line in block]
        else:
            fence = "`" * max(3, _longest_ticks("\n".join(block)) + 1)
            lines += [fence + language, *block, fence]
    return "\n".join(lines).strip("\n")


def inert_line(text: str, rename: Rename = str) -> str:
    """The text as part of one line. A block of code in it becomes a span."""
    blocks = _blocks(visible(text).split("\n"))
    pieces = (
        code(" ".join(b)) if language is not None else _inline(_flat(b), rename) for language, b in blocks
    )
    return _no_block(" ".join(filter(None, pieces)))


def code(text: str) -> str:
    """The text as a span of code."""
    text = " ".join(visible(text).split())
    ticks, space = "`" * (_longest_ticks(text) + 1), " " * ("`" in text)
    return text and f"{ticks}{space}{text}{space}{ticks}"


def visible(text: str) -> str:
    """The text with no character that drives a terminal or turns the direction of writing."""
    return _CONTROLS.sub("\ufffd", text.replace("\r\n", "\n"))


def _flat(lines: list[str]) -> str:
    return " ".join(" ".join(lines).split())


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _blocks(lines: list[str]) -> Iterator[tuple[str | None, list[str]]]:
    """Runs of prose, and blocks of code with their language. A fence that is left open ends with the text."""
    rest, prose = iter(lines), []
    for line in rest:
        if not (opening := _FENCE.fullmatch(line)):
            prose.append(line)
            continue
        yield from _indented_apart(prose)
        indent, fence, language = opening.groups()
        prose, block = [], []
        for inner in rest:
            if inner.strip().startswith(fence) and not inner.strip().strip(fence[0]):
                break
            block.append(inner.removeprefix(indent))
        is_name = re.fullmatch(r"[\w+#.-]*", language.strip())
        yield (language.strip(), block) if is_name else ("", [language, *block])
    yield from _indented_apart(prose)


def _indented_apart(lines: list[str]) -> Iterator[tuple[str | None, list[str]]]:
    """Prose, and the code in it that is only indented. What is indented under a list's item is prose."""
    marked, is_code, in_list, after_blank = [], False, False, True
    for line in lines:
        if line.strip():
            is_deep = line.startswith(("    ", "\t"))
            is_code = is_deep and not in_list and (is_code or after_blank)
            in_list = not is_code and (bool(_lead(line).strip()) or (in_list and line[0] in " \t"))
        after_blank = not line.strip()
        marked.append((is_code, line))
    for is_code, group in groupby(marked, key=lambda pair: pair[0]):
        block = [line for _, line in group]
        dedented = "\n".join(re.sub(r"^(?:    |\t)", "", line) for line in block).rstrip()
        yield ("", dedented.split("\n")) if is_code else (None, block)


def _lead(line: str) -> str:
    """A line's indent and list markers."""
    found = _MARKER.match(line)
    return found[0] if found else ""


def _prose(line: str, rename: Rename, is_table: bool) -> str:
    if heading := _HEADING.fullmatch(line):
        return f"**{_inline(heading[1], rename, is_table)}**"
    lead = _lead(line)
    text = _inline(line[len(lead) :].rstrip(), rename, is_table)
    is_rule = re.fullmatch(r"[-=\s]+", line) and line.strip()
    return "\\" + line.strip() if is_rule else (lead + re.sub(r"^(?=[#>]|=+$|-+$)", r"\\", text)).rstrip()


def _no_block(text: str) -> str:
    """A line that cannot begin a heading, a quotation or a list, wherever it is put."""
    return re.sub(r"^(?:(?=[#>]|[-+*](?: |$)|[-=]+$)|\d{1,9}(?=[.)](?: |$)))", r"\g<0>\\", text)


def _inline(text: str, rename: Rename, is_table: bool = False) -> str:
    pieces, end = [], 0
    for span in _SPAN.finditer(text):
        pieces += [*_escaped(rename(text[end : span.start()])), (True, _as_span(span))]
        end = span.end()
    line = ""
    for is_code, piece in [*pieces, *_escaped(rename(text[end:]))]:
        gap = " " * (is_code and line.endswith("`"))  # or two spans would run together
        line += gap + (piece.replace("|", "\\|") if is_code and is_table else piece)
    return line


def _as_span(span: re.Match[str]) -> str:
    return span[0] if len(span[1]) < 3 else code(span[2])  # at a line's start, three would open a block


def _escaped(text: str) -> Iterator[tuple[bool, str]]:
    """Prose in pieces, each with whether it has become code."""
    for n, piece in enumerate(_LIVE.split(text)):
        if n % 2:
            yield True, code(piece)
        else:
            piece = re.sub(r"&(?=#?\w{1,32};)", "&amp;", _ACTIVE.sub(r"\\\g<0>", piece))
            yield False, re.sub(r"<(?![ =])", "&lt;", piece)
