"""SARIF logs in Microsoft's validator, with its rules for GitHub too."""

import json
import os
import re
import subprocess
from pathlib import Path

from councilgen.reports.sarif import write_sarif
from tests.reports import reviews
from tests.reports.reviews import OUTSIDE, RETIRED, REVIEWED, with_findings
from tests.reports.runs import MARKUP, last_step, shown, sit_lively, sit_marked

VALIDATOR = Path(__file__).parent / "node_modules/.bin/sarif-multitool"
ODD = [MARKUP, "{0} {", "[a](1) \\[", "a b#?%:\n\x00\ud800 再試行", " "]
# GitHub's rules are off by default, and the last rule here would fetch every address in a log.
RULES = {
    "GH1001.ProvideRequiredLocationProperties": "Error",
    "GH1003.ProvideRequiredRegionProperties": "Error",
    "GH1004.ReviewArraysThatExceedConfigurableDefaults": "Error",
    "GH1005.LocationsMustBeRelativeUrisOrFilePaths": "Error",
    "GH1007.ProvideFullyFormattedMessageStrings": "Error",
    "SARIF2006.UrisShouldBeReachable": "Disabled",
}
NO_HOME_PAGE = {("warning", "SARIF2005")}


def faults_in(folder, logs):
    """The errors and warnings of each log, from what the validator prints: it exits 0 whatever it finds.

    At a log that it cannot load it stops, and reports success. So a valid log is known by its one warning.
    """
    for name, text in logs.items():
        (folder / f"{name}.sarif").write_text(text, encoding="utf-8")
    rules = {f"{rule}.Options": {"RuleEnabled": state} for rule, state in RULES.items()}
    (folder / "rules.json").write_text(json.dumps(rules), encoding="utf-8")
    flags = ["--config", "rules.json", "--rule-kind", "'Sarif;Ghas'"]  # its wrapper passes them to a shell
    printed = subprocess.check_output(
        [VALIDATOR, "validate", *(f"{name}.sarif" for name in logs), *flags],
        cwd=folder,
        env={**os.environ, "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"},  # or it needs ICU
        text=True,
    )
    return {name: set(re.findall(rf"/{name}\.sarif\S*: (error|warning) (\w+)", printed)) for name in logs}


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
    logs["released"] = shown(last_step(released, "review-board.debate"), "sarif")

    assert faults_in(tmp_path, logs) == dict.fromkeys(logs, NO_HOME_PAGE)


def test_the_validator_finds_broken_logs(court, board, tmp_path):
    log = write_sarif(reviews.blocked(court, board))
    broken = {
        "JSON1008": log.replace('"startLine": 3', '"startLine": 0'),
        "SARIF1009": log.replace('"ruleIndex": 0', '"ruleIndex": 1'),
        "GH1003": log.replace('"startLine"', '"charOffset"'),
    }

    assert all(("error", rule) in faults for rule, faults in faults_in(tmp_path, broken).items())
    assert faults_in(tmp_path, {"unloaded": log.replace('"error"', '"fatal"')}) != {"unloaded": NO_HOME_PAGE}
