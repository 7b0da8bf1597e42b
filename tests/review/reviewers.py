"""Scripted reviewers, who find what a line is marked with: `BLOCKER(words)`, `LOW(words)` and so on."""

import json
import re

from click.testing import CliRunner

import councilgen
from councilgen.cli import main
from tests.courier.sittings import calls_to
from tests.courier.support import completion
from tests.referee.scripted import filled, schema_of
from tests.review.repos import Repo

SEATS = ("correctness", "security", "simplicity")
MARK = re.compile(r"(BLOCKER|HIGH|MEDIUM|LOW)\((.*?)\)")


def source(count, word="value", **marks):
    """A file of distinct lines. `l7="..."` adds a comment to line 7."""
    comments = {int(key[1:]): f"  # {mark}" for key, mark in marks.items()}
    return "".join(f"{word}_{n} = compute({n}){comments.get(n, '')}\n" for n in range(1, count + 1))


BUG = {"src/pay.py": source(200, l100="BLOCKER(refunds are paid twice)")}


def finding(defect, severity="BLOCKER", file="", line=0):
    place = {"file": file, "line": line, "evidence": "the marked line"}
    return {"defect": defect, "severity": severity, "confidence": 0.9, **place, "fix": "Mend it."}


def marked(packet):
    """A finding for each mark on an added line, at the number that the packet gives it."""
    found, file = [], ""
    for line in packet.split("\n"):
        if head := re.match(r"File: (.*?)( \(.*\))?(, slice \d+ of \d+)?$", line):
            file = head[1]
        elif added := re.match(r"(\d+) \+", line):
            found += [finding(words, severity, file, int(added[1])) for severity, words in MARK.findall(line)]
    return found


class Desk:
    """Runs `councilgen review` in a scratch repository. Each member is a model of its own name."""

    def __init__(self, folder, serve, councils, monkeypatch):
        self.folder = folder
        self.repo = Repo.make(folder / "repo", {"README.md": "A shop.\n", "src/pay.py": source(200)}).branch()
        self.service = serve(self._answer)
        self.context = 0
        self.raises = lambda seat, packet: marked(packet) if seat == "correctness" else []
        self.checks = lambda defect, packet: "confirmed"
        self.groups = lambda ids: []
        self.vote = "keep"
        self.fails = lambda member, packet: None  # or a status and a body
        self.prompts = []  # of the last review: (member, round, packet)
        load = councilgen.load
        monkeypatch.setattr(councilgen, "load", lambda spec: councils.get(spec) or load(spec), raising=False)
        monkeypatch.chdir(self.repo.root)

    def command(self, *arguments, input=None):
        return CliRunner().invoke(main, arguments, input=input, catch_exceptions=False)

    def run(self, *arguments, input=None):
        window = {"context": self.context} if self.context else {}
        routes = {
            id: {"url": self.service.url, "model": id, "provider": id, **window} for id in (*SEATS, "chair")
        }
        models = self.folder / "models.json"
        models.write_text(
            json.dumps({"routes": routes, "seats": {id: id for id in routes}}), encoding="utf-8"
        )
        self.prompts.clear()
        self.service.requests.clear()
        return self.command("review", "--models", str(models), *arguments, input=input)

    def review(self, *arguments, exits=None, input=None):
        """The result, as data."""
        ran = self.run("--format", "json", *arguments, input=input)
        assert ran.exit_code in (0, 3, 4), ran.output
        result = json.loads(ran.stdout)
        assert exits in (None, ran.exit_code), result["doubts"]
        assert ran.exit_code == {"blocked": 3, "undecided": 4}.get(result["outcome"], 0)
        return result

    def verdict(self):
        return self.command("show").stdout

    def sent(self, round=None, member=None):
        return [p for m, r, p in self.prompts if round in (None, r) and member in (None, m)]

    def read_by(self, seat):
        """The names on the added lines that a seat was sent."""
        return re.findall(r"(?m)^\d+ \+(\w+) =", "".join(self.sent("position", seat)))

    @property
    def calls(self):
        return len(calls_to(self.service))

    def commit_many(self, count=8, **marks):
        """Commit files that take a part each in a small window. `m3="..."` marks line 50 of the fourth."""
        self.context = 6_000
        names = [f"m{n}" for n in range(count)]
        self.repo.commit(
            {f"src/{n}.py": source(130, n, **({"l50": marks[n]} if n in marks else {})) for n in names}
        )

    def dismiss(self, *entries):
        dismissed = [{"reason": "It is meant.", **entry} for entry in entries]
        self.repo.write({".councilgen/review.yaml": json.dumps({"format": 1, "dismissed": dismissed})})

    def _answer(self, handler):
        if handler.command == "GET":
            return handler.reply(200, {"data": []})
        member, packet = handler.body["model"], handler.body["messages"][-1]["content"]
        round = re.findall(r"(?m)^# Council .*, round: (\w+)", packet)[-1]
        self.prompts.append((member, round, packet))
        if failure := self.fails(member, packet):
            return handler.reply(*failure)
        shape = schema_of(packet.rstrip() + "\n")
        reply = filled(shape, f"{member} {round}")
        if round == "position":
            reply["findings"] = self.raises(member, packet)
            if "ruling" in reply and any(one["severity"] == "BLOCKER" for one in reply["findings"]):
                reply["ruling"] = "BLOCKED"
        elif round == "collate":
            ids = shape["properties"]["items"]["items"]["properties"]["sources"]["items"]["enum"]
            reply["items"] = [{"sources": group} for group in self.groups(ids)]
        for vote in reply.get("votes", {}).values():
            vote["vote"] = self.vote
        for id, check in reply.get("checks", {}).items():
            check["result"] = self.checks(re.search(rf"(?m)^{id} \(.*\n> (.*)", packet)[1], packet)
        return handler.reply(200, completion(json.dumps(reply)))


def standing(result):
    """Each standing finding, as (file, line, defect)."""
    rows = (one for one in result["findings"] if one["status"] not in ("refuted", "killed"))
    return [(one["file"], one["line"], one["defect"]) for one in rows]
