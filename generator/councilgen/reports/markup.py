"""Markdown as HTML in which nothing of a user's or a model's can act, load or link."""

from collections.abc import Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup


def _code_block(renderer: Any, tokens: Sequence[Token], at: int, *rest: Any) -> str:
    """A block of code. Its language is left out, as it would be an author's word in an attribute."""
    return str(Markup("<pre><code>{}</code></pre>\n").format(tokens[at].content))


# The rules are named one by one, so there is none for HTML, links, images or headings.
_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["backticks", "blockquote", "code", "emphasis", "entity", "escape", "fence", "list", "newline", "table"]
)
_MARKDOWN.add_render_rule("fence", _code_block)
# A wide table scrolls by itself, and a keyboard can reach it.
_MARKDOWN.add_render_rule("table_open", lambda *_: '<div class="wide" tabindex="0"><table>\n')
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>\n")


def blocks(markdown: str) -> Markup:
    return Markup(_MARKDOWN.render(markdown))


def inline(markdown: str) -> Markup:
    return Markup(_MARKDOWN.renderInline(markdown))
