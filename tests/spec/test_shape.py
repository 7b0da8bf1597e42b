import copy
import random

import pytest
from jsonschema import Draft202012Validator

from councilgen import resources
from councilgen.problems import Location
from councilgen.spec import shape, source
from councilgen.spec.document import Document
from councilgen.spec.schema import council_schema, rules_for, types_of
from tests.spec.reading_support import SPEC, checked, clean, only_problem


def rounds(text):
    return f"modes: {{m: {{rounds: [{text}]}}}}"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", resources.bundled())
def test_bundled_councils_fit(name):
    document, problems = source.read(name)
    assert problems == shape.check(document) == []


def test_a_misspelt_key_is_one_problem():
    document, _ = checked(SPEC.replace("lens: What it", "lense: What it"))
    ((path, problem),) = shape.check(document)
    assert path == ("seats", "bo", "lense")
    assert str(problem) == "spec.yaml:7:5: unknown key `lense` in `seats.bo`\n  hint: did you mean `lens`?"


@pytest.mark.parametrize(
    ("line", "code", "says"),
    [
        ("  cy: {title: Cy}", "missing-key", "`lens` is missing from `seats.cy`"),
        ("  cy:", "no-value", "indent its keys"),
        ("  cy: A lens.", "wrong-type", "`lens:`"),
        ("  cy: lens:tight", "wrong-type", "a space after `lens:`"),
        ("  cy: {lens:tight}", "unknown-key", "a space after `lens:`"),
        ("    limits: null", "no-value", "write text, or remove it"),
        ("    limits: ' '", "no-value", "write some text"),
        ("    limits: [question]", "wrong-type", "single quotes"),
        ("    method: [First: look]", "wrong-type", "item 1 of `seats.bo.method` must be text, not a map"),
        ("    method: []", "too-few", "at least 1"),
        ("    topics: a, b", "wrong-type", "[a, b]"),
        ("    topics: [a, b, a]", "duplicate-item", "`a` is listed twice"),
        ("rounds: [position]", "unknown-key", "belongs to a mode"),
        ("    tools: Web", "unknown-choice", "did you mean `web`?"),
        ("    tools: [read, web]", "unknown-choice", "one of none, read, web"),
        ("    polarity: []", "unknown-key", "at the top level"),
        ("    title: " + "x" * 201, "too-long", "201 characters, and the most is 200"),
        ("version: v1", "bad-text", '"1.2.0"'),
        ("format: 0", "out-of-range", "must be 1"),
        ("referee: 'false'", "wrong-type", "remove the quotes"),
        ("referee: 1", "wrong-type", "true or false"),
        ("providers: '2'", "wrong-type", "remove the quotes"),
        ("providers: 1.5", "wrong-type", "a whole number from 1 to 500"),
        ("panels: [a]", "wrong-type", "each id as a key"),
        ("polarity: [{seats: [ada]}]", "too-few", "exactly 2"),
        ("rules: {dissent: 2}", "wrong-type", "a map of quota"),
        ("rules: {agreement: {above: 70%}}", "wrong-type", "write 0.7"),
        ("rules: {agreement: {above: 70}}", "out-of-range", "write 0.7"),
        ("rules: {agreement: {above: 3/4}}", "wrong-type", "write 0.75"),
        ("rules: {agreement: {above: .nan}}", "wrong-type", "a share of 1"),
        (rounds("balot"), "unknown-choice", "did you mean `ballot`?"),
        (rounds("{kind: ballot, pause: 1}"), "unknown-choice", "true, false, divergent"),
        (rounds("{kind: ballot, words: 100 words}"), "wrong-type", "digits alone"),
        (rounds("{rounds: [ballot], until: decided}"), "unbounded-repeat", "unbounded"),
        (rounds("{repeats: 2, rounds: [ballot]}"), "unknown-key", "did you mean `repeat`?"),
        (rounds("{kind: ballot, repeat: 2}"), "bad-round", "in a group"),
        (rounds("{repeat: 2, rounds: [{repeat: 2, rounds: [ballot]}]}"), "bad-round", "another repeat"),
        (rounds("{position: {words: 50}}"), "bad-round", "`kind: position`"),
    ],
    ids=lambda value: value[:40],
)
def test_one_mistake_is_one_problem_in_plain_words(line, code, says):
    problem = only_problem(SPEC + line)
    assert (problem.code, problem.location.line) == (code, 8)
    assert says in str(problem)


@pytest.mark.parametrize("seat", ["ce:plan", "../x", '"abc\\n"', "Ada", "''", "a--b"])
def test_a_bad_id_is_refused_with_the_rule(seat):
    problem = only_problem(f"{SPEC}  {seat}: {{lens: x}}\n")
    assert problem[:2] == (("spec.yaml", 8, 3), "bad-id")
    assert "lower-case letters and digits" in problem.hint


