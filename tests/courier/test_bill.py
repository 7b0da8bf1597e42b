"""The bill of a sitting, and the caps on it."""

import json
import os
import re
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner

from councilgen.cli import main
from councilgen.hostless.prices import list_cost
from councilgen.rendering.result_schema import result_schema
from councilgen.runtime.errors import RequestError
from councilgen.runtime.model import Route
from councilgen.runtime.request.request import read_request
from councilgen.runtime.result.bill import dollars
from councilgen.runtime.store.folder import RunFolder
from councilgen.runtime.transports.base import Usage
from tests.courier.sittings import calls_to, member, reply_to, routes
from tests.courier.support import completion
from tests.courier.test_moving import resume_in
from tests.courier.test_run import ASK, QUICK, write_models

PRICE = {"input": 2, "output": 10, "cached": 0.5}
COUNTS = {"prompt_tokens": 1000, "completion_tokens": 100, "prompt_tokens_details": {"cached_tokens": 400}}
A_CALL = (600 * 2 + 400 * 0.5 + 100 * 10) / 1e6
CALLS = 7  # of QUICK


def counting(usage=lambda model, packet: COUNTS, finish=lambda model: "stop"):
    """A service's step, whose answers state their usage."""

    def answer(handler, model):
        brief, packet = (message["content"] for message in handler.body["messages"])
        return 200, {**completion(reply_to(packet, brief), finish(model)), "usage": usage(model, packet)}

    return member(before=answer)


