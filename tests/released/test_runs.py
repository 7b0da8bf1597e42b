"""Runs that the release stored open whole: a finished one as it is, and a half-finished one where it stopped."""

import json

import jsonschema
import pytest
from click.testing import CliRunner

from councilgen.cli import main
from councilgen.rendering.result_schema import result_schema
from councilgen.runtime.deliberation import count, engine
from councilgen.runtime.errors import RequestError
from councilgen.runtime.programs import referee
from councilgen.runtime.replay.step import next_step
from councilgen.runtime.result.stored import as_data
from councilgen.runtime.store.folder import RunFolder
from tests.courier.sittings import calls_to, member
from tests.courier.support import Service
from tests.install.support import tree
from tests.referee.sittings import finish

MODES = [
    "council.default",
    "council.triad",
    "council.quick",
    "council.duo",
    "review-board.roundtable",
    "review-board.debate",
    "dispute.default",
    "roundtable.default",
    "peer-review.default",
]
RUNS = [*MODES, "slips", "percentages", "merged", "routed"]


def result_of(run):
    return json.loads((run / "result.json").read_bytes())


def as_in(finished):
    """A member that gives the replies of a finished run."""

    def member(call):
        reply = finished / "replies" / f"{call.key}.txt"
        return reply.read_text(encoding="utf-8") if reply.exists() else None

    return member


def answered(run):
    return {path.stem for path in run.glob("replies/*.txt")}


