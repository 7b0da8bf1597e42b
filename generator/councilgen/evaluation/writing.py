"""A Report as Markdown, whose tables also read well as plain text, and as JSON."""

import json
import re
from dataclasses import asdict

from councilgen.evaluation import tables
from councilgen.evaluation.report import Report
from councilgen.reports.characters import harmless
from councilgen.runtime.result.inert import code, inert_line
from councilgen.runtime.result.markdown import table


def write_table(report: Report) -> str:
    blocks = [f"# {tables.headline(report)}", *map(inert_line, tables.opening(report))]
    for title, head, rows, notes in tables.tables(report):
        cells = [list(map(_cell, row)) for row in rows]
        blocks += [f"## {inert_line(title)}", table(head, cells, aligned=True), *map(inert_line, notes)]
    return harmless("\n\n".join([*blocks, tables.closing(report)])) + "\n"


def _cell(text: str) -> str:
    """A name or an option as it was typed. Prose keeps its emphasis, which would make 234 of `2*3*4`."""
    return code(text) if re.search(r"\*|\b_|_\b", text) else inert_line(text)


def write_json(report: Report) -> str:
    return json.dumps(asdict(report), indent=2) + "\n"
