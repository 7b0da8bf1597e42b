"""A council on a real Ollama. `make test-ollama` runs this file; its name keeps it out of the other suites.

The model is tiny, so this shows the plumbing and nothing of judgement.
"""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import jsonschema
import pytest

import councilgen
from councilgen.rendering.result_schema import result_schema
from councilgen.runtime.model import Route
from councilgen.runtime.replies.schema import one_of, record
from councilgen.runtime.transports.errors import RouteError
from tests.courier.support import call, check, eventually

INSTALLED = Path(os.environ.get("COUNCILGEN_OLLAMA", "build/ollama")).resolve()
MODELFILE = f"""
FROM {INSTALLED / "model"}
PARAMETER num_ctx 8192
PARAMETER num_predict 1200
PARAMETER repeat_penalty 1.3
PARAMETER temperature 0.3
PARAMETER seed 1
"""
SPEC = """
name: lunch
description: Choose where the team eats.
seats:
  thrifty: {lens: What it costs.}
  hungry: {lens: How filling it is.}
  hurried: {lens: How long it takes.}
rules: false
modes:
  default:
    rounds: [{kind: position, words: 100}, {kind: ballot, words: 60}]
"""


@pytest.fixture
def ollama(tmp_path):
    """The base address of a server that has the model as `small`."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    program, url = INSTALLED / "env/bin/ollama", f"http://{address}/v1"
    env = {"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "OLLAMA_HOST": address, "OLLAMA_NO_CLOUD": "1"}
    (tmp_path / "Modelfile").write_text(MODELFILE, encoding="utf-8")
    with (
        (tmp_path / "ollama.log").open("wb") as log,
        subprocess.Popen([program, "serve"], env=env, stdout=log, stderr=log) as server,
    ):
        try:
            eventually(lambda: check(Route("local", "local", url=url)) is None, seconds=60)
            subprocess.run([program, "create", "small"], env=env, cwd=tmp_path, check=True, stderr=log)
            yield url
        finally:
            server.terminate()


def test_a_council_sits_on_ollama(ollama, project):
    models = {"routes": {"local": {"url": ollama, "model": "small"}}, "parallel": 1}
    Path("models.json").write_text(json.dumps(models), encoding="utf-8")
    Path("council.yaml").write_text(SPEC, encoding="utf-8")
    question = ["--question", "Where do we eat?", "--option", "The canteen", "--option", "The pizzeria"]
    start = time.monotonic()
    run = subprocess.run(
        [sys.executable, "-m", "councilgen", "run", *question, "--models", "models.json", "--json"],
        stdout=subprocess.PIPE,
    )
    print(f"Exit status {run.returncode} after {time.monotonic() - start:.0f} s")
    print(next(project.glob(".council/runs/*/verdict.md")).read_text(encoding="utf-8"))
    result = json.loads(run.stdout)
    jsonschema.validate(result, result_schema(councilgen.load("council.yaml")))
    assert run.returncode == {"decided": 0, "undecided": 4}[result["outcome"]]
    assert result["quorum"]
    assert len({vote["seat"] for vote in result["votes"] if vote["round"] == "ballot"}) >= 2
    assert {member["model"] for member in result["ran"]["members"]} == {"small"}


def test_a_prompt_that_ollama_cuts_in_silence_is_noticed(ollama):
    def ask(lines):
        diff = "".join(f"+total_{n} = unit_price * count + shipping_cost(order, {n})\n" for n in range(lines))
        shape = record({"ruling": one_of(["GO", "BLOCKED"])})
        route = Route("local", "local", url=ollama, model="small")
        return call(route, "", f"{diff}Rule, as JSON.", shape, tools="none", project=Path(), timeout=900).text

    assert "ruling" in ask(100)
    assert "ruling" in ask(100)  # from its cache, which must not look like a cut
    with pytest.raises(RouteError, match="did not get all of the evidence") as refusal:
        ask(400)
    print(refusal.value)
