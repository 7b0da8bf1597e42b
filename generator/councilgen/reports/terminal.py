"""Printing for a person at a terminal, or for a program at a pipe. Only the first pays for importing rich."""

import sys

import click


def print_markdown(page: bytes) -> None:
    """Print a page: rendered if standard output is a terminal, and otherwise byte for byte."""
    if not sys.stdout.isatty():
        click.echo(page, nl=False)
        return
    from rich.console import Console

    from councilgen.reports.rich_markdown import print_page

    print_page(page.decode("utf-8", "replace"), Console())
