"""From a request to a plan."""

import pytest

from councilgen.runtime.errors import RequestError
from councilgen.runtime.plan import Evidence
from councilgen.runtime.request.planning import make_plan
from councilgen.runtime.request.request import Request, read_request


@pytest.mark.parametrize(
    ("council", "given", "message"),
    [
        ("council", {"question": " "}, "`question` must be text"),
        ("council", {"question": 3}, "`question` must be text"),
        ("council", {"question": "x" * 100_001}, "give the bulk as evidence"),
        ("council", {"optoins": ["a"]}, "did you mean `options`"),
        ("council", {"options": "a, b"}, "`options` must be a list"),
        ("council", {"options": ["a", 1]}, "each option must be text"),
        ("council", {"options": ["Go", "go"]}, "given twice"),
        ("council", {"options": list(map(str, range(27)))}, "over 26 options"),
        ("council", {"mode": "quik"}, "did you mean `quick`"),
        ("council", {"panel": "risks"}, "did you mean `risk`"),
        ("council", {"members": ["ada", "fineman"]}, "did you mean `feynman`"),
        ("council", {"members": ["ada", "ada"]}, "needs 2 seats"),
        ("council", {"members": ["ada", "rams"], "chairman": "ada"}, "needs 2 seats"),
        ("council", {"panel": "risk", "expert": "ada"}, "`ada` is not a sitting seat"),
        ("council", {"evidence": ["src/gone.py"]}, "not a file inside the project"),
        ("council", {"evidence": ["../held/x.txt"]}, "not a file inside the project"),
        ("council", {"evidence": ["a " * 500_001]}, "over 1,000,000 bytes"),
        ("council", {"settings": {"maxRounds": 2}}, "there are none"),
        ("roundtable", {"settings": {"maxRounds": 11}}, "from 1 to 10"),
        ("roundtable", {"settings": {"consensusMode": "most"}}, "consensusMode"),
        ("peer-review", {"members": "member-1,member-2"}, "needs 3 seats"),
    ],
)
def test_a_bad_request_is_refused_with_the_reason(court, project, council, given, message):
    (project.parent / "held/x.txt").write_text("outside", encoding="utf-8")
    with pytest.raises(RequestError, match=message):
        court.convene(council, given)


def test_a_flags_text_and_empty_values_are_read(project):
    given = {"question": " Go? ", "members": "Ada, rams", "evidence": "It is late.", "parallel": "3"}
    assert read_request({**given, "mode": "", "options": None}, project) == Request(
        "Go?", members=("ada", "rams"), evidence=(Evidence("", "It is late."),), parallel=3
    )


def test_evidence_is_copied_at_the_start_and_given_to_every_seat(court, project):
    (project / "plan.md").write_text("Step one\n~~~~\n", encoding="utf-8")
    held = court.sit("review-board", packets=True, evidence=["plan.md", "It is urgent."])
    for call in held.calls:
        assert (
            "`plan.md`:\n~~~~~~~~\nStep one\n~~~~\n~~~~~~~~" in call.packet and "It is urgent." in call.packet
        )


def test_the_expert_is_the_one_seat_whose_topics_fit(court):
    def expert(question):
        return court.convene("council", {"question": question, "panel": "risk"})[1].expert

    assert [expert("Why these bugs?"), expert("A bug, or an attack?")] == ["feynman", ""]


def test_text_that_utf8_cannot_hold_does_not_stop_a_sitting(court):
    held = court.sit_on_disk("council", question="Go\ud800", seed="\ud800", mode="quick")
    assert held.result["question"] == "Go?"


@pytest.mark.parametrize("name", [".env", ".env.local", "prod.env"])
def test_a_file_of_secrets_is_no_evidence(tmp_path, name):
    (tmp_path / name).write_text("KEY=1", encoding="utf-8")
    with pytest.raises(RequestError, match="may hold secrets"):
        read_request({"question": "Ship?", "evidence": [name]}, tmp_path)


@pytest.mark.parametrize("given", ["src", "src/Field Report.md"])
def test_a_folder_or_a_missing_file_is_not_sent_as_text(project, given):
    with pytest.raises(RequestError, match="is not a file inside the project"):
        read_request({"question": "Ship?", "evidence": [given]}, project)


@pytest.mark.parametrize("pair", ["rams/ada", "ada/rams"])
def test_a_pair_is_named_either_way(councils, project, pair):
    plan = make_plan(councils["council"], Request("Ship?", mode="duo", panel=pair), project)
    assert plan.seats == ("ada", "rams")


def test_an_expert_that_nobody_named_is_announced(councils, project):
    plan = make_plan(councils["council"], Request("Refactor it?", panel="shipping"), project)
    assert plan.notices == ("`torvalds` breaks a tie, as its topics fit best",)
