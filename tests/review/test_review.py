"""One review of a small change, through the command."""

import json

import jsonschema
import pytest

from councilgen.rendering.result_schema import result_schema
from councilgen.reports import deleting
from councilgen.runtime.errors import RequestError
from tests.courier.sittings import CLI_MEMBER
from tests.courier.support import fake_cli
from tests.review.reviewers import BUG, SEATS, finding, source, standing

FOUND = [("src/pay.py", 100, "refunds are paid twice")]


def test_a_confirmed_blocker_blocks_with_its_place_its_fix_and_its_fingerprint(desk, councils):
    desk.repo.commit(BUG)
    result = desk.review(exits=3)
    [row] = result["findings"]
    assert standing(result) == FOUND
    assert (row["fix"], row["status"], result["gate"]) == ("Mend it.", "confirmed", "BLOCKED")
    assert "BLOCKER(refunds" in row["excerpt"]["text"].split("\n")[100 - row["excerpt"]["start"]]
    assert result["usage"]["calls"] == desk.calls == 4
    jsonschema.validate(result, result_schema(councils["review-board"]))
    verdict = desk.verdict()
    assert verdict.startswith("# BLOCKED: refunds are paid twice")
    for text in ("`src/pay.py:100`", "Fix: Mend it.", row["fingerprint"], "since `main`: 1 file, +1 −1"):
        assert text in verdict
    page = desk.command("show", "--format", "html").stdout
    assert "Mend it." in page and row["fingerprint"] in page


def test_a_clean_change_passes_in_a_call_a_seat(desk):
    desk.repo.commit({"src/pay.py": source(201)})
    assert desk.review(exits=0)["gate"] == "GO"
    assert sorted(member for member, _, _ in desk.prompts) == list(SEATS)


def test_the_verdict_says_when_what_it_passed_is_not_committed(desk):
    head = desk.repo.commit(BUG).git("rev-parse", "HEAD").decode().strip()
    assert desk.review(exits=3)["ran"]["commit"] == head
    desk.repo.write({"src/pay.py": source(201)})
    assert desk.review(exits=0)["ran"]["commit"] == f"{head} with uncommitted changes"


def test_a_file_cannot_take_the_default_councils_place(desk):
    desk.repo.commit({**BUG, "review-board": "name: mine\n"})
    assert desk.review(exits=3)["council"] == "review-board"


def test_a_reply_with_no_fix_is_taken(desk):
    desk.repo.commit(BUG)
    bare = finding("it leaks", "BLOCKER", "src/pay.py", 100)
    del bare["fix"]
    desk.raises = lambda seat, packet: [bare] if seat == "security" else []
    assert desk.review(exits=3)["findings"][0]["fix"] == ""
    assert len(desk.sent("position")) == 3


@pytest.mark.parametrize("files", [{}, {"poetry.lock": "pinned\n"}])
@pytest.mark.parametrize("name", ["md", "json", "sarif", "github"])
def test_an_empty_change_passes_with_no_model_at_all(desk, files, name):
    desk.repo.commit(files).write({"notes.txt": "mine\n"})
    assert desk.command("review", "--format", name).exit_code == 0
    verdict = desk.verdict()
    assert verdict.startswith("# GO: Nothing to review")
    assert "Untracked: `notes.txt`" in verdict and "Bill: 0 calls." in verdict
    assert ("Lock files: `poetry.lock`" in verdict) == bool(files)
    assert desk.command("show", "--format", "html").exit_code == 0
    assert desk.command("show", "--format", "adr").exit_code == 0


def test_a_lock_file_costs_nothing_and_is_listed(desk):
    desk.repo.commit({**BUG, "package-lock.json": "".join(f'"dep{n}": "sha",\n' for n in range(100_000))})
    result = desk.review(exits=3)
    assert result["review"]["left_out"] == [{"file": "package-lock.json", "why": "lock"}]
    assert not any('"dep1"' in packet for packet in desk.sent())
    assert "Lock files: `package-lock.json`" in desk.verdict()


