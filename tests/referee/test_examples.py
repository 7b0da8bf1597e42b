"""Sittings with a capable model's replies, replayed. They guard the count and the page, and not the prompts."""

import json
import re

import pytest

from councilgen.runtime.replay.step import next_step
from councilgen.runtime.result.markdown import quoted
from councilgen.runtime.store.folder import RunFolder
from tests.examples import SITTINGS, WRITTEN, counted_again

ROOT = SITTINGS[0].parents[2]
FIRST = [sitting for sitting in SITTINGS if not sitting.name.endswith("follow-up")]


def named(sittings):
    return pytest.mark.parametrize("sitting", sittings, ids=lambda sitting: sitting.name)


def read(path):
    return path.read_text(encoding="utf-8")


def test_every_bundled_council_has_one(councils):
    assert {RunFolder(sitting).charter.council.name for sitting in SITTINGS} == set(councils)


@named(SITTINGS)
def test_its_replies_give_its_result_and_its_verdict(sitting, tmp_path):
    run = counted_again(sitting, tmp_path)
    for name in WRITTEN:
        assert read(run / name) == read(sitting / name), "if that is meant, run python -m tests.examples"


@named(FIRST)
def test_todays_council_asks_for_the_same_turns_and_takes_each_reply(sitting, charters, project):
    stored = RunFolder(sitting)
    folder = RunFolder.create(project, charters[stored.charter.council.name], stored.plan)
    for place in sitting.glob("marks/*.place.json"):  # what was looked up in its project
        folder.set_mark(place.stem, json.loads(read(place)))
    while (step := next_step(folder)).state != "done":
        if step.state == "ask":
            folder.note_path(step.pause).write_text(read(stored.note_path(step.pause)), encoding="utf-8")
        for errand in step.errands:
            folder.reply_path(errand.key).write_text(
                read(sitting / f"replies/{errand.key}.txt"), encoding="utf-8"
            )
    same = {"run": "", "date": ""}
    assert (
        json.loads(read(folder.path / "result.json")) | same
        == json.loads(read(sitting / "result.json")) | same
    )


@named(SITTINGS)
def test_its_verdict_is_short_and_names_no_person(sitting):
    verdict, council = read(sitting / "verdict.md"), RunFolder(sitting).charter.council
    assert len(verdict.split()) < 700 and not re.search(r"\b(Peer|Response) [A-E]\b", verdict)
    assert not [
        seat.title
        for seat in council.seats
        if " " in seat.title and seat.title != seat.label and seat.title in verdict
    ]


def test_the_readme_shows_one_unedited():
    assert quoted(read(ROOT / "examples/sittings/council/verdict.md")) in read(ROOT / "README.md")