def holds(new, old):
    """Whether a value has all that an older one has. Maps may have gained keys."""
    if isinstance(old, dict):
        return all(holds(new[key], part) for key, part in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_every_mode_of_the_release_is_pinned(released):
    charters = [RunFolder(run / "1").charter for run in (released / "runs").iterdir()]
    assert {f"{c.council.name}.{mode.id}" for c in charters for mode in c.council.modes} == set(MODES)
    assert {run.name for run in (released / "runs").iterdir()} == set(RUNS)


@pytest.mark.parametrize("name", RUNS)
def test_a_finished_run_is_read_from_its_result(steps, name, monkeypatch, capsysbinary):
    run = steps(name)[-1]
    before = tree(run)
    monkeypatch.setattr(engine, "_deliberate", None)
    assert holds(as_data(next_step(RunFolder(run)).result), result_of(run))
    assert referee.main(["next", str(run)]) == 0
    assert json.loads(capsysbinary.readouterr().out)["state"] == "done"
    done = CliRunner().invoke(main, ["run", "--resume", str(run)], catch_exceptions=False)
    assert (done.stdout_bytes, done.exit_code) == (
        before["verdict.md"],
        3 * (result_of(run)["outcome"] == "blocked"),
    )
    assert tree(run) == before


@pytest.mark.parametrize("name", [*MODES, "slips"])
def test_a_half_finished_run_goes_on_from_any_step_to_the_same_result(steps, name):
    *halves, finished = steps(name)
    expected = {key: value for key, value in result_of(finished).items() if key != "ran"}
    for loss in expected["lost"]:
        del loss["reason"]  # today's says more
    for run in halves:
        owed = answered(finished) - answered(run)
        held = finish(RunFolder(run), as_in(finished))
        assert {call.key for call in held.calls} == owed
        assert holds(held.result, expected)


@pytest.mark.parametrize("name", ["percentages", "merged"])
def test_a_reply_about_other_findings_is_set_aside_and_asked_for_again(steps, name):
    """In `percentages` the release's `f1` was killed, and today `f1` is a finding that it could not read."""
    run = steps(name)[-2]
    before = {path.name: path.read_bytes() for path in run.glob("replies/*.txt")}
    held = finish(RunFolder(run))
    assert not held.of("position") and len(held.of("ballot")) == 3
    assert "killed" not in {row["status"] for row in held.result["findings"]}
    assert held.result["gate"] == "BLOCKED"
    for key, text in before.items():
        assert text in [path.read_bytes() for path in run.glob(f"*/{key}")]


@pytest.mark.parametrize("tries", [[""], ["", ".again"]])
def test_a_second_try_that_the_release_went_on_from_still_stands(steps, tries):
    """The release could not read a trailing comma, and the blocker is only in the reply that it then asked for."""
    run = steps("review-board.roundtable")[-2]
    replies = run / "replies"
    key = f"01-position.security{tries[-1]}"
    (replies / "01-position.security.txt").rename(replies / f"{key}.retry.txt")
    for suffix in tries:
        position = "Fine. " * (1 if suffix == tries[-1] else 800)
        first = f'{{"position": "{position}", "ruling": "GO", "findings": [],}}'
        (replies / f"01-position.security{suffix}.txt").write_text(first, encoding="utf-8")
    held = finish(RunFolder(run))
    assert ({call.kind for call in held.calls}, held.result["gate"]) == ({"verify"}, "BLOCKED")
    assert (run / f"superseded/{key}.txt").read_text(encoding="utf-8") == first


def test_a_reply_that_waits_in_an_open_round_is_kept(steps):
    _, _, run, *_, finished = steps("review-board.debate")
    first, *others = sorted(path.stem for path in run.glob("packets/03-*.md"))
    RunFolder(run).deliver(first, (finished / f"replies/{first}.txt").read_text(encoding="utf-8"), via="hook")
    assert [errand.key for errand in next_step(RunFolder(run)).errands] == others


def test_a_stored_result_fits_todays_schema(steps, councils):
    for name in RUNS:
        result = result_of(steps(name)[-1])
        jsonschema.validate(result, result_schema(councils[result["council"]]))


def test_a_half_finished_run_with_no_host_resumes_on_its_route(steps):
    run = steps("routed")[1]
    service = Service(member())
    try:
        stored = (run / "run.json").read_text(encoding="utf-8")
        (run / "run.json").write_text(stored.replace("http://127.0.0.1:9/v1", service.url), encoding="utf-8")
        done = CliRunner().invoke(main, ["run", "--resume", str(run), "--json"], catch_exceptions=False)
    finally:
        service.close()
    assert (done.exit_code, json.loads(done.stdout)["gate"]) == (3, "BLOCKED")
    assert not any("round: position" in body["messages"][1]["content"] for body in calls_to(service))


def test_a_changed_constant_does_not_send_a_finished_run_back(steps, monkeypatch):
    run = steps("council.quick")[-1]
    monkeypatch.setattr(count, "quorum", lambda convened: 99)
    assert next_step(RunFolder(run)).result.outcome == "decided"


@pytest.mark.parametrize("name", ["council.quick", "review-board.debate", "dispute.default"])
def test_a_deleted_verdict_is_written_from_the_result(steps, name):
    run = steps(name)[-1]
    (run / "verdict.md").unlink()
    next_step(RunFolder(run))
    verdict, result = (run / "verdict.md").read_text(encoding="utf-8"), result_of(run)
    texts = [*result["sections"].values(), *(finding["defect"] for finding in result.get("findings", ()))]
    assert texts and all(text.removesuffix(".") in verdict for text in texts)


@pytest.mark.parametrize(
    ("text", "message"), [("", "damaged"), ("[]", "damaged"), ('{"format": 99}', "upgrade")]
)
def test_a_result_that_cannot_be_read_is_refused_and_kept(steps, text, message):
    run = steps("council.quick")[-1]
    (run / "result.json").write_text(text, encoding="utf-8")
    with pytest.raises(RequestError, match=message):
        next_step(RunFolder(run))
    assert (run / "result.json").read_text(encoding="utf-8") == text


@pytest.mark.parametrize("name", MODES)
def test_a_finished_run_can_be_followed(steps, name, tmp_path, monkeypatch):
    run = steps(name)[-1]
    before, service = tree(run), Service(member())
    monkeypatch.chdir(tmp_path)
    routes = {id: {"url": service.url, "model": id} for id in ("claude", "gpt", "gemini")}
    (tmp_path / "models.json").write_text(json.dumps({"routes": routes}), encoding="utf-8")
    try:
        arguments = [
            "run",
            "--follow",
            str(run),
            "--question",
            "And now?",
            "--models",
            "models.json",
            "--json",
        ]
        done = CliRunner().invoke(main, arguments, catch_exceptions=False)
    finally:
        service.close()
    result = json.loads(done.stdout)
    assert (result["convened"], result["lost"]) == (result_of(run)["convened"], [])
    assert result["usage"]["calls"] < len(answered(run)) and tree(run) == before
