"""Each check of meaning: where it points, and what it says.

In a case, `»` marks the place that the problem must name.
"""

import json
import re
from pathlib import Path

import jsonschema
import pytest

from councilgen import SpecError, resources

HEAD = "name: trial\ndescription: A trial.\n"
THREE = "seats: {ada: {lens: Form.}, bo: {lens: Cost.}, cy: {lens: Risk.}}\n"
TWO = "seats: {ada: {lens: Form.}, bo: {lens: Cost.}}\n"
FINDINGS = "output: {kind: findings}\n"
GATED = "output: {kind: findings, »gate: {blocks: [HIGH]}}\n"
ANSWER = "output: {kind: answer}\n"
POINTS = "output: {items: points}\n"


def mode(keys):
    return f"modes:\n  main: {{{keys}}}\n"


def rounds(listed):
    return mode(f"rounds: [{listed}]")


# The rest of a spec, then the code, part of the message and part of the hint.
CASES = [
    ("panels:\n  p:\n    seats: [bo, »adda]", "unknown-seat", "panel `p` names", "did you mean `ada`?"),
    ("polarity:\n  - seats: [ada, »zed]", "unknown-seat", "`zed`", "choose from ada, bo, cy"),
    ("polarity: [{seats: [ada, »ada]}]", "self-pair", "against itself", "two different seats"),
    ("polarity:\n- seats: [ada, bo]\n- seats: »[bo, ada]", "repeated-pair", "line 5", "both ways"),
    (mode("panel: »core"), "unknown-panel", "`core`", "declare it under `panels`"),
    (mode("like: »mian"), "unknown-mode", "`mian`", "did you mean `main`?"),
    ("default_mode: »quick", "unknown-mode", "`quick`", "choose from default"),
    ("chair: {route: »gpt}", "unknown-route", "the chair", "declare it under `routes`"),
    ("seats: {ada: {lens: A., route: »gpt}, bo: {lens: B.}}", "unknown-route", "seat `ada`", "`routes`"),
    (mode("like: »main"), "like-cycle", "main -> main", "its own keys"),
    ("panels: {p: {seats: [ada, bo]}}\n" + mode("panel: p, »pick: panel"), "panel-and-pick", "both", "keep"),
    ("routes: {»r: {cli: codex, mcp: ask}}", "route-kind", "exactly one", "its own route"),
    ("routes: {»r: {provider: x}}", "route-kind", "exactly one", "its own route"),
    ("routes: {»r: {url: 'http://127.0.0.1/v1'}}", "route-model", "no `model`", "model's id"),
    ("routes: {r: {url: »'http://127.0.0.1:port/v1', model: m}}", "bad-text", "cannot work", "host and port"),
    ("routes: {r: {cli: opencode, model: »opus}}", "bad-text", "cannot work", "provider/model"),
    ("routes: {r: {cli: codex, »key_env: KEY}}", "misplaced-key", "with `url`", "remove it"),
    ("routes: {r: {cli: codex, »mcp_reply: more}}", "misplaced-key", "with `mcp`", "remove it"),
    # Names
    ("seats: {ada: {lens: A.}, »con: {lens: B.}}", "reserved-name", "Windows", "another name"),
    ("seats: {ada: {lens: A.}, »skill: {lens: B.}}", "reserved-name", "a skill", "another name"),
    ("seats: {ada: {lens: A.}, »chair: {lens: B.}}", "reserved-name", "the chair", "another name"),
    ("chair: {id: bo}\nseats: {ada: {lens: A.}, »bo: {lens: B.}}", "reserved-name", "the chair", "another"),
    ("agents: shared\nseats: {ada: {lens: A.}, »seat: {lens: B.}}", "reserved-name", "shared", "another"),
    ("agents: shared\nchair: {id: »seat}", "reserved-name", "shared agent", "another name"),
    ("name: »plan\ndescription: D.", "reserved-name", "OpenCode has its own", "another name"),
    ("modes: {»trial: {}}", "reserved-name", "council's own", "another name"),
    ("routes: {»host: {cli: codex}}", "reserved-name", "host's own model", "another name"),
    ("panels: {»all: {seats: [ada, bo]}}", "reserved-name", "every seat", "another name"),
    ("output: {kind: findings, fields: {»severity: S.}}", "reserved-name", "every finding", "another"),
    ("name: trial\ndescription: »'" + "${a}" * 256 + "'", "too-long", "1280 characters", "1024"),
    # Who sits, and the count
    (mode("pick: »pair"), "nothing-to-pick", "picks a pair", "`polarity`"),
    ("panels: {p: {seats: [ada, bo]}}\n" + mode("pick: »triad"), "nothing-to-pick", "triad", "three seats"),
    (mode("panel_argument: »true"), "nothing-to-pick", "no panels", "declare a panel"),
    ("rules: {dissent: {quota: »4}}", "quota-too-large", "panel of 3", "lower it"),
    (mode("rules: {dissent: {quota: »4}}"), "quota-too-large", "quota of 4", "mode `main`"),
    (mode("decision: »1/2"), "bad-threshold", "more than a half", "`majority`"),
    (mode("decision: »4/3"), "bad-threshold", "at most all", "`majority`"),
    ("settings: [debug, »maxRounds]", "idle-setting", "a `repeat`", "remove it"),
    (ANSWER + "settings: [»consensusMode]", "idle-setting", "a vote", "remove it"),
    # Output
    ("output: {»gate: {blocks: [HIGH]}}", "misplaced-key", "kind `findings`", "set `kind`"),
    ("output: {kind: answer, »items: points}", "misplaced-key", "kind `decision`", "set `kind`"),
    ("output: {kind: findings, gate: {blocks: [»high]}}", "unknown-severity", "`high`", "mean `HIGH`?"),
    (GATED + rounds("position"), "gate-without-verify", "nothing can block", "add a `verify`"),
    (
        GATED + rounds("position, ballot, {kind: verify, when: split}"),
        "gate-without-verify",
        "may be skipped",
        "with no `when`",
    ),
    (
        GATED + rounds("position, verify, {kind: critique, adds: true}"),
        "gate-without-verify",
        "added after",
        "add a `verify`",
    ),
    ("output: {kind: findings, »gate: {blocks: [LOW], fail: GO}}", "gate-words", "same word", "change one"),
    ("output: {record: »../notes.md}", "record-outside", "inside the project", "remove the `..`"),
    ("output: {record: »docs/}", "record-folder", "a folder", "name a file"),
    ("output: {record: ».}", "record-folder", "a folder", "name a file"),
    ("output: {sections: {»why: {title: Why}}}", "empty-section", "`why`", "`ask` or `shows`"),
    ("output: {sections: {s: {shows: »ranks}}}", "nothing-to-show", "no `ranks`", "use `ask`"),
    ("output: {sections: {s: {shows: »majority}}}", "nothing-to-show", "no `majority`", "use `ask`"),
    ("output: {kind: answer, sections: {s: {shows: »count}}}", "nothing-to-show", "no `count`", "use `ask`"),
    # Rounds that cannot work
    (rounds("position, »verify"), "round-misfit", "checks findings", "`output.kind: findings`"),
    (TWO + rounds("position, »rank"), "round-misfit", "three seats", "add a seat"),
    (rounds("position, »{kind: rank, peers: 1}"), "round-misfit", "at least two peers", "raise `peers`"),
    (FINDINGS + rounds("position, »propose"), "round-misfit", "not proposed", "`adds: true`"),
    (mode("decision: none, rounds: [position, »ballot]"), "round-misfit", "`decision: none`", "remove one"),
    (ANSWER + rounds("position, »ballot"), "round-misfit", "no items to vote on", "add `propose`"),
    (ANSWER + rounds("position, »collate"), "round-misfit", "no items to collate", "add `propose`"),
    # Rounds out of order
    (rounds("»ballot, position"), "round-order", "before there are any items", "`position` first"),
    (POINTS + rounds("position, »ballot, collate"), "round-order", "any items", "put `collate` before"),
    (ANSWER + rounds("position, »ballot, propose, ballot"), "round-order", "any items", "put `propose`"),
    (rounds("»critique, position"), "round-order", "any position", "`position` first"),
    (rounds("position, »restate"), "round-order", "first round", "move it"),
    (rounds("position, »position"), "round-order", "only once", "use `ballot`"),
    (rounds("position, »defend"), "round-order", "attacked", "put `critique`"),
    (mode("rounds: »[restate]"), "round-order", "ever takes a position", "add `position`"),
    (rounds("{repeat: 2, rounds: [»position]}"), "round-order", "cannot repeat", "before the group"),
    (ANSWER + rounds("position, {kind: critique, when: »split}"), "round-order", "latest vote", "`ballot`"),
    (
        ANSWER + rounds("position, {repeat: 2, rounds: [{kind: critique, when: »split}]}"),
        "round-order",
        "latest vote",
        "`ballot`",
    ),
    (
        rounds("position, {repeat: 2, until: »decided, rounds: [critique]}"),
        "round-order",
        "never come true",
        "add a `ballot`",
    ),
    (POINTS + mode("rounds: »[position, collate]"), "no-ballot", "never vote", "then `ballot`"),
    (rounds("position, ballot, »propose"), "no-ballot", "never voted on", "`ballot` after"),
    (rounds("position, ballot, »{kind: critique, adds: true}"), "no-ballot", "never voted on", "`ballot`"),
    # A round's keys
    (rounds("{kind: position, »per_peer: 2}"), "misplaced-key", "does nothing", "applies to critique"),
    (rounds("{kind: position, »pause: divergent}"), "misplaced-key", "`restate`", "`pause: true`"),
    (
        rounds("position, {kind: critique, »parallel_from: 4}"),
        "misplaced-key",
        "parallel",
        "`order: in-turn`",
    ),
    (ANSWER + rounds("position, {kind: critique, »adds: true}"), "misplaced-key", "has none", "remove"),
    (FINDINGS + rounds("position, {kind: critique, »peers: 1}"), "misplaced-key", "every finding", "remove"),
    (
        FINDINGS + rounds("position, {kind: verify, second_check: {severities: [»HIHG], below: 0.5}}"),
        "unknown-severity",
        "`HIHG`",
        "did you mean `HIGH`?",
    ),
]


