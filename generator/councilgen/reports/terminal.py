"""Printing for a person at a terminal, or for a program at a pipe. Only the first pays for importing rich."""

import re
import sys
from typing import TextIO

import click

# Control characters but for tab and newline, those that reorder text, and halves of a character.
_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def print_markdown(page: bytes) -> None:
    """Print a page: rendered if standard output is a terminal, and otherwise byte for byte."""
    if not sys.stdout.isatty():
        click.echo(page, nl=False)
        return
    from rich.console import Console

    from councilgen.reports.rich_markdown import render

    console = Console()
    text = harmless(page.decode("utf-8", "replace").replace("\r\n", "\n"))
    for line in render(text, console):
        line.plain = printable(line.plain, sys.stdout)  # an entity may have spelled a control character
        console.print(line, soft_wrap=True)


def harmless(text: str) -> str:
    """The text with a mark in place of each character that could drive a terminal."""
    return _ACTIVE.sub("\ufffd", text)


def printable(text: str, stream: TextIO) -> str:
    """The harmless text, with `?` for each character that the stream's encoding lacks."""
    encoding = stream.encoding or "utf-8"
    return harmless(text).encode(encoding, "replace").decode(encoding)