def test_from_a_subfolder_only_the_branchs_own_changes_are_read(desk, monkeypatch):
    desk.repo.commit(BUG, "Let a refund be partial")
    desk.repo.switch("main").commit({"theirs.py": "THEIRS = 1\n"}).switch("feature")
    monkeypatch.chdir(desk.repo.root / "src")
    assert desk.review(exits=3)["review"]["files"] == ["src/pay.py"]
    assert all("Let a refund be partial" in packet and "THEIRS" not in packet for packet in desk.sent())
    assert (desk.repo.root / ".council/runs").is_dir()
    assert desk.repo.git("status", "--porcelain") == b""


def test_a_seat_with_no_tools_gets_the_code_round_a_hunk_and_a_checker_the_whole_file(desk):
    desk.repo.commit(BUG)
    desk.review()
    [blind], [check] = desk.sent("position", "security"), desk.sent("verify")
    assert "\n80  value_80 =" in blind and "\n120  value_120 =" in blind
    assert "value_79 " not in blind and "value_121 " not in blind
    assert "\n    -value_100 = compute(100)\n100 +value_100 =" in blind
    assert "\n1  value_1 =" in check and "\n200  value_200 =" in check


def test_a_seat_with_tools_gets_only_the_hunks_and_starts_at_the_root(desk, monkeypatch):
    seen = fake_cli(desk.folder, "claude", CLI_MEMBER)
    monkeypatch.chdir(desk.repo.commit(BUG).root / "src")
    assert desk.command("review", "--model", "claude", "--parallel", "1").exit_code == 0
    assert seen()["cwd"] == str(desk.repo.root)
    assert "\n97  value_97 =" in seen()["stdin"] and "\n96  value_96" not in seen()["stdin"]


def test_a_review_that_is_making_calls_cannot_be_deleted(desk):
    desk.repo.commit(BUG)
    refusals = []

    def try_to_delete(member, packet):
        with pytest.raises(RequestError) as refusal:
            deleting.choose(desk.repo.root, ["last"])
        refusals.append(str(refusal.value))

    desk.fails = try_to_delete
    desk.review(exits=3)
    assert len(refusals) == 4 and "is sitting" in refusals[0]


@pytest.mark.parametrize(
    "cited", ["src/pay.py", "./src/pay.py", "b/src/pay.py", "/src/pay.py", "src\\pay.py", "pay.py"]
)
def test_a_place_is_given_from_the_root_however_it_was_cited(desk, cited):
    desk.repo.commit(BUG)
    desk.raises = lambda seat, packet: [finding("it leaks", file=cited, line=100)] * (seat == "security")
    assert standing(desk.review(exits=3)) == [("src/pay.py", 100, "it leaks")]
    assert "\n1  value_1 =" in desk.sent("verify")[0]


@pytest.mark.parametrize("cited", ["notes.txt", ".env", "../models.json", ".git/config", "link"])
def test_a_checker_gets_no_file_that_git_does_not_track_or_that_holds_secrets(desk, cited):
    desk.repo.switch("main").commit({".env": "TOKEN=hidden\n"}).switch("feature").git("merge", "main")
    (desk.repo.root / "link").symlink_to("notes.txt")
    desk.repo.commit(BUG).write({"notes.txt": "hidden\n"})
    desk.raises = lambda seat, packet: [finding("it leaks", file=cited, line=1)] * (seat == "security")
    result = desk.review(exits=3)
    assert "The cited files" not in desk.sent("verify")[0]
    assert "hidden" not in json.dumps(result)


def test_staged_changes_are_checked_as_they_are_staged(desk):
    desk.repo.stage(BUG).write({"src/pay.py": source(200, l1="UNSTAGED", l101="UNSTAGED")})
    result = desk.review("--staged", exits=3)
    assert standing(result) == FOUND
    assert "UNSTAGED" not in "".join([json.dumps(result), *desk.sent()])


