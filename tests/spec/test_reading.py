import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from councilgen import resources
from councilgen.problems import SpecError
from councilgen.spec import source
from councilgen.spec.yaml_reader import Reader
from tests.spec.reading_support import SPEC, checked, clean, only_problem, refusal, save

ACCENTED = SPEC.replace("What it costs.", "|\n      Lǎozǐ ”道” 🦉\n      ---\n      more") + "version: 1.10\n"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "saved",
    [
        ACCENTED.encode("utf-8-sig"),
        ACCENTED.encode("utf-16"),
        ("\ufeff" + ACCENTED).encode("utf-16-be"),
        ACCENTED.replace("\n", "\r\n"),
        ACCENTED.replace("\n", "\r"),
        "---\n" + ACCENTED,
        "---\n" + ACCENTED + "---\n",
        ACCENTED + "...\n",
        ACCENTED.rstrip(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "crlf", "cr", "start", "fenced", "end", "no-last-newline"],
)
def test_the_way_a_file_is_saved_changes_nothing(saved):
    assert clean(saved) == clean(ACCENTED)


@pytest.mark.parametrize("indent", [None, "\t"])
def test_json_is_read_with_its_escaped_emoji(indent):
    data = clean(ACCENTED) | {"credit": "\\ud83e\\udd89 stays as typed"}
    assert clean(json.dumps(data, indent=indent), "spec.json") == data


def test_windows_1252_is_refused_where_it_first_shows():
    problem = refusal(save(SPEC.replace("costs", "cafés").encode("cp1252")))
    assert (problem.code, problem.location.line, problem.hint) == ("encoding", 7, "save it as UTF-8")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-32"])
def test_other_encodings_are_refused(encoding):
    assert refusal(save(SPEC.encode(encoding))).code == "encoding"


@pytest.mark.parametrize(
    "text", ["no", "on", "true", "1.10", "2026-13-45", "08", "1e3", "none", "12:30", "="]
)
def test_unquoted_text_stays_as_typed(text):
    assert clean(f"{SPEC}    title: {text}\n")["seats"]["bo"]["title"] == text


def test_ids_stay_as_typed():
    ids = ["no", "on", "08", "null", "1e3"]
    seats = "".join(f"  {seat}: {{lens: x}}\n" for seat in ids)
    data = clean(f"{SPEC}{seats}panels:\n  off: {{seats: [{', '.join(ids)}]}}\n")
    assert list(data["seats"])[2:] == data["panels"]["off"]["seats"] == ids


def test_the_schema_decides_what_is_a_boolean_or_a_number():
    rounds = (
        "[{kind: restate, pause: yes, words: 050}, {repeat: 2.0, rounds: [{kind: ballot, must_rule: On}]}]"
    )
    data = clean(
        f"{SPEC}referee: no\nrules: {{agreement: {{above: .75}}}}\nmodes: {{m: {{rounds: {rounds}}}}}"
    )
    assert data["referee"] is False
    assert data["rules"]["agreement"]["above"] == 0.75
    assert json.dumps(data["modes"]["m"]["rounds"]) == json.dumps(
        [
            {"kind": "restate", "pause": True, "words": 50},
            {"repeat": 2, "rounds": [{"kind": "ballot", "must_rule": True}]},
        ]
    )


def test_anchors_and_merges():
    seats = clean(
        SPEC + "  cy: &cy {lens: &text Own, tools: web}\n"
        "  di: &di {lens: Other, tools: none, tier: fast}\n"
        "  ed: {lens: Mine, <<: [*cy, *di], limits: *text}\n"
    )["seats"]
    assert seats["ed"] == {"lens": "Mine", "tools": "web", "tier": "fast", "limits": "Own"}


def test_keys_and_values_are_located_under_the_path_as_typed():
    document, _ = checked(SPEC.encode("utf-8-sig"), "./sub/spec.yaml")
    assert document.keys[("name",)] == ("./sub/spec.yaml", 1, 1)
    assert document.values[("seats", "bo", "lens")][1:] == (7, 11)


@pytest.mark.parametrize(
    ("more", "lines"),
    [("name: again", (1, 8)), ("  ada: {lens: Again}", (4, 8)), ('    "lens": Again', (7, 8))],
)
def test_a_key_given_twice_names_both_lines(more, lines):
    problem = only_problem(SPEC + more)
    assert problem.code == "duplicate-key"
    assert "on line {} and on line {}".format(*lines) in problem.message


@pytest.mark.parametrize(
    ("line", "code", "column"),
    [
        ("credit: Fix bug #1 first", "comment-in-text", 17),
        ("credit: 🦉 道 #1", "comment-in-text", 13),
        ("credit: {{args}}", "complex-key", 9),
        ("credit: {{ 7*7 }}", "complex-key", 9),
        ("? [a, b]\n: c", "complex-key", 3),
        ("credit: !!python/name:os.getcwd text", "tag", 9),
        ("credit: !!binary aGk=", "tag", 9),
        ("credit: !important first", "tag", 9),
        ("credit: ! first", "tag", 9),
        ('credit: "C:\\bin"', "control-character", 9),
        ('credit: "a\\0b"', "control-character", 9),
        ("evidence: {ask: The diff, and its tests}", "comma-in-text", 27),
        ("chair: {<<: text}", "merge", 13),
    ],
)
def test_text_that_yaml_would_lose_or_change(line, code, column):
    problem = only_problem(SPEC + line)
    assert (problem.code, *problem.location[1:]) == (code, 8, column)


