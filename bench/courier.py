"""Whether the courier calls a round's seats side by side."""

import json
import sys
import time
import urllib.request
from pathlib import Path
from statistics import median

from bench import sitting, specs
from bench.processes import timed
from bench.service import slow_service
from bench.tables import Figure, Table

SEATS = 5
DELAY = 1.0
RUNS = 5


def measure(folder: Path) -> Table:
    spec = specs.council()
    spec["modes"]["one-round"] = {"rounds": [{"kind": "position", "words": 400}], "rules": False}
    scripts = specs.built_scripts(spec, folder)
    rounds, calls = [], []
    for run in range(RUNS):
        with slow_service(DELAY) as (url, requests):
            rounds.append(_round(scripts, url, folder / str(run)))
            assert len(requests) == SEATS, f"{len(requests)} calls were made"
            calls.append(_call(url, requests[0]))
    ratio = Figure(median(rounds) / median(calls), "×", 1.5, "under", decimals=2)
    return Table(
        ["The courier", "Time", "Over one call"],
        [
            ["One bare call", Figure(1000 * median(calls), " ms"), ""],
            [f"A round of {SEATS} HTTP seats", Figure(1000 * median(rounds), " ms"), ratio],
        ],
    )


def _round(scripts: Path, url: str, folder: Path) -> float:
    """The chair is the host's, so the courier ends after the seats' round."""
    models = {"routes": {"slow": {"url": url, "model": "scripted"}}, "seats": {"chair": "host"}}
    request = {**sitting.request(SEATS), "mode": "one-round", "models": models}
    folder.mkdir()
    (folder / "request.json").write_text(json.dumps(request), encoding="utf-8")
    timing = timed(folder, sys.executable, scripts / "courier.py", "open", folder / "request.json")
    assert [task["seat"] for task in json.loads(timing.output).get("tasks", ())] == ["chair"], timing.output
    return timing.seconds


def _call(url: str, request: bytes) -> float:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    start = time.perf_counter()
    with direct.open(f"{url}/chat/completions", request) as response:
        response.read()
    return time.perf_counter() - start
