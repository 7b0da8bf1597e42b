"""Scripted coordinators and seats that do what a pack's text says, taking each command from that text."""

import json
import os
import re
from pathlib import Path

from tests.hosts.harness import Call, Dispatch, Read, Say, Shell, Write


def entry_text(request, name):
    """The protocol as it reached the model. Gemini's comes with the skill."""
    if "activate_skill" in request.tools:
        return (yield Call("activate_skill", {"name": name}))
    return request.text


def skill_folder(text):
    """What SKILL or FILES stands for, in a host that gives a skill's folder beside its text."""
    if way := re.search(r"`(\S+)` from the base directory", text):
        base = re.search(r"(?m)^Base directory for this skill: (.*)$", text)
        return os.path.normpath(Path(base[1], way[1]))
    found = re.search(r"<path>(.*)/SKILL.md</path>", text)
    return found and found[1]


def referee_command(text, topic="one"):
    """The script, and the request file that it is to open."""
    script, request = re.search(r'(?m)^ +(python3 ".*referee\.py") open (\S+)$', text).groups()
    if skill := skill_folder(text):
        script = re.sub('"(SKILL|FILES)/', lambda _: f'"{skill}/', script)
    return script, request.replace("TOPIC", topic)


def json_in(output):
    assert '{"' in output, output
    start = output.index('{"')
    return output[start : json.JSONDecoder().raw_decode(output, start)[1]]


def state_in(output):
    return json.loads(json_in(output))


class Coordinator:
    """Holds one sitting. One that `waits` runs `next` in a message of its own, whatever the text says.

    `states` are the referee's, and `printed` the same as text. `started` has a task for each start of a seat, and
    `typed` is all that it put into tool calls.
    """

    def __init__(self, name, request, *, note="", decision="", waits=False, topic="one", shell=Shell):
        self.name, self.request, self.note, self.decision, self.waits = name, request, note, decision, waits
        self.states, self.printed, self.started, self.typed = [], [], [], []
        self._answers, self._topic, self._shell = {}, topic, shell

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
        return self._take((yield action))

    def _take(self, output):
        self.printed.append(json_in(output))
        self.states.append(json.loads(self.printed[-1]))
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
        script, file = referee_command(text, self._topic)
        assert "seats:" in (yield Read(script.split('"')[1].replace("scripts/referee.py", "roster.yaml")))
        assert not (yield Write(file, json.dumps(self.request))).failed
        others = re.search(r"If `python3` does not start, use `(\w+)`, else `(\w+)`", text)
        for python in ("python3", *(others.groups() if others else ())):
            script = f"{python} {script.partition(' ')[2]}"
            if '{"' in (output := (yield self._shell(f"{script} open {file}"))):
                break
        state = self._take(output)
        go_on = self._shell(f'{script} next "{state["run"]}"')
        while state["state"] != "done":
            assert state["state"] in ("waiting", "ask"), state
            if state["state"] == "ask":
                assert not (yield Write(state["note"], self.note)).failed
                state = yield from self._state(go_on)
            else:
                state = yield from self._round(state["tasks"], text, go_on)
        verdict = yield Read(state["verdict"])
        if self.decision:
            assert not (yield Write(state["decision"], self.decision)).failed
            yield from self._state(self._shell(f'{script} record "{state["run"]}"'))
        return verdict

    def _round(self, tasks, text, go_on):
        """Start the tasks that are new or have failed, write the answers that nothing stores, and go on."""
        answered = [task for task in tasks if self._answer(task) is not None]
        new = [task for task in tasks if task not in answered]
        yield from self._write(answered)
        calls = [Dispatch(task.get("agent") or task["seat"], task["prompt"]) for task in new]
        together = [go_on] if "in one message, start each" in text and not self.waits else []
        said = (yield [*calls, *together]) if calls else []
        self.started += new
        for task, answer in zip(new, said, strict=False):
            self._answers[task.get("packet") or task.get("agent") or task["seat"]] = answer
        if calls and together:
            return self._take(said[-1])
        if not re.search("A hook stores the answers|Seats hand in their own", text):
            yield from self._write(new)
        return (yield from self._state(go_on))

    def _answer(self, task):
        """What the seat said, if the task is listed again and did not fail."""
        name = task.get("agent") or task["seat"]
        answer = self._answers.get(task.get("packet"), self._answers.get(name) if task.get("again") else None)
        return None if answer is None or answer.failed else answer

    def _write(self, tasks):
        if tasks:
            written = yield [Write(task["reply"], self._answer(task)) for task in tasks]
            assert not any(result.failed for result in written), written


def seats_of(council, answer, *, hands_in=True):
    """Members that read what their prompt names, give `answer(id, packet)`, and hand it in if they are told to."""

    def read(paths):
        texts = yield [Read(path) for path in paths]
        assert not any(text.failed for text in texts), texts
        return texts

    def seat(request):
        texts = [request.prompt]
        if paths := re.findall(
            r"(?:[Rr]ead|^Do the task in) ([/.].*?\.md)(?:, which| and do|$)", request.prompt
        ):
            texts = yield from read(paths)
        if parts := re.findall(r"(?m)^- (/.*\.part\d+\.md)$", texts[-1]):
            texts = [*texts[:-1], *(yield from read(parts)), texts[-1]]
        brief = "\n".join([request.system, *texts]).partition("\n## The question\n")[0]
        ids = [seat.id for seat in council.seats if f'You hold the seat "{seat.title}"' in brief]
        assert ids or "You chair the council" in brief or "You check findings" in brief
        reply = answer(ids[0] if ids else council.chair.id, texts[-1])
        command = re.search(r"(?s)```sh\n([^\n]* reply .*?\n)REPLY(\n.*?)\n```", texts[-1])
        if hands_in and command and "entered" in (yield Shell(command[1] + reply + command[2])):
            return "Handed in."
        return reply

    return seat
