"""Whole sittings with scripted members, in memory or in a run folder.

A member is a function of a Call. It changes `call.reply`, or returns raw text or DROP instead.
"""

import json
from typing import NamedTuple

from councilgen.rendering.common import make_charter
from councilgen.rendering.jinja import Templates
from councilgen.runtime.deliberation import engine
from councilgen.runtime.deliberation.packet import make_packet
from councilgen.runtime.deliberation.sitting import Paused, Waiting
from councilgen.runtime.project import place_note
from councilgen.runtime.replay.step import next_step
from councilgen.runtime.request.planning import make_plan
from councilgen.runtime.request.request import read_request
from councilgen.runtime.result.stored import as_data
from councilgen.runtime.store.folder import RunFolder
from tests.referee.scripted import filled

DROP = object()
TRIAD = {"members": ["ada", "feynman", "socrates"], "options": ["Ship it", "Wait", "Cancel"]}
SPLIT = {"ada": "o1", "feynman": "o1", "socrates": "o2"}  # carries, and is not above 70%


def charter_of(council):
    return make_charter(council, Templates())


class Call:
    """One task. Its reply starts as one that breaks no rule, and takes the first of every choice."""

    def __init__(self, key, seat, shape, packet=None):
        self.key, self.seat, self.shape, self.packet = key, seat, shape, packet
        stage, _, *self.tries = key.split(".")
        self.kind = stage.partition("-")[2]
        self.reply = filled(shape, key)
        if isinstance(self.reply.get("critiques"), list):
            one = shape["properties"]["critiques"]["items"]
            self.reply["critiques"] = [
                {**filled(one, f"{key}{peer}{n}"), "peer": peer} for peer in self.peers[:3] for n in (1, 2)
            ]

    @property
    def peers(self):
        return self.shape["properties"]["critiques"]["items"]["properties"]["peer"]["enum"]

    def answer(self, member):
        given = member(self)
        return json.dumps(self.reply) if given is None else given


class Held(NamedTuple):
    result: dict
    calls: list
    pauses: list
    verdict: str = ""
    folder: RunFolder = None

    def of(self, kind, seat=None):
        return [call for call in self.calls if call.kind == kind and seat in (None, call.seat)]

    @property
    def rounds(self):
        return [stage.partition("-")[2] for stage in dict.fromkeys(c.key.split(".")[0] for c in self.calls)]

    @property
    def unmet(self):
        return [unmet["rule"] for unmet in self.result["unmet_rules"]]

    @property
    def lost(self):
        return [loss["seat"] for loss in self.result["lost"]]

    @property
    def checkers(self):
        return [call.seat for call in self.of("verify")]

    @property
    def doubts(self):
        return [(doubt["code"], doubt["subject"]) for doubt in self.result["doubts"]]

    def rows(self, *keys):
        return [tuple(row[key] for key in keys) for row in self.result["findings"]]

    @property
    def chosen(self):
        return self.result["choice"] and self.result["choice"]["id"]


class Memory:
    """A sitting's store, with no disk."""

    def __init__(self, project, plan):
        self.replies, self.drops, self.notes = {}, {}, {}
        self._project, self._plan = project, plan

    def reply(self, key, seat):
        return self.replies.get(key)

    def dropped(self, seat):
        return self.drops.get(seat)

    def note(self, key):
        return self.notes.get(key)

    def cited(self, places):
        return []

    def place_note(self, file, line):
        return place_note(self._project, self._plan.evidence, file, line)

    def settle(self):
        pass


def agreeable(call):
    pass


def voting(votes):
    def member(call):
        if "choice" in call.reply:
            call.reply["choice"] = votes[call.seat]

    return member


def each(*members):
    """A member that does what each of these does, until one gives an answer of its own."""
    return lambda call: next((given for m in members if (given := m(call)) is not None), None)


def dropping(kind, *seats):
    return lambda call: DROP if call.kind == kind and call.seat in seats else None


def finding(evidence="src/app.py:3", severity="BLOCKER", confidence=0.9, defect="It loses data.", **place):
    return {"defect": defect, "severity": severity, "confidence": confidence, "evidence": evidence, **place}


def raising(**by_seat):
    def member(call):
        if "findings" in call.reply:
            call.reply["findings"] = by_seat.get(call.seat, [])

    return member


def ruling(word, *seats):
    def member(call):
        if call.kind == "position" and call.seat in seats:
            call.reply["ruling"] = word

    return member


def checking(**results):
    """Each member gives every finding this result, and by default confirms it."""

    def member(call):
        for check in call.reply.get("checks", {}).values():
            check["result"] = results.get(call.seat, "confirmed")

    return member


def merging_all(call):
    if call.kind == "collate":
        ids = call.shape["properties"]["items"]["items"]["properties"]["sources"]["items"]["enum"]
        call.reply["items"] = [{"text": "All of them.", "sources": ids, "joins": "new"}]


class Court:
    """Holds sittings in one project. A council is given by its name, or as a charter."""

    def __init__(self, charters, project):
        self._charters, self._project = charters, project

    def convene(self, council, request):
        charter = self._charters[council] if isinstance(council, str) else council
        request = {"question": "What now?", "seed": "fixed", **request}
        return charter, make_plan(charter.council, read_request(request, self._project), self._project)

    def sit(self, council, member=agreeable, *, packets=False, **request):
        charter, plan = self.convene(council, request)
        store, calls, pauses = Memory(self._project, plan), [], []
        while True:
            sitting = engine.begin(charter, plan, store)
            try:
                return Held(as_data(engine.sit(sitting)), calls, pauses)
            except Paused as paused:
                pauses.append(paused.show)
                store.notes[paused.key] = ""
            except Waiting as waiting:
                for task in waiting.tasks:
                    packet = make_packet(sitting, task).whole() if packets else None
                    calls.append(Call(task.key, task.turn.seat, task.turn.shape, packet))
                    if (answer := calls[-1].answer(member)) is DROP:
                        store.drops[task.turn.seat] = "it timed out"
                    else:
                        store.replies[task.key] = answer

    def open(self, council, **request):
        return RunFolder.create(self._project, *self.convene(council, request))

    def sit_on_disk(self, council, member=agreeable, **request):
        return finish(self.open(council, **request), member)


def answer(folder, errands, member=agreeable):
    calls = [Call(errand.key, errand.seat, errand.shape, errand.packet.whole()) for errand in errands]
    for call in calls:
        if (text := call.answer(member)) is DROP:
            folder.drop(call.seat, "it timed out")
        else:
            folder.deliver(call.key, text, via="test")
    return calls


def finish(folder, member=agreeable):
    calls, pauses = [], []
    while (step := next_step(folder)).state != "done":
        pauses += [step.show] if step.state == "ask" else []
        calls += answer(folder, step.errands, member)
    result = json.loads((folder.path / "result.json").read_bytes())
    return Held(result, calls, pauses, (folder.path / "verdict.md").read_text(encoding="utf-8"), folder)
