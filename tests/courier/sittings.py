"""Members that answer over loopback HTTP or as fake CLIs."""

import functools
import json
import re
from pathlib import Path

import councilgen
from councilgen.rendering.common import make_charter
from councilgen.rendering.jinja import Templates
from tests.courier.support import completion
from tests.referee import scripted
from tests.referee.scripted import filled, schema_of


def reply_to(packet, voice, change=lambda reply: None):
    round = re.search(r"^# Council .*, round: (.+)$", packet, re.MULTILINE)[1]
    reply = filled(schema_of(packet.rstrip() + "\n"), f"{voice} {round}")
    change(reply)
    return json.dumps(reply)


def member(change=lambda reply, model: None, before=lambda handler, model: None):
    """A step for `Service`. `before` may answer in its place, by returning a status and a body."""

    def step(handler):
        if handler.command == "GET":
            return handler.reply(200, {"data": []})
        model, (brief, packet) = handler.body["model"], (m["content"] for m in handler.body["messages"])
        if instead := before(handler, model):
            return handler.reply(*instead)
        return handler.reply(200, completion(reply_to(packet, brief + model, lambda r: change(r, model))))

    return step


def routes(service, *models, **fields):
    return {model: {"url": service.url, "model": model, **fields} for model in models}


def calls_to(service, model=None):
    bodies = [request["body"] for request in service.requests if request["body"]]
    return [body for body in bodies if model in (None, body["model"])]


# The body of a fake CLI that passes its check and answers any packet.
CLI_MEMBER = f"""
if "--version" in sys.argv:
    sys.exit()
sys.path.insert(0, {str(Path(scripted.__file__).parent)!r})
from scripted import filled, schema_of
answer(json.dumps(filled(schema_of(prompt.rstrip() + "\\n"), prompt)))
"""


@functools.cache
def charter_of(name):
    return make_charter(councilgen.load(name), Templates())
