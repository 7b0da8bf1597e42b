"""`councilgen eval --add`."""

import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import example, given, settings
from hypothesis import strategies as st

from councilgen import resources
from councilgen.cli import main
from councilgen.evaluation import appending
from councilgen.evaluation.adding import add_run
from councilgen.evaluation.case import Place
from councilgen.evaluation.numbering import numbered
from councilgen.evaluation.reading import read_cases
from councilgen.runtime import project as projects
from councilgen.runtime.plan import Evidence
from councilgen.runtime.store.folder import RunFolder
from tests.courier.conftest import isolated, project, run, serve  # noqa: F401
from tests.courier.sittings import calls_to, routes
from tests.courier.support import completion
from tests.referee.scripted import filled, schema_of
from tests.released.conftest import released  # noqa: F401
from tests.reports.runs import last_step
from tests.review.conftest import desk, with_programs  # noqa: F401
from tests.review.reviewers import BUG, marked, source

# ruff: noqa: F811
pytestmark = pytest.mark.usefixtures("project")
QUICK = ["council", "--mode", "quick", "--panel", "shipping", "--models", "models.json"]
ASK = ["--question", "Do we ship on Friday?", "--option", "Ship", "--option", "Wait"]


def evaluate(*arguments, cases="cases.yaml"):
    return CliRunner().invoke(main, ["eval", "--cases", cases, *map(str, arguments)], catch_exceptions=False)


def add(run, *arguments, cases="cases.yaml"):
    """The new case, as `eval` reads it."""
    done = evaluate("--add", run, *arguments, cases=cases)
    assert done.exit_code == 0, done.output
    case = read_cases(Path(cases)).cases[-1]
    assert done.stdout == f"Added the case {case.id} to {cases}\n"
    return case


def refusal(run, *arguments, cases="cases.yaml"):
    """What a refusal says. It must have changed nothing."""

    def everything():
        return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}

    before, done = everything(), evaluate("--add", run, *arguments, cases=cases)
    assert (done.exit_code, everything()) == (1, before)
    return done.stderr


def answer(handler):
    """A model that takes the first of every choice, and finds each marked line."""
    if handler.command == "GET":
        return handler.reply(200, {"data": []})
    brief, packet = (message["content"] for message in handler.body["messages"])
    reply = filled(schema_of(packet.rstrip() + "\n"), brief + packet)
    if "ruling" in reply:
        reply |= {"findings": marked(packet), "ruling": "BLOCKED"}
    return handler.reply(200, completion(json.dumps(reply)))


@pytest.fixture
def service(serve, project):
    service = serve(answer)
    (project / "models.json").write_text(json.dumps({"routes": routes(service, "a")}), encoding="utf-8")
    return service


@pytest.fixture
def stored(released, project):
    """A copy of a run of the first release, with these fields in its plan."""

    def copy(name="council.quick", **plan):
        path = project / f".council/runs/20260101-000000-{len([*project.glob('.council/runs/*')]):06x}"
        folder = RunFolder(shutil.copytree(last_step(released, name), path))
        folder.store_plan(folder.plan._replace(**plan))
        return path

    return copy


def test_an_added_decision_scores_after_its_run_and_its_files_are_gone(run, service):
    Path("notes.md").write_bytes("It broke, Lǎozǐ.\n".encode())
    assert run(*QUICK, *ASK, "--evidence", "notes.md").exit_code == 0
    case = add("last", "--expect", "sHIP")
    Path("notes.md").unlink()
    Path(".council").rename("gone")
    service.requests.clear()

    arms = json.loads(evaluate(*QUICK, "--json").stdout)["arms"]

    assert case[:6] == (
        "do-we-ship-on-friday",
        ASK[1],
        ("Ship", "Wait"),
        (Evidence("notes.md", "It broke, Lǎozǐ.\n"),),
        None,
        "Ship",
    )
    assert Path("cases.yaml").read_text(encoding="utf-8").startswith("format: 1\ncases:\n  - id: do-we")
    assert [(arm["correct"], arm["of"]) for arm in arms.values()] == [(1, 1)] * 3
    assert "It broke, Lǎozǐ." in calls_to(service)[0]["messages"][1]["content"]


