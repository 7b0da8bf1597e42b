"""A Report as Markdown, whose tables also read well as plain text, and as JSON."""

import json
from dataclasses import asdict

from councilgen.evaluation import tables
from councilgen.evaluation.report import Report
from councilgen.reports.characters import harmless
from councilgen.runtime.result.inert import inert_line
from councilgen.runtime.result.markdown import table


def write_table(report: Report) -> str:
    blocks = [f"# {tables.headline(report)}", *map(inert_line, tables.opening(report))]
    for title, head, rows, notes in tables.tables(report):
        cells = [list(map(inert_line, row)) for row in rows]
        blocks += [f"## {inert_line(title)}", table(head, cells, aligned=True), *map(inert_line, notes)]
    return harmless("\n\n".join([*blocks, tables.closing(report)])) + "\n"


def write_json(report: Report) -> str:
    return json.dumps(asdict(report), indent=2) + "\n"
