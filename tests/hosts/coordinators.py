"""Scripted coordinators and seats that do what a pack's text says, taking each command from that text."""

import json
import re
from pathlib import Path

from tests.hosts.harness import Call, Dispatch, Read, Say, Shell, Write


def entry_text(request, name):
    """The protocol as it reached the model. Gemini's comes with the skill."""
    if "activate_skill" in request.tools:
        return (yield Call("activate_skill", {"name": name}))
    return request.text


def referee_command(text):
    """The script, and the request file that it is to open."""
    script, request = re.search(r'(?m)^ +(python3 ".*referee\.py") open (\S+)$', text).groups()
    if skill := re.search(r"<path>(.*)/SKILL.md</path>", text):
        script = script.replace('"SKILL/', f'"{skill[1]}/')
    return script, request.replace("TOPIC", "one")


def state_in(output):
    assert '{"' in output, output
    return json.JSONDecoder().raw_decode(output, output.index('{"'))[0]


class Coordinator:
    """Holds one sitting. `states` are the referee's, and `typed` is all that it put into tool calls."""

    def __init__(self, name, request, *, note="", decision=""):
        self.name, self.request, self.note, self.decision = name, request, note, decision
        self.states, self.typed = [], []

    def __call__(self, request):
        steps = self._by_tool() if self.name in request.tools else self._by_script(request)
        outcome = None
        while True:
            try:
                step = steps.send(outcome)
            except StopIteration as end:
                return end.value
            self.typed += [
                repr(a) for a in (step if isinstance(step, list) else [step]) if not isinstance(a, Say)
            ]
            outcome = yield step

    @property
    def result(self):
        done = next(state for state in self.states if state["state"] == "done")
        return json.loads(Path(done["result"]).read_bytes())

    def _state(self, action):
        self.states.append(state_in((yield action)))
        return self.states[-1]

    def _by_tool(self):
        state = yield from self._state(Call(self.name, self.request))
        while state["state"] == "ask":
            state = yield from self._state(Call(self.name, {"run": state["run"], "note": self.note}))
        assert state["state"] == "done", state
        if self.decision:
            yield from self._state(Call(self.name, {"run": state["run"], "decision": self.decision}))
        return state["verdict"]

    def _by_script(self, request):
        text = yield from entry_text(request, self.name)
        script, file = referee_command(text)
        assert "seats:" in (yield Read(script.split('"')[1].replace("scripts/referee.py", "roster.yaml")))
        assert not (yield Write(file, json.dumps(self.request))).failed
        state = yield from self._state(Shell(f"{script} open {file}"))
        answers = {}
        while state["state"] != "done":
            assert state["state"] in ("waiting", "ask"), state
            if state["state"] == "ask":
                assert not (yield Write(state["note"], self.note)).failed
            else:
                yield from self._relay(state["tasks"], answers, hooked="A hook stores the answers" in text)
            state = yield from self._state(Shell(f'{script} next "{state["run"]}"'))
        verdict = yield Read(state["verdict"])
        if self.decision:
            assert not (yield Write(state["decision"], self.decision)).failed
            yield from self._state(Shell(f'{script} record "{state["run"]}"'))
        return verdict

    def _relay(self, tasks, answers, hooked):
        new = [task for task in tasks if task["packet"] not in answers]
        if new:
            said = yield [Dispatch(task.get("agent", task["seat"]), task["prompt"]) for task in new]
            answers.update(zip((task["packet"] for task in new), said, strict=True))
        if unstored := [task for task in tasks if not (hooked and task in new)]:
            written = yield [Write(task["reply"], answers[task["packet"]]) for task in unstored]
            assert not any(result.failed for result in written), written


def seats_of(council, answer):
    """Members that read what their prompt names, and give `answer(id, packet)`."""

    def seat(request):
        texts = [request.prompt]
        if paths := re.findall(r"[Rr]ead (/.*?\.md)(?:, which| and do)", request.prompt):
            texts = yield [Read(path) for path in paths]
            assert not any(text.failed for text in texts), texts
        brief = "\n".join([request.system, *texts[:-1]])
        ids = [seat.id for seat in council.seats if f'You hold the seat "{seat.title}"' in brief]
        assert ids or "You chair the council" in brief or "You check findings" in brief
        return answer(ids[0] if ids else council.chair.id, texts[-1])

    return seat
