"""Cases, and scripted models whose every answer is set beforehand."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner

from councilgen.cli import main
from tests.courier.support import completion
from tests.referee.scripted import filled, schema_of
from tests.review.reviewers import finding

SEATS = ("ann", "bob", "cyd")
MEMBERS = (*SEATS, "chair")
OPTIONS = ("Ship", "Wait", "Drop")
DIFF = "--- a/src/pay.py\n+++ b/src/pay.py\n@@ -0,0 +1,40 @@\n" + "+pay()\n" * 40

_COMMON = {
    "description": "A council for tests.",
    "seats": {seat: {"lens": f"You look through the lens of {seat}."} for seat in SEATS},
    "rules": False,
}
# A case takes 7 calls in the default mode, and 4 in `blind`. The last is the chair's.
DECIDERS = {
    "name": "deciders",
    **_COMMON,
    "modes": {
        "default": {"rounds": [{"kind": "position"}, {"kind": "ballot"}]},
        "blind": {"rounds": [{"kind": "position"}]},
    },
}
_FIRST, _CHECK = [{"kind": "position", "must_rule": True}, {"kind": "collate"}], {"kind": "verify"}
REVIEWERS = {
    "name": "reviewers",
    **_COMMON,
    "modes": {
        "default": {"rounds": [*_FIRST, _CHECK]},
        "debate": {"rounds": [*_FIRST, {"kind": "critique"}, {"kind": "ballot", "must_rule": True}, _CHECK]},
    },
    "output": {
        "kind": "findings",
        "severities": ["BLOCKER", "LOW"],
        "gate": {"blocks": ["BLOCKER"], "pass": "GO", "fail": "BLOCKED"},
        "sections": {"findings": {"shows": "findings"}},
    },
}


class Asked(NamedTuple):
    """A call, as the service saw it. `member` is `single` for the one call."""

    case: int
    round: str
    member: str
    model: str
    brief: str
    packet: str


def decision(n, **more):
    """A case whose right option is by turns the first, the second and the third."""
    expect = {"choice": OPTIONS[n % 3]}
    return {"id": f"d{n}", "question": f"Number {n}?", "options": OPTIONS, "expect": expect, **more}


def review(n, gate="", *lines, **more):
    """A case with a defect at each of these lines of src/pay.py."""
    findings = [{"file": "src/pay.py", "lines": str(each)} for each in lines]
    expect = {key: value for key, value in {"gate": gate, "findings": findings}.items() if value}
    return {"id": f"r{n}", "question": f"Number {n}?", "evidence": [{"text": DIFF}], "expect": expect, **more}


def at(line, severity="BLOCKER", file="src/pay.py"):
    return finding(f"A defect at line {line}.", severity, file, line)


def write(name, data):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(data if isinstance(data, str) else json.dumps(data), encoding="utf-8")


def figures(report, *names):
    """Each arm's figures of these names."""
    return {id: tuple(arm[name] for name in names) for id, arm in report["arms"].items()}


def results(report, arm):
    return [one["result"] for row in report["cases"] for one in row["arms"][arm]]


class Exam:
    """Runs `councilgen eval` in the working folder. Each member is a model of its own name."""

    def __init__(self, serve):
        self.service = serve(self._answer)
        self.spec, self.cases = DECIDERS, [decision(0)]
        self.pins = {id: id for id in MEMBERS}
        self.route = {}  # further keys of every route
        self.usage = None  # what the service reports of each call
        self.marks = lambda asked: "R"  # see `decide`
        self.raised = {}  # by case and member, the findings
        self.checks = lambda asked: "confirmed"
        self.votes = lambda asked: "keep"
        self.instead = lambda asked: None  # or a status and a body
        self.asked = []  # in the last run

    def decide(self, *scripts):
        """Set a decision for each script, such as "W RRW RRR": the one call, the blind round, and the ballot.

        R is the right option, W and X are the wrong ones, and - abstains. With no ballot given, no seat moves.
        """

        def mark(asked):
            single, blind, *ballot = scripts[asked.case].split()
            marks = ballot[0] if ballot and asked.round == "ballot" else blind
            return single if asked.member == "single" else marks[SEATS.index(asked.member)]

        self.cases, self.marks = list(map(decision, range(len(scripts)))), mark

    def review(self, *scripts):
        """Set reviews, each as a case and its members' findings."""
        self.spec, self.cases = REVIEWERS, [case for case, _ in scripts]
        self.raised = {(n, id): found for n, (_, each) in enumerate(scripts) for id, found in each.items()}

    def command(self, *arguments):
        """Write the files, and give the arguments that use them."""
        routes = {id: {"url": self.service.url, "model": id, "provider": id, **self.route} for id in MEMBERS}
        write("models.json", {"routes": routes, "seats": self.pins})
        write("council.yaml", self.spec)
        write("cases.yaml", {"cases": self.cases})
        self.asked.clear()
        models = () if "--model" in arguments else ("--models", "models.json")
        return ["eval", "--cases", "cases.yaml", *models, *arguments]

    def run(self, *arguments, exits=0):
        ran = CliRunner().invoke(main, self.command(*arguments), catch_exceptions=False)
        assert ran.exit_code == exits, ran.output
        return ran

    def report(self, *arguments, exits=0):
        return json.loads(self.run("--json", *arguments, exits=exits).stdout)

    def calls(self):
        """The last run's calls, as (case, round, member)."""
        return sorted(asked[:3] for asked in self.asked)

    def _answer(self, handler):
        if handler.command == "GET":
            return handler.reply(200, {"data": []})
        model, (brief, packet) = handler.body["model"], (m["content"] for m in handler.body["messages"])
        shape = schema_of(packet.rstrip() + "\n")
        rounds = ["panel"] * ("panel" in shape["properties"]) or re.findall(r", round: (\w+)", packet)
        round, member = (rounds[-1], model) if rounds else ("position", "single")
        asked = Asked(int(re.search(r"Number (\d+)", packet)[1]), round, member, model, brief, packet)
        self.asked.append(asked)
        if instead := self.instead(asked):
            return handler.reply(*instead)
        return handler.reply(200, {**completion(json.dumps(self._reply(asked, shape))), "usage": self.usage})

    def _reply(self, asked, shape):
        reply = filled(shape, f"{asked.case} {asked.round} {asked.member} {asked.brief}")
        if "choice" in reply:
            mark = self.marks(asked)
            reply["choice"] = "abstain" if mark == "-" else f"o{(asked.case + 'RWX'.index(mark)) % 3 + 1}"
        if asked.round == "position" and "findings" in reply:
            reply["findings"] = self.raised.get((asked.case, asked.member), [])
            if "ruling" in reply and any(one["severity"] == "BLOCKER" for one in reply["findings"]):
                reply["ruling"] = shape["properties"]["ruling"]["enum"][1]
        for vote in reply.get("votes", {}).values():
            vote["vote"] = self.votes(asked)
        for check in reply.get("checks", {}).values():
            check["result"] = self.checks(asked)
        return reply