def test_a_diff_is_reviewed_outside_any_repository(desk, tmp_path, monkeypatch):
    diff = desk.repo.commit(BUG).git("diff", "main")
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    assert standing(desk.review("--diff", "-", input=diff, exits=3)) == FOUND


def test_a_finding_in_a_deleted_file_is_checked_and_blocks(desk):
    desk.repo.commit({"src/pay.py": None})
    desk.raises = lambda seat, packet: (
        [finding("callers break", file="src/pay.py", line=3)] * (seat == "security")
    )
    assert desk.review(exits=3)["findings"][0]["fingerprint"]


@pytest.mark.parametrize(
    "arguments", [("--mode", "debate"), ("--members", "correctness"), ("--language", "de")]
)
def test_a_review_takes_a_mode_seats_and_a_language(desk, arguments):
    desk.repo.commit(BUG)
    assert standing(desk.review(*arguments, exits=3)) == FOUND
    assert ("Abhilfe: Mend it." in desk.verdict()) == ("de" in arguments)
    assert desk.command("show", "--format", "html").exit_code == 0


def test_a_council_with_no_gate_and_a_fix_field_of_its_own(desk):
    spec = desk.folder / "own.yaml"
    spec.write_text(
        "extends: review-board\nname: own\noutput: {gate: null, fields: {fix: what to do}}\n",
        encoding="utf-8",
    )
    desk.repo.commit(BUG)
    result = desk.review(str(spec), exits=0)
    assert (result["outcome"], result["findings"][0]["fields"]) == ("answered", {"fix": "Mend it."})
    desk.fails = lambda member, packet: (400, {"error": "no"}) if member == "security" else None
    assert desk.review(str(spec), "--fresh", exits=4)["review"]["unread"] == ["src/pay.py"]


def test_out_takes_the_page_and_github_adds_the_summary(desk, monkeypatch):
    desk.repo.commit(BUG)
    (summary := desk.folder / "summary.md").write_text("Before.\n", encoding="utf-8")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    ran = desk.run("--format", "github")
    assert ran.exit_code == 3 and ran.stdout.startswith("::error file=src/pay.py,line=100")
    assert summary.read_text(encoding="utf-8").startswith("Before.\n# BLOCKED")
    ran = desk.run("--format", "sarif", "--out", str(out := desk.folder / "out.sarif"))
    assert (ran.exit_code, ran.stdout) == (3, "")
    assert json.loads(out.read_bytes())["runs"][0]["results"][0]["level"] == "error"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (("--staged", "--base", "main"), 2, "choose one of --base"),
        (("--out", "no/such/file"), 2, "does not exist"),
        (("--max-cost", "0"), 2, "dollars above 0"),
        (("--max-cost", "1"), 1, "needs a price"),
        (("council",), 1, "raises no findings"),
        (("--mode", "nope"), 1, "there is no mode"),
        (("--base", "nope"), 1, "nope"),
        (("--dry-route",), 0, "correctness"),
    ],
)
def test_what_is_refused_costs_nothing(desk, arguments, status, message):
    desk.repo.commit(BUG)
    ran = desk.run(*arguments)
    assert (ran.exit_code, desk.calls) == (status, 0) and message in ran.output
    assert not (desk.repo.root / ".council").exists()


def test_run_neither_follows_nor_resumes_a_review(desk):
    desk.repo.commit(BUG)
    run = desk.repo.root / ".council/runs" / desk.review()["run"]
    followed = desk.command("run", "--follow", "last", "--question", "And now?")
    (run / "result.json").unlink()
    for ran in (followed, desk.command("run", "--resume", str(run)), desk.command("show")):
        assert ran.exit_code == 1 and "councilgen review" in ran.output
    assert desk.calls == 4