def whole(rest):
    has_seats = re.search("^seats:", rest, re.MULTILINE)
    return ("" if rest.startswith("name:") else HEAD) + ("" if has_seats else THREE) + rest


def marks(text):
    lines = enumerate(text.splitlines(), 1)
    return [(number, line.index("»") + 1) for number, line in lines if "»" in line]


@pytest.fixture
def problems(load_spec):
    def of(text):
        with pytest.raises(SpecError) as caught:
            load_spec(text.replace("»", ""))
        assert [problem.location[1:] for problem in caught.value.problems] == marks(text), caught.value
        return caught.value.problems

    return of


@pytest.mark.parametrize(("rest", "code", "message", "hint"), CASES, ids=[case[1] for case in CASES])
def test_a_mistake_is_one_located_problem(problems, rest, code, message, hint):
    (problem,) = problems(whole(rest))
    assert problem.code == code
    assert message in problem.message
    assert hint in problem.hint


def test_removing_a_seat_that_is_still_named_points_at_the_removal(problems, tmp_path):
    base = tmp_path / "base.yaml"
    base.write_text(whole("polarity: [{seats: [ada, cy]}]"), encoding="utf-8")
    (problem,) = problems(f"extends: {base}\nseats:\n  »cy: null\n")
    assert problem.code == "removed-seat"
    assert f"{base}:4:26" in problem.hint


