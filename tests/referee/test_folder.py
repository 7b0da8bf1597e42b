"""The run folder: secrecy, resuming, drops and replay."""

import json
import os
import shutil
from pathlib import Path

import pytest

from councilgen.runtime.errors import RequestError
from councilgen.runtime.replay.step import next_step
from councilgen.runtime.result.stored import as_data
from councilgen.runtime.result.verdict import write_verdict
from councilgen.runtime.store.folder import RunFolder
from tests.referee.sittings import SPLIT, TRIAD, answer, each, finding, finish, raising, voting
from tests.released.test_runs import holds

FORMAT_1 = Path(__file__).with_name("format-1")
QUICK = {**TRIAD, "mode": "quick"}


def all_text(folder):
    return "".join(path.read_text(encoding="utf-8") for path in folder.rglob("*") if path.is_file())


def test_a_reply_stays_out_of_the_project_until_its_round_ends(court, project):
    folder = court.open("council", **QUICK)
    for field in ("position", "reason"):
        *early, last = next_step(folder).errands
        said = [call.reply[field] for call in answer(folder, early)]
        for _ in range(2):
            assert [errand.key for errand in next_step(folder).errands] == [last.key]
        assert not any(text in all_text(project) for text in said)
        answer(folder, [last])
        next_step(folder)
        assert all(text in all_text(folder.path / "replies") for text in said)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_reply_file_may_have_a_byte_order_mark(court, encoding):
    folder = court.open("peer-review")
    folder.reply_path(next_step(folder).errands[0].key).write_text('{"position": "Café"}', encoding=encoding)
    assert finish(folder).result["positions"][0] == {"seat": "member-1", "text": "Café"}


class Killed(BaseException):
    pass


def test_a_sitting_resumes_after_a_kill_at_any_write(court, custom, project, monkeypatch):
    rounds = [{"kind": "position", "pause": True}, "verify"]
    charter = custom(modes={"only": {"rounds": rounds}}, output={"kind": "findings"})
    member = each(
        raising(ann=[finding(severity="HIGH")]),
        lambda call: "Hmm." if call.key == "01-position.bob" else None,
    )
    left, made = [-1], []

    def fatal(write):
        def counted(*arguments, **keys):
            made.append(write.__name__)
            left[0] -= 1
            if left[0] == 0:
                raise Killed
            return write(*arguments, **keys)

        return counted

    def opened():
        return court.open(charter, members=["ann", "bob"])

    for name in ("replace", "unlink", "rmdir"):  # every change that a later step can see ends in one of these
        monkeypatch.setattr(os, name, fatal(getattr(os, name)))
    folder = opened()
    made.clear()
    whole = finish(folder, member)
    assert (
        set(made) == {"replace", "unlink", "rmdir"} and whole.result["findings"][0]["status"] == "confirmed"
    )
    for nth in range(1, len(made) + 1):
        folder = opened()
        left[0] = nth
        with pytest.raises(Killed):
            finish(folder, member)
        resumed = finish(RunFolder(folder.path), member)
        assert {**resumed.result, "run": "", "date": ""} == {**whole.result, "run": "", "date": ""}, nth
        assert resumed.verdict == write_verdict(resumed.folder.result()), nth
    assert list((project.parent / "held").glob("*/*.txt")) == []


def test_only_the_open_round_is_asked_again_if_the_temporary_folder_is_emptied(court):
    folder = court.open("council", **QUICK)
    answer(folder, next_step(folder).errands)
    first, *_ = next_step(folder).errands
    answer(folder, [first])
    shutil.rmtree(folder.reply_path(first.key).parent)
    held = finish(RunFolder(folder.path))
    assert [call.kind for call in held.calls] == ["ballot"] * 3 + ["verdict"]


def test_two_runs_in_one_project_do_not_mix(court):
    runs = {choice: court.open("council", question=f"About {choice}?", **QUICK) for choice in ("o1", "o2")}
    for _ in range(3):
        for choice, folder in runs.items():
            answer(folder, next_step(folder).errands, voting(dict.fromkeys(SPLIT, choice)))
    for choice, folder in runs.items():
        assert next_step(folder).result.choice.id == choice
    assert "About o1?" not in all_text(runs["o2"].path)


def test_a_drop_keeps_a_reply_that_is_in_and_ignores_one_that_comes_late(court):
    folder = court.open("council", **{**QUICK, "members": [*SPLIT, "rams", "taleb", "watts"]})
    ada, feynman, *_ = next_step(folder).errands
    answer(folder, [ada])
    folder.drop("ada", "gone")
    folder.drop("feynman", "slow")
    answer(folder, [feynman])
    result = finish(folder).result
    assert [(loss["seat"], loss["round"]) for loss in result["lost"]] == [
        ("ada", "ballot"),
        ("feynman", "position"),
    ]
    assert result["items"][0]["tally"]["for"] == ["rams", "socrates", "taleb", "watts"]
    assert as_data(next_step(RunFolder(folder.path)).result) == result


def test_a_finished_sitting_is_changed_by_neither_a_drop_nor_the_project(court, project):
    held = court.sit_on_disk("review-board", raising(security=[finding()]))
    held.folder.drop("security", "too late")
    (project / "src/app.py").unlink()
    again = finish(RunFolder(held.folder.path))
    assert (again.result, again.verdict, again.calls) == (held.result, held.verdict, [])
    assert again.result["gate"] == "BLOCKED"


def test_the_users_note_at_a_pause_reaches_every_seat(court):
    folder = court.open("dispute")
    answer(folder, next_step(folder).errands)
    step = next_step(folder)
    assert step.state == "ask"
    folder.note_path(step.pause).write_text("The budget is fixed.", encoding="utf-8")
    assert ["The budget is fixed." in errand.packet.whole() for errand in next_step(folder).errands] == [
        True
    ] * 3


def test_a_run_folder_of_format_1_replays(project):
    """The fixture is never rebuilt: later releases must open it."""
    run = shutil.copytree(FORMAT_1, project / "run")
    recorded = json.loads((run / "result.json").read_bytes())
    (run / "result.json").unlink()
    held = finish(RunFolder(run))
    assert held.calls == []
    assert holds(held.result, recorded)
    assert (held.chosen, held.lost, held.unmet) == ("o2", ["auditor"], [])


@pytest.mark.parametrize(
    ("old", "new", "message"), [('"format": 1', '"format": 3', "format 3.*upgrade"), ("{", "", "damaged")]
)
@pytest.mark.parametrize("name", ["run.json", "charter.json"])
def test_a_later_format_or_a_damaged_folder_is_refused(project, name, old, new, message):
    path = shutil.copytree(FORMAT_1, project / "run") / name
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(RequestError, match=message):
        RunFolder(path.parent)
