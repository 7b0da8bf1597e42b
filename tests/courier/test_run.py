"""`councilgen run`, against a scripted service on loopback."""

import json
import re
import subprocess
from pathlib import Path

import pytest
import yaml

from councilgen.hostless.progress import say
from councilgen.runtime.request.models_file import parse_models
from tests.courier.sittings import CLI_MEMBER, calls_to, member, routes
from tests.courier.support import INTERRUPTIBLE, STUBBORN, completion, ended, eventually, fake_cli, interrupt
from tests.referee.scripted import filled, schema_of
from tests.systems import remove_program

ROOT = Path(__file__).parents[2]
KEY = "sk-test-0123456789abcdef"
QUICK = ["council", "--mode", "quick", "--panel", "shipping", "--option", "Rewrite", "--option", "Patch"]
ASK = ["--question", "Ship?", "--models", "models.yaml"]
DIFF = "--- a/pay.py\n+++ b/pay.py\n+refund(total * 2)\n"


def write_models(routes, **more):
    Path("models.yaml").write_text(yaml.safe_dump({"routes": routes, **more}), encoding="utf-8")


def test_the_verdict_is_printed_and_progress_kept_apart(run, serve, project, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    service = serve(member())
    write_models(routes(service, "a", "b", "c", key_env="MY_KEY"))
    done = run(*QUICK, "--question", "-", "--models", "models.yaml", input="\ufeffShip\r\nLǎozǐ?".encode())
    [folder] = project.glob(".council/runs/2*")
    assert (done.exit_code, done.stdout_bytes) == (0, (folder / "verdict.md").read_bytes())
    assert "lenses of 3 models" in done.stdout
    assert re.search(r"Round: position\n.*feynman +answered in", done.stderr, re.DOTALL)
    assert "\nShip\nLǎozǐ?\n" in calls_to(service)[0]["messages"][1]["content"]
    assert service.requests[-1]["headers"]["Authorization"] == f"Bearer {KEY}"
    assert not [path for path in project.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


def test_a_split_exits_4(run, serve):
    def vote(reply, model):
        if "choice" in reply:
            reply["choice"] = {"a": "o1", "b": "o2", "c": "abstain"}[model]

    write_models(routes(serve(member(vote)), "a", "b", "c"), seats={"musashi": "c"})
    done = run(*QUICK, *ASK, "--expert", "musashi", "--json")
    assert (done.exit_code, json.loads(done.stdout)["outcome"]) == (4, "undecided")


def reviewer(finds):
    def step(handler):
        def raise_finding(reply, model):
            if finds and "findings" in reply and "ruling" in reply:
                shape = schema_of(handler.body["messages"][1]["content"])["properties"]["findings"]["items"]
                reply["findings"] = [{**filled(shape, model), "evidence": "change.diff:3"}]

        member(raise_finding)(handler)

    return step


@pytest.mark.parametrize(
    ("step", "status", "gate"),
    [
        (reviewer(finds=False), 0, "GO"),
        (reviewer(finds=True), 3, "BLOCKED"),
        (member(before=lambda *_: (503, {"error": "down"})), 4, None),
    ],
)
def test_a_review_of_a_diff_gives_the_gates_status(run, serve, step, status, gate):
    service = serve(step)
    write_models(routes(service, "a", "b"))
    Path("change.diff").write_text(DIFF, encoding="utf-8")
    done = run("review-board", *ASK, "--evidence", "change.diff", "--json")
    assert (done.exit_code, json.loads(done.stdout)["gate"]) == (status, gate)
    assert DIFF in calls_to(service)[0]["messages"][1]["content"]


def test_peer_review_sits_on_the_five_models_of_the_example(run, serve, monkeypatch):
    service = serve(member())
    monkeypatch.setenv("OPENROUTER_API_KEY", KEY)
    example = (ROOT / "examples/openrouter.models.json").read_text(encoding="utf-8")
    Path("models.yaml").write_text(example.replace("https://openrouter.ai/api/v1", service.url), "utf-8")
    result = json.loads(run("peer-review", *ASK, "--json").stdout)
    assert (result["outcome"], result["ran"]["models"], len(calls_to(service))) == ("answered", 5, 11)


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.models.json")), ids=lambda path: path.name)
def test_each_example_suits_any_council(path, councils):
    assert all(parse_models(json.loads(path.read_bytes()), council).routes for council in councils.values())


def test_settings_members_and_limits_reach_the_run(run, serve, project):
    write_models(routes(serve(member()), "a"))
    flags = ["--set", "maxRounds=1", "--members", "critic,logician", "--parallel", "1", "--timeout", "7.5"]
    assert run("roundtable", *ASK, *flags).exit_code == 0
    plan = json.loads(next(project.glob(".council/runs/*/run.json")).read_bytes())["plan"]
    assert [plan[key] for key in ("max_rounds", "seats", "parallel", "timeout")] == [
        1,
        ["critic", "logician"],
        1,
        7.5,
    ]


def test_a_dry_route_needs_no_question_and_no_cli(run, project):
    done = run("dispute", "--dry-route")
    assert done.exit_code == 0
    assert re.search(r"gpt-architect +\| gpt +\| openai", done.stdout)
    assert list(project.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["council", "--question", "Ship?"], 2, "--models FILE"),
        (["council", "--models", "models.yaml"], 2, "give the question once"),
        (["dispute", "--question", "-", "--evidence", "-"], 2, "can be read once"),
        (["council", "--resume", "x"], 2, "without them"),
        (["council", *ASK, "--set", "debug"], 2, "NAME=VALUE"),
        (["--resume", "x"], 1, "there is no run `x`"),
        (["council", *ASK, "--evidence", "-"], 1, "is empty"),
        (["council", *ASK, "--parallel", "0"], 1, "`parallel`: give a whole number"),
        (["council", *ASK, "--timeout", "nan"], 1, "`timeout`: give a number"),
        (["council", *ASK, "--chairman", "opus"], 1, "no route or seat `opus`"),
        (["dispute", "--question", "Ship?"], 1, "`gemini` is not on PATH"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_no_run(run, project, arguments, status, said):
    write_models({"gone": {"cli": "codex"}})
    done = run(*arguments)
    assert (done.exit_code, done.stdout) == (status, "")
    assert said in done.stderr
    assert not (project / ".council").exists()


def test_ctrl_c_leaves_no_child_and_a_resume_asks_nobody_twice(run, serve, project, tmp_path):
    service = serve(member())
    seats = {"musashi": "slow", "feynman": "a", "torvalds": "a", "chair": "a"}
    write_models({**routes(service, "a"), "slow": {"cli": "claude"}}, seats=seats)
    fake_cli(tmp_path, "claude", f"if '--version' in sys.argv: sys.exit()\n{STUBBORN}")
    command = [*INTERRUPTIBLE, "run", *QUICK, *ASK]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        eventually(lambda: len(list(project.glob(".council/runs/*/marks/*.origin.json"))) == 2, seconds=30)
        eventually((tmp_path / "claude.pids").exists)
        interrupt(process)
        resume = process.communicate()[1].replace('"', "").split()[-2:]
    assert process.returncode == 130
    eventually(lambda: all(map(ended, (tmp_path / "claude.pids").read_text(encoding="utf-8").split())))

    remove_program(tmp_path / "claude")
    assert "--drop musashi" in run(*resume).stderr
    fake_cli(tmp_path, "claude", CLI_MEMBER)
    done = run(*resume, "--json")
    assert (done.exit_code, json.loads(done.stdout)["lost"]) == (0, [])
    assert sum("round: position" in body["messages"][1]["content"] for body in calls_to(service)) == 2
    assert run(*resume, "--json").stdout == done.stdout


def test_a_seat_that_only_writes_prose_is_reported_lost(run, serve):
    prose = (200, completion("I would rather not."))
    service = serve(member(before=lambda handler, model: prose if model == "b" else None))
    write_models(routes(service, "a", "b"), seats={"musashi": "b", "feynman": "a", "chair": "a"})
    assert "musashi was lost in position: its reply did not fit" in run(*QUICK, *ASK).stderr


@pytest.mark.parametrize("flag", ["--question-file", "--evidence"])
@pytest.mark.parametrize(("text", "encoding"), [("Größe ändern?", "cp1252"), ("我们周五发布吗", "gbk")])
def test_a_file_in_a_local_encoding_is_refused(run, project, flag, text, encoding):
    write_models({"gone": {"cli": "codex"}})
    Path("text.txt").write_text(text, encoding=encoding)
    done = run(*QUICK, *ASK[2 if flag == "--question-file" else 0 :], flag, "text.txt")
    assert (done.exit_code, "text.txt is not UTF-8; save it as UTF-8" in done.stderr) == (1, True)


def test_a_diff_of_such_a_file_is_still_reviewed(run, serve):
    service = serve(member())
    write_models(routes(service, "a"))
    diff = "--- a/old.c\n+++ b/old.c\n@@ -1 +1 @@\n+/* Größe */\n".encode("cp1252")
    assert run(*QUICK, *ASK, "--evidence", "-", input=diff).exit_code == 0
    assert "+/* Gr\ufffd\ufffde */" in calls_to(service)[0]["messages"][1]["content"]


def test_numbers_in_a_models_file_may_be_spelt_in_any_way(run, serve):
    service = serve(member())
    route = f"{{url: '{service.url}', model: 4.10, temperature: 1.0, max_tokens: 2e3, context: 32768.0}}"
    Path("models.yaml").write_text(
        f"routes: {{a: {route}}}\ntimeout: 120.0\nparallel: 2.0\n", encoding="utf-8"
    )
    assert run(*QUICK, *ASK).exit_code == 0
    assert [calls_to(service)[0][key] for key in ("model", "temperature", "max_tokens")] == ["4.10", 1, 2000]


def test_progress_can_neither_drive_the_terminal_nor_reorder_a_line(capsys):
    say("a\x1b[2J\x9b\u202e\u2066\r\n\tb")
    assert capsys.readouterr().err == "a\ufffd[2J\ufffd\ufffd\ufffd\n\tb\n"