def by_size(model, packet):
    return {"prompt_tokens": len(packet) // 3 + 1500, "completion_tokens": 3000}


def usage_of(done):
    return json.loads(done.stdout)["usage"]


def test_the_bill_adds_up_in_all_and_by_member(run, serve, project, councils):
    write_models(routes(serve(counting()), "a", price=PRICE))
    done = run(*QUICK, *ASK, "--json")
    jsonschema.validate(json.loads(done.stdout), result_schema(councils["council"]))
    usage = usage_of(done)
    assert [usage[key] for key in ("calls", "input_tokens", "output_tokens", "cached_tokens")] == [
        7,
        7000,
        700,
        2800,
    ]
    assert (usage["cost"], usage["cost_from"]) == (pytest.approx(CALLS * A_CALL), ["route"])
    assert {id: share["calls"] for id, share in usage["members"].items()} == {
        "chair": 1,
        "feynman": 2,
        "musashi": 2,
        "torvalds": 2,
    }
    assert usage["seconds"] == pytest.approx(
        sum(share["seconds"] for share in usage["members"].values()), abs=0.05
    )
    [folder] = map(RunFolder, project.glob(".council/runs/2*"))
    assert folder.result().usage.members["chair"].cost == pytest.approx(A_CALL)
    line = r"- Bill: 7 calls; 7,000 tokens in \(2,800 cached\) and 700 out; \$0.017 at your prices; \d+ s in calls\.\n"
    assert re.search(line, folder.verdict_path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("model", "fields", "stated", "cost", "source"),
    [
        ("gpt-4o", {"price": PRICE}, {"cost": 0.25}, 0.25, ["service"]),
        ("gpt-4o", {"price": PRICE}, {"cost": 0}, 0, ["service"]),
        ("gpt-4o", {"price": PRICE}, {}, A_CALL, ["route"]),
        ("gpt-4o", {"price": {"input": 2, "output": 10}}, {}, 0.003, ["route"]),
        ("gpt-4o", {"price": {"input": 0, "output": 0}}, {}, 0, ["route"]),
        ("gpt-4o-2024-08-06", {}, {}, (600 * 2.5 + 400 * 1.25 + 100 * 10) / 1e6, ["list"]),
        ("homemade", {}, {}, None, []),
    ],
)
def test_a_cost_is_the_services_else_the_routes_else_the_lists(
    run, serve, model, fields, stated, cost, source
):
    write_models({"r": {"url": serve(counting(lambda *_: COUNTS | stated)).url, "model": model, **fields}})
    usage = usage_of(run(*QUICK, *ASK, "--json"))
    assert (usage["cost"], usage["cost_from"]) == (cost and pytest.approx(CALLS * cost), source)


def test_a_list_price_goes_by_the_service_and_a_local_model_has_none():
    usage = Usage(1_000_000, 1)
    through = Route("r", "r", url="https://openrouter.ai/api/v1", model="openai/gpt-4o")
    assert list_cost(through, through.model, usage) > 0
    assert list_cost(Route("r", "r", cli="opencode"), "openai/gpt-4o", usage) > 0
    assert list_cost(Route("r", "r", ollama="http://h", model="deepseek-r1"), "deepseek-r1", usage) is None


@pytest.mark.parametrize(
    ("counted", "said"),
    [
        ("", "Bill: 7 calls; {s} s in calls; tokens and cost unknown."),
        ("a", "; at least 2,000 tokens in (800 cached) and 200 out; at least $0.0048 at"),
    ],
)
def test_what_is_unknown_is_null_and_says_so(run, serve, project, counted, said):
    service = serve(counting(lambda model, _: COUNTS if model == counted else None))
    write_models(
        routes(service, "a", "b", price=PRICE),
        seats={"musashi": "a", "feynman": "b", "torvalds": "b", "chair": "b"},
    )
    usage = usage_of(run(*QUICK, *ASK, "--json"))
    assert [usage[key] for key in ("calls", "input_tokens", "output_tokens", "cached_tokens", "cost")] == [
        7,
        *[None] * 4,
    ]
    assert usage["members"]["musashi"]["input_tokens"] == (2000 if counted else None)
    assert said.format(s=f"{usage['seconds']:.0f}") in next(
        project.glob(".council/runs/*/verdict.md")
    ).read_text("utf-8")


def test_the_choice_of_a_panel_and_an_answer_that_was_cut_off_are_on_the_bill(run, serve):
    service = serve(counting(finish=lambda model: "length" if model == "b" else "stop"))
    write_models(
        routes(service, "a", "b", price=PRICE),
        seats={"ada": "b", "aristotle": "a", "feynman": "a", "chair": "a"},
    )
    done = run(
        "council",
        "--mode",
        "quick",
        "--models",
        "models.yaml",
        "--question",
        "Postgres or DynamoDB?",
        "--json",
    )
    usage = usage_of(done)
    assert [loss["seat"] for loss in json.loads(done.stdout)["lost"]] == ["ada"]
    assert (usage["calls"], usage["input_tokens"]) == (len(calls_to(service)), 1000 * len(calls_to(service)))
    assert (usage["members"]["ada"]["calls"], usage["members"]["chair"]["calls"]) == (1, 3)


def test_a_damaged_entry_is_named(run, serve, project):
    write_models(routes(serve(counting()), "a"))
    stopped = run(*QUICK, *ASK, "--max-calls", "1")
    [entry] = project.glob(".council/runs/*/calls/*")
    entry.write_text("", encoding="utf-8")
    assert f"{entry} is damaged" in run(*resume_in(stopped)).stderr


@pytest.mark.parametrize("cap", range(1, CALLS + 1))
def test_a_cap_on_calls_stops_at_it_and_a_resume_pays_nothing_twice(run, serve, cap):
    service = serve(counting())
    write_models(routes(service, "a", "b"))
    done = run(*QUICK, *ASK, "--max-calls", str(cap), "--json")
    assert (done.exit_code, len(calls_to(service)), usage_of(done)["calls"]) == (
        0 if cap == CALLS else 4,
        cap,
        cap,
    )
    if cap < CALLS:
        reason = json.loads(done.stdout)["doubts"][0]["reason"]
        assert reason.startswith(f"The sitting stopped. The run has made {cap} call")
        assert (run(*resume_in(done), "--max-calls", str(cap)).exit_code, len(calls_to(service))) == (4, cap)
        done = run(*resume_in(done), "--json")
    assert (done.exit_code, json.loads(done.stdout)["lost"]) == (0, [])
    assert (len(calls_to(service)), usage_of(done)["input_tokens"]) == (CALLS, 1000 * CALLS)


@pytest.mark.parametrize("cap", [0.001, 0.04, 0.08, 0.11, 0.15, 0.2, 0.23])
def test_a_cap_on_cost_is_not_passed_though_calls_cost_more_than_they_look(run, serve, cap):
    service = serve(counting(by_size))
    write_models(routes(service, "a", price=PRICE))
    done = run(*QUICK, *ASK, "--max-cost", str(cap), "--json")
    spent = usage_of(done)["cost"] or 0
    assert done.exit_code == 4 and cap - 0.04 < spent <= cap  # a call costs about 0.035
    assert (
        usage_of(run(*resume_in(done), "--max-cost", "1", "--json"))["calls"]
        == len(calls_to(service))
        == CALLS
    )


def test_with_max_tokens_not_even_a_first_call_passes_it(run, serve):
    service = serve(counting(by_size))
    write_models(routes(service, "a", price=PRICE, max_tokens=3000))
    assert (run(*QUICK, *ASK, "--max-cost", "0.03").exit_code, calls_to(service)) == (4, [])


def test_calls_that_report_nothing_still_count_against_it(run, serve):
    service = serve(member())
    write_models(routes(service, "a", price={"input": 100, "output": 0}))
    assert run(*QUICK, *ASK, "--max-cost", "0.2").exit_code == 4
    assert 0 < len(calls_to(service)) < CALLS


def test_a_cap_on_cost_with_no_known_price_is_refused(run, serve, project):
    service = serve(counting())
    write_models(routes(service, "a", price=PRICE) | routes(service, "b"))
    done = run(*QUICK, *ASK, "--max-cost", "5")
    assert (done.exit_code, calls_to(service), "none is known for `b`" in done.stderr) == (1, [], True)
    assert not (project / ".council").exists()
    stopped = run(*QUICK, *ASK, "--max-calls", "1")
    assert (run(*resume_in(stopped), "--max-cost", "5").exit_code, len(calls_to(service))) == (1, 1)


@pytest.mark.parametrize(
    "flag", ["--max-calls=0", "--max-cost=0", "--max-cost=nan", "--max-cost=inf", "--max-cost=$1"]
)
def test_a_cap_that_is_no_cap_is_a_mistake(run, flag):
    assert run(*QUICK, "--question", "Ship?", flag).exit_code == 2


def test_the_command_that_resumes_after_an_outage_keeps_the_caps(run, serve):
    write_models(routes(serve(member(before=lambda *_: (503, {}))), "a", price=PRICE))
    stopped = run(*QUICK, *ASK, "--max-calls", "9", "--max-cost", "2.5", "--json")
    assert (resume_in(stopped)[:2], usage_of(stopped)["calls"]) == (["--max-calls=9", "--max-cost=2.5"], 0)


@pytest.mark.parametrize(
    ("cost", "shown"), [(0, "$0.00"), (1234.5, "$1,234.50"), (0.1, "$0.10"), (0.00123, "$0.0012")]
)
def test_a_small_sum_is_not_shown_as_nothing(cost, shown):
    assert dollars(cost) == shown


def test_each_members_calls_begin_alike_and_a_merge_gets_no_evidence(run, serve):
    service = serve(member())
    write_models(routes(service, "a"))
    evidence = "".join(f"+total_{n} = unit_price * count\n" for n in range(3400))
    assert run("council", *ASK, "--evidence", "-", input=evidence).exit_code == 0
    texts = ["".join(message["content"] for message in call["messages"]) for call in calls_to(service)]
    known = (
        max((len(os.path.commonprefix([new, old])) for old in texts[:n]), default=0)  # noqa: RUF071 - these are no paths
        for n, new in enumerate(texts)
    )
    assert sum(map(len, texts)) - sum(known) < 5 * len(evidence)
    assert [evidence in text for text in texts] == ["round: collate" not in text for text in texts]


def explained(*arguments):
    done = CliRunner().invoke(
        main, ["explain", "council", "--panel", "shipping", "--json", *arguments], catch_exceptions=False
    )
    return json.loads(done.stdout)["estimate"]


def test_explain_foresees_the_calls_and_about_the_bill_of_seats_that_agree(run, serve):
    def at_four_bytes(model, packet):
        return {"prompt_tokens": (len(packet) + 2000) // 4, "completion_tokens": 300}

    def agree(handler, model):
        packet = handler.body["messages"][1]["content"]

        def object_twice(reply):
            reply.update(
                {
                    "critiques": [
                        {**one, "text": f"{one['text']} {n}x {n}y {n}z {n}w"}
                        for one in reply["critiques"]
                        for n in (1, 2)
                    ]
                }
                if "critiques" in reply
                else {}
            )

        text = reply_to(packet, handler.body["messages"][0]["content"], object_twice)
        return 200, {**completion(text), "usage": at_four_bytes(model, packet)}

    service = serve(member(before=agree))
    write_models(routes(service, "a", price=PRICE))
    Path("notes.md").write_text(
        "The refund is doubled when the order has two coupons. " * 2000, encoding="utf-8"
    )
    given = ["--models", "models.yaml", "--evidence", "notes.md"]
    estimate = explained(*given)
    assert service.requests == []
    usage = usage_of(run("council", "--panel", "shipping", "--question", "Ship?", *given, "--json"))
    assert estimate["calls"] == usage["calls"] == 20
    assert estimate["cost"] == pytest.approx(usage["cost"], rel=0.3)
    assert estimate["cost_if_cached"] < estimate["cost"] * 0.6


def test_explain_says_when_it_knows_no_price(project):
    assert explained()["cost"] is None
    estimate = explained("--model", "openai/gpt-4o", "--model", "claude")
    costs = {share["route"]: share["cost"] for share in estimate["members"].values()}
    assert (estimate["cost"], costs["claude"], costs["openai-gpt-4o"] > 0) == (None, None, True)


@pytest.mark.parametrize(
    ("lines", "given"), [(":2-3", "two\nthree"), ("#L2-L3", "two\nthree"), (":2", "two"), (":3-99", "three")]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_evidence_may_be_some_lines_of_a_file(run, serve, lines, given, encoding):
    service = serve(member())
    write_models(routes(service, "a"))
    Path("my notes.txt").write_text("one\x0c\ntwo\nthree\n", encoding=encoding)
    assert run("council", *ASK, "--members", "ada", "--evidence", f"my notes.txt{lines}").exit_code == 0
    assert f"`my notes.txt{lines}`:\n~~~~\n{given}\n~~~~" in calls_to(service)[0]["messages"][1]["content"]


@pytest.mark.parametrize(
    ("name", "said"),
    [*((f"a.txt:{n}", "has lines 1-2") for n in ("3", "0-1", "2-1")), ("b.txt:1", "not exist")],
)
def test_lines_that_are_not_there_are_refused(run, name, said):
    Path("a.txt").write_text("one\ntwo\n", encoding="utf-8")
    assert said in run(*QUICK, "--question", "Ship?", "--evidence", name).stderr


def test_a_hosts_request_may_name_lines_too(project):
    Path("a.txt").write_text("one\ntwo\nthree", encoding="utf-8")
    Path(".env").write_text("KEY=1\n", encoding="utf-8")
    given = ["a.txt:2-3", "It is due at 10:30", "See a.txt:2"]
    pieces = read_request({"question": "Ship?", "evidence": given}, project).evidence
    assert [piece[:2] for piece in pieces] == [("a.txt:2-3", "two\nthree\n"), ("", given[1]), ("", given[2])]
    for name, said in ((".env:1", "may hold secrets"), ("src/gone.py:1-2", "not a file inside")):
        with pytest.raises(RequestError, match=said):
            read_request({"question": "Ship?", "evidence": [name]}, project)
