"""How much of a sitting's text no prompt cache could hold, when the evidence is large."""

import json
import os
from pathlib import Path
from typing import Any

from bench.processes import COUNCILGEN, timed
from bench.service import slow_service
from bench.tables import Figure, Row, Table

BYTES = 100_000
CALLS = 20
LIMIT = 5


def measure(folder: Path) -> Table:
    rows: list[Row] = []
    for name, is_short, limit in (
        ("Replies of a few words", True, LIMIT),
        ("Replies that fill their caps", False, None),
    ):
        rows.append([name, Figure(_fresh(folder / str(is_short), is_short), "×", limit, decimals=1)])
    return Table(
        ["With 100 KB of evidence", "Text that no earlier request began with, over the evidence"], rows
    )


def _fresh(folder: Path, is_short: bool) -> float:
    lines = (f"+total_{n} = unit_price * count + shipping_cost(order, {n})\n" for n in range(BYTES // 50))
    folder.mkdir()
    (folder / "change.diff").write_text("".join(lines)[:BYTES], encoding="utf-8")
    with slow_service(0, is_short=is_short) as (url, requests):
        models = {"routes": {"scripted": {"url": url, "model": "scripted"}}}
        (folder / "models.json").write_text(json.dumps(models), encoding="utf-8")
        files: list[str | Path] = ["--models", folder / "models.json", "--evidence", folder / "change.diff"]
        timed(
            folder,
            COUNCILGEN,
            "run",
            "council",
            "--panel",
            "shipping",
            "--question",
            "Do we ship this?",
            *files,
        )
    assert len(requests) == CALLS, f"{len(requests)} calls were made"
    texts = [_as_read(json.loads(request)) for request in requests]
    known = (
        max((len(os.path.commonprefix([text, old])) for old in texts[:n]), default=0)  # noqa: RUF071 - these are no paths
        for n, text in enumerate(texts)
    )
    return (sum(map(len, texts)) - sum(known)) / BYTES


def _as_read(request: dict[str, Any]) -> str:
    """A request in the order in which a service caches it: any schema that is enforced, then the messages."""
    schema = json.dumps(request.get("response_format", {}).get("json_schema", ""))
    return schema + "".join(message["content"] for message in request["messages"])
