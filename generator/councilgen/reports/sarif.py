"""A Result's findings as a SARIF 2.1.0 log, in the subset that GitHub's code scanning reads."""

import json
import re
from urllib.parse import quote, unquote

from councilgen.reports.alerts import Alert, alerts, doubts, one_line
from councilgen.runtime.errors import RequestError
from councilgen.runtime.result.result import Result
from councilgen.runtime.result.teller import Teller
from councilgen.version import __version__

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_HELP = (
    "Models raised this finding, and its message says whether a check confirmed it. "
    "`councilgen show --format html` gives its evidence and its checks."
)

Node = dict[str, object]


def write_sarif(result: Result) -> str:
    if result.findings is None:
        raise RequestError(
            f"SARIF holds findings, and mode `{result.mode}` of {result.council} gives none; use another --format"
        )
    tell = Teller(result)
    found = alerts(tell)
    rules = list(dict.fromkeys(map(_rule_id, found)))
    driver = {"name": "councilgen", "version": __version__, "rules": [_rule(id, result) for id in rules]}
    run = {
        "tool": {"driver": driver},
        "invocations": [_invocation(tell)],
        "results": [_result(alert, rules, result) for alert in found],
        "properties": _properties(result),
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule_id(alert: Alert) -> str:
    return quote(one_line(alert.finding.severity), safe="")


def _rule(id: str, result: Result) -> Node:
    severity = unquote(id)
    return {
        "id": id,
        "shortDescription": _message(f"{severity} finding"),
        "fullDescription": _message(
            f"A finding that the council {one_line(result.council)} rated {severity}."
        ),
        "help": _message(_HELP),
    }


def _result(alert: Alert, rules: list[str], result: Result) -> Node:
    finding = alert.finding
    # GitHub needs a file and a line for every result. The root and the first line stand in for missing ones.
    where = {
        "artifactLocation": {"uri": quote(alert.path, errors="replace") or ".", "uriBaseId": "%SRCROOT%"},
        "region": {"startLine": alert.line or 1},
    }
    node: Node = {
        "ruleId": _rule_id(alert),
        "ruleIndex": rules.index(_rule_id(alert)),
        "level": alert.level,
        "message": _message("\n".join(alert.lines)),
        "locations": [{"physicalLocation": where}],
        "properties": {"id": finding.id, "status": finding.status, "confidence": finding.confidence},
    }
    if finding.fingerprint:
        node["partialFingerprints"] = {"councilgen/v1": finding.fingerprint}
    if result.review and result.review.earlier:
        node["baselineState"] = "unchanged" if finding.is_earlier else "new"
    return node


def _invocation(tell: Teller) -> Node:
    """Whether the review is complete. Without that, a log with no results would read as a clean one."""
    result = tell.result
    failed = result.outcome == "undecided" or any(doubt.code == "stopped" for doubt in result.doubts)
    notes = [{"level": "error" if failed else "warning", "message": _message(line)} for line in doubts(tell)]
    return {"executionSuccessful": not failed, "toolExecutionNotifications": notes}


def _properties(result: Result) -> Node:
    about: Node = {
        "council": result.council,
        "run": result.run,
        "outcome": result.outcome,
        "gate": result.gate,
    }
    if review := result.review:
        about |= {
            "dismissed": len(review.dismissed),
            "gone": len(review.gone),
            "leftOut": len(review.left_out),
        }
    return about


def _message(text: str) -> Node:
    """Text as a message, in which braces would be placeholders and brackets would be links."""
    text = re.sub(r"(?<!\\)(\\*)([][])", r"\1\1\\\2", text)
    return {"text": text.replace("{", "{{").replace("}", "}}")}
