"""A coordinator with no referee, which starts seats itself, and seats that say what they were told."""

import re
from pathlib import Path

from tests.hosts.coordinators import skill_folder
from tests.hosts.harness import Call, Dispatch, Read, cast
from tests.packs.support import entries, flat, texts

QUESTION = """Rewrite "billing" for $5,000, or isn't a patch enough?"""
SECRET = "the-secret-contents"
TASK = "Give your ruling."


class Briefing:
    """What a coordinator knows once the command is typed. Paths and names come from that text alone."""

    def __init__(self, host, name, text):
        self.host, self.text = host, text
        named = re.search(rf"`(/[^`]+/skills/{name})`", text)
        self.folder = Path(named[1] if named else skill_folder(text))

    def agent(self, seat):
        return seat if self.host.name == "codex" else re.search(r'"([\w-]+[:-])SEAT"', self.text)[1] + seat

    def dispatch(self, seat, task=TASK, *, agent=None, **how):
        """A seat with no agent of its own is sent to its file."""
        if agent or self.host.name == "codex":
            task = f"First read `{self.folder}/seats/{seat}.md`. {task}"
        return Dispatch(self.agent(agent or seat), task, **how)


def convene(host, name, coordinator, seat=None, *, question=QUESTION, mode=None, args=()):
    """Type the command. `coordinator` is a generator that takes the `Briefing`."""

    def opening(request):
        text = request.text
        if host.name == "gemini":
            skill = yield Call("activate_skill", {"name": name})
            assert not skill.failed, skill
            text += skill
        yield from coordinator(Briefing(host, name, text))

    if host.name == "gemini":
        args = args or ["--allowed-tools=activate_skill"]
    if host.name == "opencode" and mode:
        return host.command(f"{name}:{mode}", question, cast(opening, seat or recite), args=args)
    return host.command(name, question, cast(opening, seat or recite), mode, args=args)


def recite(request):
    """A seat that answers with all that it was told, and with its file if the task names one."""
    named = re.match(r"First read `(.+?)`", request.prompt)
    file = (yield Read(named[1])) if named else ""
    return "\n".join([request.system, request.prompt, file])


def lenses_in(text, *councils):
    return {m.lens for council in councils for m in council.members if m.lens and flat(m.lens) in flat(text)}


def assert_is_member(answer, member, council):
    """An answer of `recite` shows that member's instructions, and nobody else's."""
    assert not answer.failed, answer
    assert f"council `{council.name}`" in answer
    assert lenses_in(answer, council) == {member.lens} - {""}
    assert ("You chair" in answer) == (member == council.chair)
    for part in (*member.method, member.limits, member.accepts):
        assert flat(part) in flat(answer)


def protocol(host, council, **options):
    """The lines that the command must deliver, less those in which a host fills something in."""
    entry = entries(texts(council, host.name, **options), host.name, council.name)[0]
    lines = [line for line in entry.splitlines() if len(line) > 40 and not set(line) & set("$%")]
    assert lines
    return lines
