"""Markdown as styled lines for a terminal. HTML, links and images are shown as they were written."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from rich import box, markdown
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.padding import Padding
from rich.table import Table
from rich.text import Text
from rich.theme import Theme

from councilgen.reports.characters import harmless, printable

WIDEST = 100

_PARSER = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable(["link", "image", "autolink", "reference"])
)
# Most of a verdict is quoted, and rich's black ground for code does not suit a light terminal.
_THEME = Theme({"markdown.block_quote": "none", "markdown.code": "cyan"})
_ENTITY = re.compile(r"&#?\w+;")


class _Heading(markdown.Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        self.text.stylize("bold")
        yield self.text


class _Code(markdown.CodeBlock):
    """Code in the terminal's own colours, under the name of its language."""

    @classmethod
    def create(cls, markdown: markdown.Markdown, token: Token) -> "_Code":
        return cls(token.info, markdown.code_theme)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        if self.lexer_name:
            yield Text(f"  {self.lexer_name}", "dim")
        yield Padding.indent(Text(self.text.plain.rstrip(), "cyan"), 2)


class _Table(markdown.TableElement):
    """A table that folds a long word, which rich would cut short."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for table in super().__rich_console__(console, options):
            assert isinstance(table, Table)
            table.box, table.show_edge = box.SIMPLE_HEAD, False
            for column in table.columns:
                column.overflow = "fold"
            yield table


class _Block(markdown.Markdown):
    """One top-level block of a page, with its line breaks kept."""

    elements: ClassVar[dict[str, type[markdown.MarkdownElement]]] = {
        **markdown.Markdown.elements,
        "heading_open": _Heading,
        "fence": _Code,
        "code_block": _Code,
        "table_open": _Table,
    }

    def __init__(self, node: SyntaxTreeNode) -> None:
        super().__init__("")
        self.parsed = node.to_tokens()
        for token in (child for parent in self.parsed for child in parent.children or ()):
            if token.type == "softbreak":
                token.type = "hardbreak"


def print_page(page: str, console: Console) -> None:
    text = Text("\n").join(_render(harmless(page.replace("\r\n", "\n")), console))
    text.plain = printable(text.plain, console.file)  # an entity may have spelled a control character
    console.print(text, soft_wrap=True)


def _render(page: str, console: Console) -> Iterator[Text]:
    """The page's lines. A block that would lose a letter, as a table too wide to draw would, stays as its source."""
    source = page.split("\n")
    for number, node in enumerate(SyntaxTreeNode(_PARSER.parse(page)).children):
        assert node.map  # only inline nodes have no place
        written = "\n".join(source[slice(*node.map)])
        lines = _lines(_Block(node), console)
        if _letters(_ENTITY.sub("", written)) - _letters("".join(map(str, lines))):
            lines = _lines(Text(written), console)
        if number:
            yield Text()
        yield from lines


def _lines(block: RenderableType, console: Console) -> list[Text]:
    """A block's lines, with no blank one at either end, and no padding that would wrap in a narrowed window."""
    options = console.options.update_width(min(console.width, WIDEST))
    with console.use_theme(_THEME):
        rendered = console.render_lines(block, options, pad=False)
    lines = [Text.assemble(*((part.text, part.style or "") for part in line)) for line in rendered]
    for line in lines:
        line.rstrip()
    filled = [number for number, line in enumerate(lines) if line]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def _letters(text: str) -> Counter[str]:
    return Counter(filter(str.isalnum, text))