def test_a_follow_up_is_refused(run, service):
    run(*QUICK, *ASK)
    [first] = Path(".council/runs").glob("2*")
    run("council", "--models", "models.json", "--follow", "last", "--question", "And now?")
    assert f"add the run that it follows, `{first.name}`" in refusal("last", "--expect", "Ship")


def test_each_released_run_is_added_or_refused_by_its_mode(released, stored):
    for path in (stored(one.name) for one in sorted((released / "runs").iterdir())):
        result = RunFolder(path).result()
        if result.subject == "options":
            case = add(path.name[-6:], "--expect", "O2")
            assert (case.options, case.choice) == (
                tuple(one.text for one in result.items),
                result.items[1].text,
            )
        elif result.subject == "findings":
            assert add(path, "--expect", "go").gate == "GO"
        else:
            assert "neither a choice nor findings" in refusal(path, "--expect", "GO")
    ids = [case.id for case in read_cases(Path("cases.yaml")).cases]
    assert ids == ["do-we-ship-on-friday", *(f"do-we-ship-on-friday-{n}" for n in range(2, 9))]


def test_a_text_comes_before_an_id_and_a_write_in_joins_the_options(stored):
    assert add(stored(options=("o2", "o1")), "--expect", "o1").choice == "o1"
    case = add(path := stored(options=("Ship", "Wait")), "--expect", "o3")
    assert (
        case.options
        == ("Ship", "Wait", RunFolder(path).result().items[2].text)
        == (*case.options[:2], case.choice)
    )


def test_a_councils_own_gate_word_and_each_form_of_place_are_taken(stored):
    path = stored("review-board.debate", question="出荷しますか")
    charter = path / "charter.json"
    charter.write_bytes(charter.read_bytes().replace(b'"BLOCKED"', b'"Revise"'))
    case = add(path, "--expect", "revise", "--finding=a b.py:10-14", "--finding=c.py#L7", "--finding=d.py")
    assert (case.id, case.gate) == ("case", "BLOCKED")
    assert case.defects == (
        (Place("a b.py", range(10, 15)),),
        (Place("c.py", range(7, 8)),),
        (Place("d.py"),),
    )
    assert add(stored("merged"), "--finding", "d.py", "--id", "7")[::6] == ("7", "")


def test_evidence_keeps_its_names_and_is_stored_as_plain_text(stored):
    pieces = (
        Evidence("", "No name."),
        Evidence("../conftest.py:3-4", "a\r\n\x1b\n"),
        Evidence("empty.py", ""),
    )
    case = add(stored(evidence=pieces), "--expect", "o1", "--id", "x", cases="new/mine.yaml")
    assert case.evidence == (pieces[0], pieces[1]._replace(text="a\n\x1b\n"))
    files = {path.name: path.read_bytes() for path in Path("new/mine/x").iterdir()}
    assert files == {"1-text.txt": b"No name.", "2-conftest-py-3-4.txt": b"a\r\n\x1b\n"}


