"""Annotations and the step summary."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from councilgen.reports.github import annotations, summary
from councilgen.runtime.result.result import Doubt, doubt
from councilgen.runtime.result.verdict import write_verdict
from tests.reports import reviews
from tests.reports.reviews import OUTSIDE, REVIEWED, with_findings
from tests.reports.runner import Command, commands

PIECES = [
    *(
        "\n",
        "\r",
        "\r\n",
        "\x0b",
        "\x0c",
        "\x1c",
        "\x85",
        "\u2028",
        "\u2029",
        "\x00",
        "\x1b[2J",
        "\ud800",
        " ",
    ),
    *("::error::", "::stop-commands::x", "##[error]", "##[set-output name=a;]", "#", "[", "\u0301"),
    *("::", ":", ",", ",line=7", "%", "%0A", "%25", "=", "a"),
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)


@pytest.fixture
def result(court, board):
    return reviews.blocked(court, board)


def test_a_finding_is_annotated_on_its_line_with_its_fix_and_its_fingerprint(result):
    result = with_findings(result, {"fix": "Save it first.", "fingerprint": "0123456789ab"})

    assert commands(annotations(result._replace(review=REVIEWED._replace(earlier="last")))) == [
        Command(
            "error",
            {"file": "src/app.py", "line": "3", "title": "f1 BLOCKER"},
            "It loses data.\nFix: Save it first.\nf1 BLOCKER (confirmed, blocks, new; Ann lens; 0123456789ab)",
        )
    ]


def test_only_what_blocks_is_an_error_and_what_fell_is_left_out(result):
    statuses = ("confirmed", "unclear", "unchecked", "refuted", "killed")
    result = with_findings(result, {}, *({"status": status, "blocks": False} for status in statuses))

    found = commands(
        annotations(result._replace(doubts=[doubt("unclear", "f3", item="f3", severity="HIGH")]))
    )

    assert [(one.name, one.properties["title"]) for one in found] == [
        ("warning", "Also in doubt:"),
        ("error", "f1 BLOCKER"),
        ("warning", "f2 BLOCKER"),
        ("warning", "f3 BLOCKER"),
        ("notice", "f4 BLOCKER"),
    ]


@pytest.mark.parametrize("file", OUTSIDE)
def test_a_place_outside_the_project_is_only_told(result, file):
    [one] = commands(annotations(with_findings(result, {"file": file})))

    assert (set(one.properties), one.data.split("\n")[1]) == ({"title"}, f"{file or 'src/app.py'}:3")


def test_a_path_and_a_message_come_through_as_they_were(result):
    text = "a,  b::c%0A 再試行.py"

    [one] = commands(annotations(with_findings(result, {"file": text, "line": 0, "defect": text})))

    assert (one.properties, one.data.split("\n")[0]) == ({"file": text, "title": "f1 BLOCKER"}, text)


def test_an_undecided_review_is_one_error_with_its_doubts_in_its_language(court, board):
    result = reviews.stopped(court, board)

    [english], [german] = (commands(annotations(result._replace(language=tag))) for tag in ("en", "de"))

    assert (english.name, english.properties) == ("error", {"title": "Undecided"})
    assert "The cap is reached. Resume the run" in english.data
    assert "The cap is reached" in german.data and "Resume" not in german.data


def test_a_clean_review_has_no_annotation_and_its_verdict_as_summary(court, board):
    result = court.sit_on_disk(board(), lambda call: call.reply.update(findings=[])).folder.result()

    assert (result.gate, annotations(result), summary(result)) == ("GO", "", write_verdict(result))


def test_no_text_forges_a_command(result):
    @given(
        st.fixed_dictionaries(dict.fromkeys(["defect", "fix", "file", "severity", "evidence"], TEXTS)), TEXTS
    )
    def check(fields, text):
        hostile = with_findings(result, fields)._replace(
            outcome="decided",
            gate=text,
            doubts=[Doubt("other", "", text, text)],
            lenses=[lens._replace(label=text) for lens in result.lenses],
        )

        log = annotations(hostile).encode().decode()

        first, second = commands(log)
        assert (first.name, second.name, len(log.splitlines())) == ("warning", "error", 2)
        assert {*first.properties, *second.properties} <= {"file", "line", "title"}
        assert second.properties.get("line", "3") == "3"
        assert "##[" not in log and "\x1b" not in log

    check()


def test_the_runner_of_these_tests_does_obey_forged_commands():
    log = "a\r  ::error line=7::b%0A\nsaid ##[add-mask]c\n::stop-commands::t\n::error::muted\n::t::"

    assert commands(log) == [Command("error", {"line": "7"}, "b\n"), Command("add-mask", {}, "c")]


def test_a_summary_that_github_would_drop_is_cut_at_the_end_of_a_line(result):
    result = with_findings(result, *[{"defect": f"`{'é' * 190}` " * 40}] * 80)

    *kept, _, last = summary(result).splitlines()

    assert 1_000_000 < len(summary(result).encode()) <= 2**20
    assert (kept, last) == (write_verdict(result).splitlines()[: len(kept)], "…")