@pytest.mark.parametrize(
    "line",
    [
        "credit: C# and a#b",
        "credit: a # note",
        "credit: a ## note",
        "credit: 'a' #note",
        "agents: shared #note",
    ],
)
def test_ordinary_comments_and_hashes_pass(line):
    assert checked(SPEC + line)[1] == []


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("credit: Use when: stuck", "a colon inside"),
        ("\tlimits: x", "a tab"),
        ("    \tlimits: x", "a tab"),
        ("   limits: x", "does not line up"),
        ("      limits: x", "continues the text above"),
        ("credit: @notes.md", "starts with `@`"),
        ("credit: `ls` first", "starts with ```"),
        ("credit: **Bold** first", "starts with `*`"),
        ("credit: *very good", "refers to nothing"),
        ("credit: > quoted", "next line"),
        ("credit: - a", "a list cannot start"),
        ('credit: "Why" is the question', "after its closing quote"),
        ("credit: 'it's'", "after its closing quote"),
        ("credit: [question] first", "after its closing quote or bracket"),
        ("credit: {{args}} first", "after its closing quote or bracket"),
        ('credit: "open\nauthor: me', "never closed"),
        ("accept: [a, b\nauthor: me", "`[` is not closed"),
        ('credit: "C:\\Users\\me"', "backslash"),
        ('credit: "\\ud800"', "not a whole character"),
        ("credit: a\x1bb", "U+001B"),
        ("credit\nauthor: me", "neither `key: value`"),
        ("<<<<<<< HEAD\nauthor: me", "merge conflict"),
        ("```", "code fence"),
        ("credit:\xa0me\nauthor: me", "special space"),
        ("---\nname: other", "second document"),
        ("accept: &a [*a]", "inside the value"),
    ],
)
def test_broken_yaml_is_explained_on_its_line(line, says):
    with pytest.raises(SpecError) as caught:
        source.read(save(SPEC + line + "\n"))
    problem = caught.value.problems[-1]
    assert says in problem.message
    assert problem.location.line == 8
    assert problem.hint


def bomb(first):
    return f"a0: &a0 {first}\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 30))


REFUSED = {
    "empty": ("", "empty-file"),
    "comments": ("# nothing\n---\n", "empty-file"),
    "list": ("- name: x\n", "not-a-map"),
    "text": ("hello\n", "not-a-map"),
    "bytes": (SPEC + "#" * 2**21, "too-large"),
    "values": ("a: [" + "1," * 900_000 + "]", "too-large"),
    "aliases": (bomb("[]"), "too-large"),
    "aliased-text": (bomb("x" * 100_000), "too-large"),
    "directives": ("".join(f"%TAG !a{n}! x\n" for n in range(30_000)) + "---\n" + SPEC, "too-large"),
    "escaped-tag": ("a: !%ed%a0%80 b", "tag"),
    "brackets": ("a: " + "[" * 1_000_000, "too-deep"),
    "dashes": ("a:\n" + "- " * 500_000, "too-deep"),
    "aliased-depth": (f"a: &a {'[' * 30}{']' * 30}\nb: {'[' * 30}*a{']' * 30}", "too-deep"),
    "seats": (SPEC + "".join(f"  s{n}: {{lens: x}}\n" for n in range(499)), "too-many-seats"),
    "format": ("name: a\nname: b\nformat: 2\nnew: !tag [\n", "newer-format"),
    "quoted-format": ('format: "2"\nextends: nowhere', "newer-format"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_cannot_be_checked_gets_one_problem(case):
    content, code = REFUSED[case]
    assert refusal(save(content)).code == code


def test_the_most_seats_are_read():
    assert len(clean(SPEC + "".join(f"  s{n}: {{lens: x}}\n" for n in range(498)))["seats"]) == 500


def test_a_flood_of_problems_is_cut_off():
    with pytest.raises(SpecError) as caught:
        source.read(save("a: b\n" * 100_000))
    assert [problem.code for problem in caught.value.problems] == ["duplicate-key"] * 50 + [
        "too-many-problems"
    ]


def test_a_file_wins_over_a_bundled_name_but_a_folder_does_not():
    Path("council").mkdir()
    assert source.read("council")[0].values[()].file == str(resources.bundled()["council"])
    Path("council").rmdir()
    assert source.read(save(SPEC, "council"))[0].data["name"] == "launch"


@pytest.mark.parametrize(
    ("spec", "code", "hint"),
    [
        ("counsil", "not-found", "`council`"),
        ("launch", "not-found", "`launch.yaml`"),
        ("launch.yml", "not-found", "`launch.yaml`"),
        (Path("nowhere/launch.yaml"), "not-found", "check the path"),
        ("~nobody-at-all/a.yaml", "not-found", "check the path"),
        pytest.param("x" * 5000, "not-found", "council", id="long"),
        ("", "not-found", "council"),
        (".", "not-a-file", "council.yaml"),
    ],
)
def test_a_spec_that_is_not_there(spec, code, hint):
    save(SPEC, "launch.yaml")
    problem = refusal(spec)
    assert problem.code == code
    assert hint in problem.hint


def test_other_files_are_read_without_the_specs_rules():
    file = save("format: 9\nextends: x\nno: {model: 1.10, wait: 30, tls: true, seat: no, key: null}\n")
    assert source.read_data(file).data == {
        "format": 9,
        "extends": "x",
        "no": {"model": "1.10", "wait": 30, "tls": True, "seat": "no", "key": None},
    }
    assert source.read_data(file, {"properties": {"format": {"type": "string"}}}).data["format"] == "9"
    with pytest.raises(SpecError, match="given twice"):
        source.read_data(save('{"a": 1, "a": 2}'))


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.text(st.characters(exclude_categories=["C"], include_characters="\n\t")), st.booleans())
def test_any_text_that_pyyaml_writes_is_read_back(text, unicode):
    root = Reader(yaml.safe_dump({"lens": text}, allow_unicode=unicode).encode(), "f").read()
    assert root.value["lens"].value == text