@pytest.mark.parametrize(
    ("name", "plan", "arguments", "words"),
    [
        ("council.quick", {}, "--expect GO", "give an id or a text: o1 `w"),
        ("council.quick", {}, "--expect o1 --finding a.py", "is a decision"),
        ("council.quick", {"options": ("Ship",)}, "--expect o1", "fewer than two options"),
        ("merged", {}, "--expect block", "did you mean `BLOCKED`?"),
        *(("merged", {}, f"--finding={place}", "not a place") for place in ("a:9-2", "a:0", "a:1,2", ":3")),
        *(("merged", {}, f"--expect GO --id={id}", "cannot be an id") for id in ("../up", "a,b", "x" * 81)),
        ("merged", {"evidence": (Evidence("app/.env:1", "KEY=1"),)}, "--expect GO", "may hold secrets"),
        (
            "merged",
            {"evidence": (Evidence("a", "Fine."), Evidence("b", "Not\0"))},
            "--expect GO",
            "is not text",
        ),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_nothing(stored, name, plan, arguments, words):
    assert words in refusal(stored(name, **plan), *arguments.split(), cases="new/cases.yaml")


def test_nothing_is_added_twice_or_written_over(stored):
    first, second = (stored(evidence=(Evidence("a", "Mine."),)) for _ in range(2))
    add(first, "--expect", "o1", "--id", "taken")
    for id in ("kept", "do-we-ship-on-friday"):
        Path("cases", id).mkdir()
        Path("cases", id, "1-a.txt").write_bytes(b"Theirs.")

    assert "already, as `taken`" in refusal(first.name, "--expect", "o2")
    assert "already has a case `taken`" in refusal(second, "--expect", "o1", "--id", "taken")
    assert "already exists" in refusal(second, "--expect", "o1", "--id", "kept")
    assert add(second, "--expect", "o1").id == "do-we-ship-on-friday-2"


def test_what_is_no_cases_file_of_the_users_is_not_added_to(stored, tmp_path, monkeypatch):
    path = stored(evidence=(Evidence("a", "Mine."),))
    monkeypatch.setattr(resources, "CASES", tmp_path)
    (tmp_path / "reviews.yaml").touch()
    Path("council.yaml").write_bytes(b"name: mine\n")
    Path("null.yaml").write_bytes(b"cases: null\n")
    Path("out").symlink_to(tmp_path)
    os.mkfifo("pipe")
    for cases, words in {
        "reviews": "is bundled",
        "council.yaml": "council.yaml:1:1: unknown key `name`",
        "null.yaml": "as it is laid out",
        "out.yaml": "is outside",
        "pipe": "not a file that can be written",
    }.items():
        assert words in refusal(path, "--expect", "o1", cases=cases)


def test_a_link_stays_a_link_and_either_name_finds_the_evidence(stored):
    Path("shared").mkdir()
    Path("shared/all.yaml").touch(0o640)
    Path("cases.yaml").symlink_to("shared/all.yaml")
    case = add(stored(evidence=(Evidence("a", "Mine."),)), "--expect", "o1")
    assert (Path("cases.yaml").is_symlink(), Path("cases.yaml").stat().st_mode & 0o777) == (True, 0o640)
    assert read_cases(Path("shared/all.yaml")).cases == (case,)


def test_runs_that_are_added_at_once_are_all_kept(stored):
    runs = [str(stored()) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        ids = {*pool.map(lambda run: add_run(Path("cases.yaml"), run, "o1", (), ""), runs)}
    assert (len(ids), {case.id for case in read_cases(Path("cases.yaml")).cases}) == (4, ids)


OLD = {"id": "old", "question": "Why 🦉?", "expect": {"gate": "GO"}}
BRACED = "{id: old, question: Why 🦉?, expect: {gate: GO}}"
LAYOUTS = {  # § is where text may be inserted
    "comments": f"# Ours\ncases:  # all\n  - {BRACED}  # first\n    # of old\n§\n# On about\nabout: Us\n",
    "no indent": f"cases:\n- {BRACED}\n§format: 1\n",
    "deep": f"  cases: &all\n      -   {BRACED}\n§  about: Us",
    "block at the end": "cases:\n  - id: old\n    expect: {gate: GO}\n    question: |\n      # Why 🦉?§",
    "aliases": f"cases:\n  - &old {BRACED}\n  - <<: *old\n    id: twin\n§",
    "markers": f"%YAML 1.1\n---\ncases:\n  - {BRACED}\n§...\n---\n",
    "only comments": "# To do§",
    "no value": "cases:  # none yet\n§about: Us\n",
    "empty list": "cases: [§]  # none yet\nabout: Us\n",
    "flow": f"cases: [\n  {BRACED}§  # first, of many§\n]\n",
    "last comma": f"cases: [{BRACED},§ ]",
    "JSON": json.dumps({"cases": [OLD], "about": "Us"}).replace("}]", "}§]"),
    "JSON with tabs": json.dumps({"cases": [OLD]}, indent="\t").replace("\n\t]", "§\n\t]"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("encoding", "bom", "newline"),
    [
        ("utf-8", "", "\n"),
        ("utf-8", "\ufeff", "\r\n"),
        ("utf-16-le", "\ufeff", "\r\n"),
        ("utf-16-be", "\ufeff", "\n"),
    ],
)
def test_a_file_keeps_every_byte(stored, layout, encoding, bom, newline):
    kept = (bom + LAYOUTS[layout].replace("\n", newline)).split("§")
    Path("cases.yaml").write_bytes("".join(kept).encode(encoding))

    assert add(stored(question="Two\n\n  lines?"), "--expect", "o1").question == "Two\n\n  lines?"

    raw = Path("cases.yaml").read_bytes()
    assert re.fullmatch(".*".join(map(re.escape, kept)), raw.decode(encoding), re.DOTALL)
    assert {*re.findall(r"\r?\n", raw.decode(encoding))} == {newline if newline in "".join(kept) else "\n"}
    assert not layout.startswith("JSON") or json.loads(raw)["cases"][0] == OLD


def test_a_new_json_file_is_json_and_another_councils_gate_word_is_no_obstacle(stored):
    add(stored(), "--expect", "o1", cases="new.json")
    Path("cases.yaml").write_text(f"cases:\n  - {BRACED}".replace("GO", "Accept"), encoding="utf-8")
    assert evaluate("--add", stored(), "--expect", "o1").exit_code == 0
    assert json.loads(Path("new.json").read_bytes())["format"] == 1
    assert len(read_cases(Path("cases.yaml"), {"Accept": "GO"}).cases) == 2


PIECES = [*"\n\n\t  :#'\"[]{},&*!|>%@`\\-?é🦉\xa0\u2028\ufeff", "---", "null", "1e3", "\\ud83e", "word " * 30]
TEXT = st.lists(st.sampled_from(PIECES), max_size=8).map(lambda pieces: "".join(pieces).strip()).filter(bool)


@settings(max_examples=100)
@given(TEXT, TEXT, st.sampled_from(["", "cases: []", f"cases:\n- {BRACED}"]))
@example("null", "~", "")
def test_any_text_reads_back(one, other, start):
    Path("any.yaml").write_text(start, encoding="utf-8")
    case = {"id": "new", "question": one, "options": [other, "x"], "expect": {"choice": other}}
    with appending.opened(Path("any.yaml")) as file:
        file.append(case)
    new = read_cases(Path("any.yaml")).cases[-1]
    assert (new.question, new.options, new.choice) == (one, (other, "x"), other)


def test_a_control_character_is_marked(stored):
    case = add(stored(question="\x1b[31mRed\r\nor not?", options=("a\x07", "b")), "--expect", "a\x07")
    assert (case.question, case.choice) == ("\ufffd[31mRed\nor not?", "a\ufffd")


def test_a_review_is_numbered_once_and_scores(service, project, desk):
    desk.repo.commit(BUG)
    desk.review(exits=3)
    [part] = Path().glob(".council/runs/*/parts/*")
    case = add("last", "--expect", "BLOCKED", "--finding", "src/pay.py:99-101")

    done = evaluate("review-board", "--models", project / "models.json", "--json")

    assert numbered(case) == case.evidence == RunFolder(part).plan.evidence
    report = json.loads(done.stdout)
    assert [(arm["correct"], arm["of"]) for arm in report["arms"].values()] == [(1, 1)] * 3


def test_a_review_in_parts_is_added_whole_and_in_order(desk, monkeypatch):
    desk.commit_many(4)
    desk.repo.commit({"uv.lock": "locked\n"})
    assert desk.review()["review"]["parts"] > 2
    with monkeypatch.context() as small:
        small.setattr(projects, "MOST_EVIDENCE", 9_000)
        assert "--diff FILE" in refusal("last", "--expect", "GO")

    texts = {piece.name: piece.text for piece in numbered(add("last", "--expect", "GO"))}

    added = re.findall(r"(?m)^(\d+) \+(\w+) =", texts["change"])
    assert added == [(str(line), f"m{n}_{line}") for n in range(4) for line in range(1, 131)]
    assert texts["change"].count("Each line begins") == 1
    assert "uv.lock (lock)" in texts["other files"] and "separately" not in texts["other files"]


def test_a_review_that_lacks_any_of_its_change_is_refused(desk):
    desk.review()
    assert "no change" in refusal("last", "--expect", "GO")
    desk.context = 6_000
    desk.repo.commit({"long.py": source(500)})
    desk.review()
    desk.repo.commit({"long.py": source(500, l499="edited")})
    assert desk.review()["review"]["reused"] == []  # but slices of it were
    assert "councilgen review --fresh" in refusal("last", "--expect", "GO")
    desk.review("--fresh")
    assert add("last", "--expect", "GO").evidence[-1].text.count("compute(") == 500
