"""The decision record."""

import re

import pytest
from markdown_it import MarkdownIt

from councilgen.reports.adr import write_record
from tests.referee.sittings import SPLIT, TRIAD, finding, raising, voting
from tests.reports.runs import MARKED, MODES, shown, sit_lively, sit_marked

THREE_WAYS = {"ada": "o1", "feynman": "o2", "socrates": "o3"}


def sections(record):
    return dict(re.findall(r"(?ms)^## (.*?)\n\n(.*?)\n*(?=^## |\Z)", record))


def status(record):
    return re.search(r"\*\*Status\*\*: (\w+)", record)[1]


def test_a_decision_has_its_context_options_conditions_and_dissent(court):
    def member(call):
        voting(SPLIT)(call)
        if "condition" in call.reply and call.seat == "ada":
            call.reply["condition"] = "Behind a flag."

    folder = court.sit_on_disk("council", member, **TRIAD, evidence=["src/app.py"]).folder
    record = shown(folder, "adr")
    parts = sections(record)

    assert record.startswith(f"# Ship it\n\n- **Status**: accepted\n- **Date**: {folder.result().date}\n")
    assert parts["Context"] == f"> What now?\n\n`council` · run `{folder.path.name}` · Evidence: `src/app.py`"
    assert parts["Options Considered"].splitlines() == [
        "- **o1, Chosen**: Ship it (2 of 3: Formal lens, Experiment lens)",
        "- **o2**: Wait (1 of 3: Assumptions lens)",
        "- **o3**: Cancel (0 of 3)",
    ]
    assert "\n- *Formal lens*: Behind a flag.\n" in parts["Decision"]
    assert parts["Minority Views"].startswith("- **Assumptions lens** (for Wait)")
    assert "|" not in parts["The Count"]


@pytest.mark.parametrize(("name", "mode"), MODES)
def test_every_council_keeps_its_own_sections(court, name, mode):
    folder = sit_lively(court, name, mode)
    titles = [title for title in sections(shown(folder, "adr")) if title != "Options Considered"]

    assert titles == ["Context", "Decision", *sections(shown(folder, "md"))]


def test_what_is_undecided_is_proposed_until_the_user_decides(court):
    result = court.sit_on_disk("council", voting(THREE_WAYS), **TRIAD).folder.result()
    result = result._replace(outcome="undecided", choice=None, tie_break=False, conditions=None)
    waiting, ruled = write_record(result), write_record(result._replace(decision="We wait. Ask in May."))

    assert (waiting.splitlines()[0], status(waiting)) == ("# Undecided: What now?", "proposed")
    assert (ruled.splitlines()[0], status(ruled)) == ("# We wait", "accepted")
    assert sections(ruled)["Decision"].startswith(
        "**The user decided**: We wait. Ask in May.\n\n**The council's answer**: Undecided"
    )


def test_a_gate_accepts_or_rejects_and_an_answer_with_no_vote_is_proposed(court):
    held = [
        court.sit_on_disk("review-board"),
        court.sit_on_disk("review-board", raising(security=[finding()])),
        court.sit_on_disk("peer-review"),
    ]
    records = [shown(one.folder, "adr") for one in held]

    assert list(map(status, records)) == ["accepted", "rejected", "proposed"]
    assert sections(records[2])["Options Considered"].count("**Member ") == 5


@pytest.mark.parametrize("subject", MARKED)
def test_markup_in_every_field_stays_text(court, load_spec, subject):
    html = MarkdownIt().render(shown(sit_marked(court, load_spec, subject), "adr"))

    assert set(re.findall(r"<(\w+)", html)) <= {
        "h1",
        "h2",
        "p",
        "ul",
        "li",
        "blockquote",
        "strong",
        "em",
        "code",
    }
    assert html.count("<h1") == 1