def test_separate_mistakes_come_in_one_run():
    _, problems = checked("name: My Council\nseats:\n  ada: {lens: x, tier: best}\n  ada: {}\n")
    codes = ["missing-key", "bad-text", "too-few", "unknown-choice", "duplicate-key"]
    assert [problem.code for problem in problems] == codes


def test_messages_stay_short_and_few():
    assert len(str(only_problem(SPEC + "agents: " + "x" * 1_000_000))) < 200
    _, problems = checked(SPEC + "".join(f"key{number}: x\n" for number in range(1000)))
    assert [problem.code for problem in problems] == ["unknown-key"] * 50 + ["too-many-problems"]


def test_the_first_fifty_problems_are_the_ones_reported():
    _, problems = checked(SPEC + "".join(f"  s{number}: {{lens: x, tier: y}}\n" for number in range(200)))
    assert [problem.location.line for problem in problems] == list(range(8, 59))


@pytest.mark.parametrize("route", ["key_env: sk-secret", "url: 'https://me:secret@example.com'"])
def test_a_pasted_secret_is_not_repeated(route):
    assert "secret" not in str(only_problem(f"{SPEC}routes: {{r: {{{route}}}}}"))


def subschemas(rules):
    yield rules
    named = [*rules.get("properties", {}).values(), *rules.get("$defs", {}).values()]
    single = [rules.get(key) for key in ("items", "additionalProperties", "propertyNames", "then", "else")]
    for inner in named + single:
        if isinstance(inner, dict):
            yield from subschemas(inner)


def keywords_of_condition(condition):
    inner = [*condition.get("anyOf", ()), *([condition["not"]] if "not" in condition else ())]
    return set(condition).union(*map(keywords_of_condition, inner))


def test_the_schema_uses_only_what_can_be_put_in_words():
    Draft202012Validator.check_schema(council_schema())
    notes = {"$schema", "$defs", "title", "description", "default", "examples", "patternErrorMessage"}
    applied = {"$ref", "if", "then", "else", "type", "enum", "pattern", "maxLength"}
    applied |= {"minimum", "maximum", "exclusiveMinimum", "items", "minItems", "maxItems", "uniqueItems"}
    applied |= {
        "properties",
        "additionalProperties",
        "propertyNames",
        "required",
        "minProperties",
        "maxProperties",
    }
    for rules in subschemas(council_schema()):
        assert set(rules) <= notes | applied
        assert keywords_of_condition(rules.get("if", {})) <= {"type", "required", "not", "anyOf"}
        assert ("pattern" in rules) == ("patternErrorMessage" in rules)
        if rules.get("uniqueItems"):  # only texts are compared
            assert types_of(rules_for("", rules["items"], council_schema())) == ["string"]
        if "$ref" in rules:  # the two are merged, so neither may override the other
            target = council_schema()["$defs"][rules["$ref"].removeprefix("#/$defs/")]
            assert not set(rules) & set(target) & applied


RICH = """\
chair: {id: judge, tier: strong, model: {claude: opus, opencode: a/b}}
polarity: [{seats: [ada, bo], topics: [cost, risk]}]
panels: {both: {seats: [ada, bo]}}
rules: {dissent: {quota: 1}, agreement: {above: 0.7}, evidence: {labels: [seen]}}
modes:
  m:
    decision: 3/4
    rounds:
      - {kind: restate, pause: divergent}
      - {kind: verify, second_check: {severities: [HIGH], below: 0.8}}
      - {repeat: 2, until: decided, rounds: [critique, {kind: ballot, words: 50}]}
output: {sections: {why: {ask: Why.}}, fields: {fix: How.}, gate: {blocks: [HIGH]}, record: docs/log.md}
routes: {local: {url: "http://localhost/v1", model: m, key_env: KEY}}
"""
VALUES = [None, True, 0, 1, 2, 11, 501, 0.5, 1.5, "", "ada", "A b", "x" * 201, "ballot", [], ["a", "a"], {}]
KEYS = ["kind", "repeat", "rounds", "lens", "method", "extends", "Bad Key"]


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)


def test_whatever_stock_jsonschema_refuses_is_a_problem():
    validator, chance, valid = Draft202012Validator(council_schema()), random.Random(1), clean(SPEC + RICH)
    verdicts = []
    for _ in range(200):
        data = copy.deepcopy(valid)
        part = chance.choice(list(containers(data)))
        place = chance.choice(list(part) if isinstance(part, dict) else range(len(part)))
        change = chance.random()
        if change < 0.2:
            del part[place]
        elif change < 0.3 and isinstance(part, dict):
            part[chance.choice(KEYS)] = part[place]
        elif change < 0.3:
            part *= 11
        else:
            part[place] = chance.choice(VALUES)
        verdicts.append(not shape.check(Document(data, {(): Location("f")}, {}, {})))
        assert verdicts[-1] == validator.is_valid(data), data
    assert set(verdicts) == {True, False}
