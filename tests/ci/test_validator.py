"""SARIF logs in Microsoft's validator, with its rules for GitHub too."""

import json
import os
import subprocess
from pathlib import Path

from councilgen.reports.sarif import write_sarif
from tests.reports import reviews
from tests.reports.reviews import OUTSIDE, RETIRED, REVIEWED, with_findings
from tests.reports.runs import MARKUP, last_step, shown, sit_lively, sit_marked

VALIDATOR = Path(__file__).parent / "node_modules/.bin/sarif-multitool"
ODD = [MARKUP, "{0} {", "[a](1) \\[", "a b#?%:\n\x00\ud800 再試行", " "]


def errors_in(folder, logs):
    """The rules that each log breaks. The validator exits 0 whatever it finds, so its own log is read."""
    for name, text in logs.items():
        (folder / f"{name}.sarif").write_text(text, encoding="utf-8")
    flags = [
        "--rule-kind",
        "'Sarif;Gh'",
        "--level",
        "Error",
        "--output",
        "found.json",
    ]  # it goes through a shell
    done = subprocess.run(
        [VALIDATOR, "validate", *(f"{name}.sarif" for name in logs), *flags],
        cwd=folder,
        env={**os.environ, "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"},  # or it needs ICU
        capture_output=True,
        text=True,
    )
    [run] = json.loads((folder / "found.json").read_bytes())["runs"]
    assert run["invocations"][0]["executionSuccessful"], done.stdout
    assert f"{len(logs)} files scanned" in done.stdout
    places = (one["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] for one in run["results"])
    return {(Path(uri).stem, one["ruleId"]) for uri, one in zip(places, run["results"], strict=True)}


def test_every_kind_of_log_is_valid(court, board, load_spec, released, tmp_path):
    result = reviews.blocked(court, board)
    second = with_findings(result, {"fix": "Save.", "fingerprint": "aa", "is_earlier": True}, {"line": 0})
    results = {
        "run": result,
        "second": second._replace(
            review=REVIEWED._replace(earlier="last", gone=[RETIRED], dismissed=[RETIRED])
        ),
        "clean": result._replace(findings=[], outcome="decided", gate="GO"),
        "stopped": reviews.stopped(court, board),
        "outside": with_findings(result, *({"file": file} for file in OUTSIDE), {"line": 2**40}),
        "odd": with_findings(
            result, *(dict.fromkeys(["defect", "fix", "file", "severity"], one) for one in ODD)
        ),
        "lively": sit_lively(court, "review-board", "debate").result(),
        "marked": sit_marked(court, load_spec, "findings").result(),
    }
    logs = {name: write_sarif(one) for name, one in results.items()}
    logs["released"] = shown(last_step(released, "review-board.default"), "sarif")

    assert errors_in(tmp_path, logs) == set()


def test_the_validator_finds_broken_logs(court, board, tmp_path):
    log = write_sarif(reviews.blocked(court, board))
    broken = {
        "level": log.replace('"error"', '"fatal"'),
        "index": log.replace('"ruleIndex": 0', '"ruleIndex": 1'),
        "region": log.replace('"startLine"', '"charOffset"'),
    }

    assert {name for name, _ in errors_in(tmp_path, {**broken, "whole": log})} == set(broken)
