"""Text stays text and code stays code, as a Markdown reader sees them."""

import random
import re

import pytest
from markdown_it import MarkdownIt

from councilgen.runtime.result.inert import code, inert, inert_line
from councilgen.runtime.result.markdown import bullets, quoted, table
from councilgen.runtime.result.teller import clip, first_sentence

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
ACTIVE = {"html_block", "html_inline", "link_open", "image", "heading_open"}
PIECES = [
    *(
        "<h1>",
        "</h1>",
        "<!--",
        "<?php",
        "<https://a.example>",
        "![a](b)",
        "[a](b)",
        "[a]: b",
        "[a]",
        "&lt;",
        "&#64;x",
    ),
    *(
        "@name",
        "a@b.example",
        "https://a.example/x_y",
        "www.a.example",
        "\x1b[2J",
        "\u202e",
        "\r",
        "\\",
        "\\`",
    ),
    *(
        "`",
        "`",
        "``",
        "```",
        "~~~",
        "```py",
        "#",
        "# ",
        "> ",
        "- ",
        "1. ",
        "---",
        "===",
        "|",
        "|-|-|",
        "*",
        "__",
    ),
    *("\n", "\n", "\n\n", " ", "    ", "\t", "word", "é", "("),
]


def tokens(page):
    return [one for block in READER.parse(page) for one in (block, *(block.children or ()))]


def shown(page):
    return "".join(token.content for token in tokens(page) if token.type in ("text", "code_inline", "fence"))


@pytest.mark.parametrize(
    "text",
    [
        "<h1>Ship</h1> and <img src=x onerror=y>",
        "![chart](https://a.example/p.png) and [here](https://a.example)",
        "Ask @octocat, or mail a@b.example",
        r"C:\temp\<new>\ and __init__.py",
        "a &amp; b &#64;c, x < y <= z",
        "list[0](x) and a stray ` tick",
    ],
)
def test_prose_reads_as_it_was_typed(text):
    assert shown(inert(text)) == shown(inert_line(text)) == text
    assert not ACTIVE & {token.type for token in tokens(inert(text))}


@pytest.mark.parametrize(
    "text",
    [
        "```php\nCODE\n```",
        "~~~\nCODE\n~~~",
        "```\nCODE",
        "1. Run:\n   ```\n   CODE\n   ```",
        "So:\n\n    CODE",
    ],
)
def test_a_block_of_code_is_unchanged(text):
    source = "<?php echo '<div>@a</div>' . $b[0](1) . \"\\n\"; # https://a.example &amp;"
    [block] = (token for token in tokens(inert(text.replace("CODE", source))) if token.type == "fence")
    assert block.content == source + "\n"


def test_a_span_of_code_emphasis_and_lists_are_kept():
    text = "Use `<T>` and ``a`b``, **not** this:\n\n- one\n  - `@two`\n\n1. three"
    assert inert(text) == text


def test_a_heading_is_no_section_of_ours():
    assert inert("## The Count\nAll agreed\n===") == "**The Count**\nAll agreed\n\\==="


def test_a_name_is_changed_in_prose_alone():
    assert inert("Ada ran `Ada`\n```\nAda\n```", lambda text: text.replace("Ada", "X")).count("Ada") == 2


@pytest.mark.parametrize("seed", range(6))
def test_no_text_acts_or_swallows_what_follows(seed):
    chance = random.Random(seed)
    for _ in range(400):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 14)))
        line = inert_line(text)
        for block in (
            inert(text),
            quoted(inert(text)),
            *bullets([line, f"**a** {line}"]),
            table(["a"], [[line]]),
            code(text),
        ):
            page = f"{block}\n\n## End\n"
            found = tokens(page)
            assert [token.type for token in found if token.type in ACTIVE] == ["heading_open"], (text, block)
            assert found[-2].content == "End", (text, block)
            prose = "\n".join(token.content for token in found if token.type == "text")
            assert not re.search(r"@[a-z]|https://a|www\.a", prose), (text, block)
            assert not re.search("[\x1b\u202e\r]", page)


@pytest.mark.parametrize(
    ("text", "most", "clipped"),
    [
        ("One two three.", 3, "One two three."),
        ("One two three. Four five six.", 5, "One two three. …"),
        ("No. Two three four five six", 5, "No. Two three four five …"),
        ("我们应该先修补，然后再重写。其余的以后再说。", 8, "我们应该先修补，然后再重写。 …"),
    ],
)
def test_a_long_text_is_clipped_at_a_sentence_if_one_is_near(text, most, clipped):
    assert clip(text, most) == clipped


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("**Use Postgres 15.4, e.g. on RDS.** Then more.", "Use Postgres 15.4, e.g. on RDS."),
        ("## Short answer\nMore.", "Short answer"),
        ("1. Patch it. Then", "Patch it."),
        ("先修补。再重写。", "先修补。"),
    ],
)
def test_the_first_sentence(text, first):
    assert first_sentence(text) == first
