"""The request's `cli`, by which a host with no subagents seats its members as processes."""

import json
from pathlib import Path

import pytest

from councilgen.runtime.programs import courier, referee
from tests.courier.sittings import CLI_MEMBER, calls_to, member, routes
from tests.courier.support import fake_cli

TRIAD = {"panel": "shipping", "mode": "quick", "options": ["Rewrite", "Patch"]}


@pytest.fixture
def sit(script):
    def sit(program=courier, **request):
        return script(program, "open", {**TRIAD, **request})

    return sit


def models_of(state):
    ran = json.loads(Path(state["result"]).read_bytes())["ran"]
    return {one["seat"]: one["model"] for one in ran["members"]}


def test_every_member_sits_on_the_cli_and_the_host_gets_no_task(sit, tmp_path):
    fake_cli(tmp_path, "claude", CLI_MEMBER)
    state = sit(cli="claude:opus")
    assert state["state"] == "done"
    assert models_of(state) == dict.fromkeys(["feynman", "musashi", "torvalds", "chair"], "opus")
    verdict = Path(state["verdict"]).read_text(encoding="utf-8")
    assert "lenses of one model" in verdict
    assert "self-reported" not in verdict


def test_the_chairs_model_is_a_model_of_that_cli(sit, tmp_path):
    fake_cli(tmp_path, "claude", CLI_MEMBER)
    models = models_of(sit(cli="claude:haiku", chairman="opus"))
    assert (models["chair"], models["feynman"]) == ("opus", "haiku")


def test_a_seat_keeps_its_own_route_even_one_with_the_clis_name(sit, serve, tmp_path):
    service = serve(member())
    fake_cli(tmp_path, "claude", CLI_MEMBER)
    models = {"routes": routes(service, "claude"), "seats": {"feynman": "claude"}}
    state = sit(cli="claude:haiku", models=models, approved=True, no_auto_route=True)
    assert models_of(state) == {
        "feynman": "claude",
        "musashi": "haiku",
        "torvalds": "haiku",
        "chair": "haiku",
    }
    assert calls_to(service, "claude")


@pytest.mark.parametrize(
    ("program", "cli", "says"),
    [
        (referee, "claude", "open this request with courier.py"),
        (courier, "cursor", "`cli` cannot be used: choose from claude, codex"),
        (courier, "opencode:llama", "OpenCode needs provider/model"),
        (courier, "codex", "no seat was started, since `codex` is unavailable"),
    ],
)
def test_what_cannot_work_opens_no_run(sit, program, cli, says):
    assert says in sit(program, cli=cli)["message"]
    assert not list(Path(".council/runs").glob("*/"))


def test_a_dry_route_shows_the_cli_and_starts_nothing(sit):
    show = sit(referee, cli="claude:haiku", dry_route=True)["show"]
    assert show.count("claude CLI") == 4
    assert "the host" not in show
