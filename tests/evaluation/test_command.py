"""The options of `councilgen eval`, its exit statuses, and what it prints."""

import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tests.evaluation.support import decision, write


def test_fail_under_goes_by_the_councils_score(exam):
    exam.decide(*["R WWW RRR"] * 3, *["R WWW"] * 2)
    for floor, status in {"60%": 0, "0.6": 0, "60": 0, "60.1%": 3, "1": 3}.items():
        ran = exam.run("--fail-under", floor, exits=status)
        assert "3 of 5" in ran.stdout
        assert ("The council scored 60.0%, which is under" in ran.stderr) == bool(status)


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("--fail-under 101", 2, "give a score such as"),
        ("--fail-under nan", 2, "give a score such as"),
        ("--repeat 0", 2, "--repeat"),
        ("--max-cost 0", 2, "dollars above 0"),
        ("--json --format html", 2, "one of --json and --format"),
        ("--panel all --members ann,bob", 2, "one of --panel and --members"),
        ("--expect Ship", 2, "go with --add"),
        ("--out nowhere/report.md", 2, "does not exist"),
        ("--out cases.yaml", 2, "own files"),
        ("--out models.json", 2, "own files"),
        ("--out council.yaml", 2, "own files"),
        ("--store cases.yaml", 2, "is a file"),
        ("--store cases.yaml/under", 1, "Not a directory"),
        ("--cases missing.yaml", 1, "there is no cases file"),
        ("--only d9", 1, "no case has the id or tag"),
        ("--mode blnd", 1, "blind"),
        ("--against-mode blnd", 1, "blind"),
        ("--against missing.yaml", 1, "missing.yaml"),
        ("--members ann,zed", 1, "zed"),
        ("--parallel 0", 1, "parallel"),
    ],
)
def test_a_mistake_is_named_before_any_call(exam, arguments, status, cause):
    assert cause in exam.run(*arguments.split(), exits=status).stderr
    assert not exam.asked


def test_only_takes_ids_and_tags(exam):
    exam.cases = [decision(0), decision(1, tags=["hard"]), decision(2), decision(3), decision(4)]
    report = exam.report("--only", "d4,hard", "--only", "d0")
    assert [row["id"] for row in report["cases"]] == ["d0", "d1", "d4"]
    assert {asked.case for asked in exam.asked} == {0, 1, 4}


def test_a_dry_route_shows_every_arm_and_sends_nothing(exam):
    shown = exam.run("--dry-route", "--against-mode", "blind", "--single", "cyd").stdout
    assert "`council` is deciders, in mode default" in shown
    assert "`against` is deciders, in mode blind" in shown
    assert shown.endswith("`single` is on the route `cyd`.\n")
    assert not exam.service.requests and not Path(".council").exists()


def test_out_takes_its_format_from_its_name(exam):
    assert "d0, position: ann answered" in exam.run("--out", "report.JSON").stderr
    assert json.loads(Path("report.JSON").read_bytes())["arms"] == exam.report()["arms"]
    assert exam.run("--out", "report.md").stdout == ""
    assert Path("report.md").read_text(encoding="utf-8") == exam.run().stdout


def test_replies_are_kept_in_the_store_and_out_of_git(exam):
    exam.run("--store", "else/where")
    assert not Path(".council").exists()
    ignore = Path("else/where/.council/replies/.gitignore")
    assert ignore.read_bytes().endswith(b"\n*\n")
    write(ignore, "")
    exam.cases = [decision(0), decision(1)]
    assert exam.report("--store", "else/where")["spent"]["calls"] == 8
    assert ignore.read_bytes() == b""


def test_markup_in_ids_and_options_stays_text(exam):
    texts = ["a|b", "a\\|b", "<img/src=x>", "[a](https://a.example)", "![a](b)", "2*3*4", "_a_|`", "&lt;"]
    exam.cases = [
        decision(0, id=text, options=[text, f"{text}\n# b"], expect={"choice": text}) for text in texts
    ]
    exam.marks = lambda asked: "W"
    tokens = MarkdownIt("commonmark").enable("table").parse(exam.run("--mode", "blind").stdout)
    cells = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for cell in cells for child in cell} <= {"text", "code_inline"}
    expected = [cell for text in texts for cell in (text, text, *[f"wrong: {text} # b"] * 3)]
    assert ["".join(child.content for child in cell) for cell in cells[-len(expected) - 1 : -1]] == expected


def test_no_escape_code_reaches_the_terminal(exam):
    codes = "Big\x1b]0;title\x07\x9b2J\u202e"
    exam.decide("W WWW", "R RRR")
    exam.cases[0] = decision(
        0, id="d\u202e0", options=["Sh\u202eip", "Wait"], expect={"choice": "Sh\u202eip"}
    )
    exam.instead = lambda asked: asked.case == 1 and (413, {"error": {"message": codes}})
    output = exam.run(exits=4).output
    assert "Sh\ufffdip" in output and "Big]0;title" in output
    assert not set(output) & set("\x1b\x07\x9b\u202e")