def test_a_mistake_in_an_extended_file_names_that_file(load_spec, tmp_path):
    base = tmp_path / "base.yaml"
    base.write_text(whole(rounds("position, verify")), encoding="utf-8")
    with pytest.raises(SpecError) as caught:
        load_spec(f"extends: {base}\n")
    assert [(Path(p.location.file), p.location.line) for p in caught.value.problems] == [(base, 5)]


@pytest.mark.parametrize(
    "broken",
    ["rules: {»disent: true}", "output: {sections: {s: {»asks: Why.}}}", "output: {»recrod: a.md}"],
)
def test_a_misspelt_rule_or_output_key_does_not_hide_a_misplaced_round(problems, broken):
    found = problems(whole(f"{broken}\n" + rounds("position, »defend")))
    assert [problem.code for problem in found] == ["unknown-key", "round-order"]


def test_a_broken_mode_beyond_the_last_reported_problem_is_not_compiled(load_spec):
    wrong = "".join(f"wrong{n}: 1\n" for n in range(60))
    with pytest.raises(SpecError, match="checking stopped"):
        load_spec(whole(wrong + rounds("{kind: position, colour: red}")))


def test_a_mode_like_an_unknown_one_is_blamed_for_nothing_else(problems):
    (problem,) = problems(whole(mode("like: »review, rounds: [position, verify]")))
    assert problem.code == "unknown-mode"


def test_a_panel_of_every_seat_may_be_called_all(load_spec):
    assert load_spec(whole("panels: {all: {seats: [cy, bo, ada]}}")).panels[0].id == "all"


def schema_parts(part, path=""):
    if isinstance(part, dict):
        yield path, part
        for key, child in part.items():
            if key != "if":
                yield from schema_parts(child, f"{path}/{key}")


def test_the_schema_is_closed_and_describes_every_key():
    schema = json.loads(resources.SCHEMA.read_bytes())
    jsonschema.Draft202012Validator.check_schema(schema)
    maps = {path: part for path, part in schema_parts(schema) if "object" in part.get("type", ())}
    assert len(maps) > 20
    for path, part in maps.items():
        assert part["additionalProperties"] is False or "propertyNames" in part, path
        for key, rules in part.get("properties", {}).items():
            assert rules.get("description", "").strip(), f"{path}/{key}"
