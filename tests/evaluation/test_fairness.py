"""What the models are sent: the same matter for every arm, and nothing that tells the answer."""

import json
from pathlib import Path

import pytest

from tests.courier.sittings import CLI_MEMBER
from tests.courier.support import fake_cli
from tests.evaluation.support import DECIDERS, DIFF, REVIEWERS, SEATS, at, decision, review, write

# A fake CLI that keeps a line about each call.
LOGGING = f"""{CLI_MEMBER}
with open(sys.argv[0] + ".log", "a") as log:
    tools = sys.argv[sys.argv.index("--tools") + 1]
    print(json.dumps(["round: " not in prompt, tools, os.getcwd()]), file=log)
"""


@pytest.mark.parametrize(
    ("spec", "case"),
    [(DECIDERS, decision(0, evidence=[{"text": "The disk is full."}])), (REVIEWERS, review(0, "GO"))],
)
def test_the_one_call_has_the_seats_matter_and_no_lens(exam, spec, case):
    exam.spec, exam.cases = spec, [case]
    exam.run()
    sent = {asked.member: asked for asked in exam.asked if asked.round == "position"}
    single, seat = sent["single"], sent["ann"]
    assert "lens of ann" in seat.brief
    for word in ("lens", "council", spec["name"], *(f"of {id}" for id in SEATS)):
        assert word not in (single.brief + single.packet).lower()
    matter = seat.packet.partition("# Council")[0]
    assert "Number 0?" in matter and ("The disk is full." in matter or "40 +pay()" in matter)
    assert single.packet.startswith(matter)
    assert single.packet.rpartition("```json")[2] == seat.packet.rpartition("```json")[2]


def test_the_one_call_is_on_the_model_of_most_seats_unless_another_is_named(exam):
    exam.pins = {"ann": "ann", "bob": "cyd", "cyd": "cyd", "chair": "ann"}
    assert exam.report()["arms"]["single"]["models"] == ["cyd"]
    assert "Models: single on cyd; vote on ann, cyd" in exam.run().stdout
    assert exam.report("--single", "bob")["arms"]["single"]["models"] == ["bob"]
    assert [(asked.member, asked.model) for asked in exam.asked] == [("single", "bob")]
    assert "there is no route `bop` for --single" in exam.run("--single", "bop", exits=1).stderr


@pytest.mark.parametrize(
    ("spec", "first", "second"),
    [
        (DECIDERS, {"choice": "Ship"}, {"choice": "Wait"}),
        (REVIEWERS, {"gate": "GO"}, {"gate": "BLOCKED", "findings": [{"file": "src/pay.py", "lines": "7"}]}),
    ],
)
def test_no_prompt_depends_on_an_id_a_tag_a_reason_or_the_answer(exam, spec, first, second):
    def prompts(name, expect):
        write(f"{name}.diff", DIFF)
        told = {"id": name, "tags": [name], "why": f"It is {name}.", "expect": expect}
        exam.cases = [
            review(0, evidence=[f"{name}.diff"], **told) if "gate" in expect else decision(0, **told)
        ]
        exam.run("--store", name)
        return sorted(exam.asked)

    exam.spec, exam.raised = spec, {(0, "ann"): [at(7)], (0, "bob"): [at(9)]}
    assert prompts("clean", first) == prompts("faulty", second) != []


def test_every_arm_has_the_same_tools_and_project_and_pays_again_when_that_changes(exam, tmp_path):
    def calls():
        (tmp_path / "claude.log").write_bytes(b"")
        exam.run("--model", "claude", "--mode", "blind")
        return sorted(map(json.loads, (tmp_path / "claude.log").read_bytes().splitlines()))

    fake_cli(tmp_path, "claude", LOGGING)
    write("shop/pay.py", "pay()\n")
    exam.cases = [decision(0, project="shop")]
    exam.spec = {**DECIDERS, "output": {"kind": "decision", "sections": {"minority": {"shows": "dissent"}}}}
    expected = [[is_single, "Read,Grep,Glob", str(Path("shop").resolve())] for is_single in (0, 0, 0, 1)]
    assert calls() == expected
    exam.run()
    write("shop/.git/HEAD", "another commit")
    assert calls() == []
    write("shop/pay.py", "pay(twice)\n")
    assert calls() == expected
    assert exam.report()["spent"]["calls"] == 0  # a model with no tools saw nothing of it


@pytest.mark.parametrize("keys", [{}, {"project": "."}])
def test_a_model_with_tools_is_kept_from_the_answers_or_the_user_is_warned(exam, tmp_path, keys):
    fake_cli(tmp_path, "claude", LOGGING)
    exam.cases = [decision(0, **keys)]
    warning = exam.run("--model", "claude", "--max-calls", "1", exits=4).stderr
    folder = Path(json.loads((tmp_path / "claude.log").read_bytes())[2])
    assert ("can read the answers" in warning) == (folder / "cases.yaml").exists() == bool(keys)
