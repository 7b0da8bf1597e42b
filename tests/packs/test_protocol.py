"""One protocol: the same on every host, with only what each mode uses, and no council's name in it."""

import ast
import re

import pytest

from councilgen import TARGETS
from councilgen.hosts.job import Job
from councilgen.resources import PACKAGE, TEMPLATES, bundled
from councilgen.runtime.store import codec
from tests.packs.support import entries, texts

FIVE_RULES = ["Evidence", "Recursion", "Novelty", "Dissent quota", "Agreement"]
REVIEW = ["Position", "Collate"]
USES = {
    ("council", "default"): (["Restate", "Position", "Critique", "Ballot"], FIVE_RULES),
    ("council", "triad"): (["Restate", "Position", "Critique", "Ballot"], FIVE_RULES),
    ("council", "quick"): (["Position", "Ballot"], []),
    ("council", "duo"): (["Position", "Critique", "Defend"], []),
    ("review-board", "roundtable"): ([*REVIEW, "Verify"], []),
    ("review-board", "debate"): ([*REVIEW, "Critique", "Ballot", "Verify"], []),
    ("dispute", "default"): (
        ["Position", "Critique", "Defend", "Collate", "Ballot", "Repeat", "Propose", "Ballot"],
        [],
    ),
    ("roundtable", "default"): (["Position", "Repeat", "Propose", "Ballot", "Defend"], []),
    ("peer-review", "default"): (["Position", "Rank"], []),
}


def rounds_in(text):
    return re.findall(r"^#+ [\d.]+ (\w+)", text, re.MULTILINE)


def rules_in(text):
    return re.findall(rf"^- ({'|'.join(FIVE_RULES)}):", text, re.MULTILINE)


@pytest.mark.parametrize(("name", "mode"), USES)
def test_a_modes_text_holds_only_its_own_rounds_and_rules(councils, name, mode):
    text = texts(councils[name], "codex")[f"skills/{name}/modes/{mode}.md"]
    rounds, rules = USES[name, mode]
    assert (rounds_in(text), rules_in(text)) == (rounds, rules)
    assert ("## The count" in text) == ("Ballot" in rounds)
    assert ("basis" in text) == ("Evidence" in rules)
    assert ("expert" in text) == (name == "council" and mode != "duo")


@pytest.mark.parametrize(
    ("keys", "rules"),
    [
        ({"rounds": ["position", "ballot"]}, ["Evidence", "Recursion", "Agreement"]),
        ({"decision": "none"}, ["Evidence", "Recursion", "Novelty", "Dissent quota"]),
        ({"output": {"kind": "findings"}}, []),
        ({"rules": {"novelty": False, "evidence": False}}, ["Recursion", "Dissent quota", "Agreement"]),
    ],
)
def test_a_rule_that_the_rounds_cannot_use_is_left_out(load_spec, keys, rules):
    seats = {"ada": {"lens": "Form."}, "bo": {"lens": "Cost."}}
    council = load_spec({"name": "trial", "description": "D.", "seats": seats, "modes": {"main": keys}})
    assert rules_in(texts(council, "codex")["skills/trial/modes/main.md"]) == rules


def protocol(council, target):
    """All that decides how a sitting goes, as one host's pack has it."""
    files = texts(council, target, referee=True)
    parts = {
        path: text for path, text in files.items() if re.search(r"/(modes/|seats/|polarity|verdict)", path)
    }
    [stored] = (text for path, text in files.items() if path.endswith("/charter.json"))
    charter = codec.loads(stored.encode())
    parts["charter"] = (charter.council, charter.wording, charter.prompts)
    entry = entries(files, target, council.name)[0]
    parts["seating"] = entry[entry.index("## 2.") : entry.index("## 3.")]
    return parts


def differences(council):
    first, *others = TARGETS
    ours = protocol(council, first)
    found = []
    for target in others:
        theirs = protocol(council, target)
        found += [(target, part) for part in sorted(ours | theirs) if ours.get(part) != theirs.get(part)]
    return found


@pytest.mark.parametrize("name", bundled())
def test_the_four_hosts_have_one_protocol(councils, name):
    assert differences(councils[name]) == []


@pytest.mark.parametrize(
    ("target", "loss"),
    [
        ("gemini", lambda mode: mode._replace(rules=mode.rules._replace(novelty=False))),
        ("codex", lambda mode: mode._replace(steps=mode.steps[1:])),
        ("opencode", lambda mode: mode._replace(decision="majority")),
    ],
    ids=["rule", "round", "threshold"],
)
def test_that_comparison_notices_what_one_host_loses(councils, target, loss, monkeypatch):
    shared_files, council = Job.shared_files, councils["council"]
    lesser = council._replace(modes=(loss(council.modes[0]), *council.modes[1:]))
    path = "skills/council/modes/default.md"
    text = texts(lesser, target)[path]

    def lossy(job):
        return shared_files(job) | ({path: text} if job.host.name == target else {})

    monkeypatch.setattr(Job, "shared_files", lossy)
    assert differences(council) == [(target, path)]


def test_no_template_or_module_knows_a_council(councils):
    """`council` is also the word for any council, so that one is looked for by its seats."""
    names = {*councils, *(seat.id for seat in councils["council"].seats)} - {"council"}
    known = re.compile(rf"(?<![\w-])({'|'.join(names)})(?![\w-])|name\s*(==|!=|in \()\s*.council\b")
    for path in TEMPLATES.rglob("*.j2"):
        assert not known.search(path.read_text(encoding="utf-8")), path
    for path in set(PACKAGE.rglob("*.py")) - {PACKAGE / "cli/review.py"}:  # which has its default SPEC
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Constant) and node.value in names:
                pytest.fail(f"{path}:{node.lineno} names {node.value}")


@pytest.mark.parametrize("name", bundled())
def test_a_council_under_another_name_sits_the_same_way(councils, name):
    ours = texts(councils[name], "claude")
    renamed = texts(councils[name]._replace(name="zzz"), "claude")
    assert {path.replace("zzz", name): text.replace("zzz", name) for path, text in renamed.items()} == ours
