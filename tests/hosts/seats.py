"""Call a real CLI as a seat, in its isolated environment."""

import os
from unittest import mock

import pytest

from councilgen.runtime.model import Route
from councilgen.runtime.transports.cli import CLIS
from tests.courier.support import call

MODELS = {
    "claude": "sonnet",
    "gemini": "gemini-2.5-pro",
    "codex": "",
    "opencode": "mock/main",
    "pi": "mock/main",
    "copilot": "main",
}
QUESTION = "Does the walrus sing at nine?"

# The fixture `host` as each CLI that a seat can sit on, and not as each host of a pack.
each_cli = pytest.mark.parametrize("host", list(CLIS), indirect=True)


def environment(host, url=None):
    """The host's isolated environment in place of ours, with that host alone on the PATH.

    With no `url`, the test must itself point the host at a model.
    """
    link = host.scratch.bin / host.name
    if not link.exists():
        link.symlink_to(host.binary)
    return mock.patch.dict(os.environ, {**host.env, **(host.connect(url) if url else {})}, clear=True)


def ask(host, script, prompt="Ship it?", tools="read", project=None, model=None):
    """The answer's text, and the requests that the model got."""
    answer, requests = exchange(host, script, prompt, tools, project, model or MODELS[host.name])
    return answer.text, requests


def exchange(host, script, prompt="Ship it?", tools="read", project=None, model=None, **more):
    """The whole answer, and the requests that the model got. With `model` empty, the route names none."""
    route = Route("r", "r", cli=host.name, model=MODELS[host.name] if model is None else model)
    with host.serve(script) as server, environment(host, server.url):
        try:
            answer = call(
                route,
                "/help the operator.",
                prompt,
                None,
                tools=tools,
                project=project or host.project,
                timeout=90,
                **more,
            )
        finally:
            server.check()
    return answer, server.requests


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def traces(host):
    """The files that hold the question."""
    return [path for path, data in contents(host.scratch.root).items() if QUESTION.encode() in data]
