"""The text protocol gives the gate that the referee holds; tests/referee/test_gate.py has the same cases."""

import re

import pytest

from tests.packs.support import texts


def table(text):
    """The gate's rows in order, each as its outcome and its conditions."""
    rows = text.partition("that applies, and the worst defect that blocks:\n\n")[2].partition("\n\n")[0]
    return [tuple(re.split(r"[,.] ?", row, maxsplit=1)) for row in re.split(r"(?m)^\d\. ", rows)[1:]]


@pytest.mark.parametrize("mode", ["roundtable", "debate"])
def test_the_table(councils, mode):
    text = texts(councils["review-board"], "codex")[f"skills/review-board/modes/{mode}.md"]
    blocked, below_quorum, unsure, go = table(text)
    assert blocked == ("BLOCKED", "if a BLOCKER finding is confirmed. An unchecked finding never blocks.\n")
    assert below_quorum == ("Undecided", "below quorum.\n")
    assert (unsure[0], go) == ("Undecided", ("GO", ""))
    for doubt in (
        "a BLOCKER finding is unclear, unchecked or unreadable",
        "a seat's blind review is missing",
        "a seat ruled BLOCKED and, asked again, named no finding",
        "did not get all of the evidence",
    ):
        assert doubt in unsure[1]
    assert ("a lost seat's vote" in unsure[1]) == (mode == "debate")
    assert len(re.findall(r"(?i)unchecked finding", text)) == 1


def test_the_checks(councils):
    text = texts(councils["review-board"], "codex")["skills/review-board/modes/roundtable.md"]
    for rule in (
        "checked, even if you cannot find its place",
        "BLOCKER or HIGH with confidence under 0.7 needs two",
        "A BLOCKER finding that is neither gets one more check",
        "each finding keeps its author, and is judged and checked by itself",
        "Set aside any lens of yours and its limits",
        '"file": "its path',
    ):
        assert rule in text


def test_a_specs_own_gate(load_spec):
    gate = {"blocks": ["BLOCKER", "HIGH"], "pass": "FINE", "fail": "STOP", "unsure": "pass"}
    seats = {"ada": {"lens": "Form."}, "bo": {"lens": "Cost."}}
    council = load_spec(
        {"name": "x", "description": "X.", "seats": seats, "output": {"kind": "findings", "gate": gate}}
    )
    rows = table(texts(council, "codex")["skills/x/modes/default.md"])
    assert [outcome for outcome, _ in rows] == ["STOP", "Undecided", "FINE with a warning", "FINE"]
    assert rows[0][1].startswith("if a BLOCKER or HIGH finding is confirmed")
