"""`councilgen show`: which run it takes, and where it writes."""

import json
import subprocess
import sys

import pytest

from councilgen.cli.show import FORMATS
from councilgen.runtime.model import Route
from tests.install.support import tree
from tests.referee.sittings import TRIAD
from tests.reports.runs import show, shown


@pytest.fixture(autouse=True)
def in_project(project, monkeypatch):
    monkeypatch.chdir(project)


@pytest.fixture
def run(court):
    return court.sit_on_disk("council", **TRIAD, question="Straße 再試行?", language="en").folder.path


def test_the_default_is_the_verdict_of_the_newest_finished_run(court, run):
    court.open("council")

    assert show().stdout == (run / "verdict.md").read_text(encoding="utf-8")


def test_a_run_is_named_by_its_folder_or_the_start_of_its_id_from_any_folder_below(run, monkeypatch):
    monkeypatch.chdir("src")

    for name in (run, run.name[:11], run.name[-6:], "last"):
        assert show(name, "--format", "json").stdout_bytes == (run / "result.json").read_bytes()


@pytest.mark.parametrize("format", [name for name in FORMATS if name != "sarif"])  # a vote has no findings
def test_a_file_gets_what_a_pipe_does_and_the_run_is_unchanged(run, project, format):
    (run / "verdict.md").unlink()
    (project / "out").write_text("older", encoding="utf-8")
    before = tree(project / ".council")

    done = show("--format", format, "--out", "out")

    assert (done.exit_code, done.output) == (0, "")
    assert (project / "out").read_text(encoding="utf-8") == shown(run, format)
    assert "Straße 再試行?" in shown(run, format)
    assert tree(project / ".council") == before


def test_out_is_refused_inside_any_run_and_through_any_link(court, run, project):
    other = court.open("council").path
    (project / "soft").symlink_to(run / "verdict.md")
    (project / "hard").hardlink_to(run / "result.json")
    before = tree(project / ".council")

    for out in (run / "result.json", run / "replies/new.txt", other / "run.json", "soft", "hard"):
        done = show(run, "--format", "html", "--out", out)
        assert (done.exit_code, "is part of a run" in done.stderr) == (1, True)
    assert tree(project / ".council") == before


def test_a_folder_that_is_missing_is_named(run):
    done = show("--out", "nowhere/report.html")

    assert (done.exit_code, done.stderr) == (1, "nowhere/report.html: No such file or directory\n")


def test_an_unfinished_run_gets_the_way_to_go_on(court):
    folder = court.open("council", **TRIAD)
    hosted = show()
    route = Route(id="cli", provider="anthropic", cli="claude")
    folder.store_plan(folder.plan._replace(routes=tuple((id, route) for id in (*folder.plan.seats, "chair"))))

    assert (hosted.exit_code, hosted.stdout) == (1, "")
    assert "is unfinished" in hosted.stderr and "ask the host that opened it" in hosted.stderr
    assert f"councilgen run --resume {folder.path}" in show(folder.path.name).stderr


@pytest.mark.parametrize("format", FORMATS)
def test_no_format_shows_a_result_that_is_cut_off_or_missing(run, format):
    (run / "result.json").write_text("{", encoding="utf-8")
    assert "is damaged" in show("--format", format).stderr
    (run / "result.json").unlink()
    assert "is unfinished" in show("--format", format).stderr


def test_with_no_such_run_it_says_so(court):
    assert "there is no run `last`" in show().stderr
    court.open("council")
    assert "there is no run `zz\ufffd[2J`" in show("zz\x1b[2J").stderr


@pytest.mark.parametrize("format", ["md", "html", "adr"])
@pytest.mark.parametrize("damage", [{"question": 7}, {"votes": None}, {"items": []}])
def test_a_damaged_result_gets_a_message(run, format, damage):
    path = run / "result.json"
    path.write_text(json.dumps({**json.loads(path.read_bytes()), **damage}), encoding="utf-8")

    done = show("--format", format)

    assert (done.exit_code, "damaged" in done.stderr) == (1, True)


def test_a_terminal_is_sent_no_control_character(court, monkeypatch):
    court.sit_on_disk("council", question="Why\x9b2J?")
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda stream: True, raising=False)

    assert "Why\ufffd2J?" in shown("last", "json")
    assert shown("last", "html").startswith("<!doctype html>")


def test_a_piped_verdict_imports_neither_renderer(run):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "councilgen", "show"], capture_output=True, check=True
    )

    assert done.stdout.startswith(b"# Ship it")
    assert b"markdown_it" not in done.stderr and b" rich" not in done.stderr
