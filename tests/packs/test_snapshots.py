"""What a small council becomes. A snapshot shows that text changed; tests/hosts shows that it works."""

import re

import pytest

import councilgen
from tests.packs.support import entries, texts

SPEC = """
name: launch
description: Decide whether a release is ready.
seats:
  operator: {lens: What breaks at night., tier: strong, topics: [outage]}
  advocate: {lens: What delay costs., limits: Does not judge risk., tools: none}
polarity:
  - {seats: [operator, advocate], axis: caution against reach}
modes:
  default: {description: The full deliberation.}
  quick: {description: One vote., rules: false, rounds: [position]}
"""
SHARED = re.compile(r"skills/launch/(modes/|seats/|roster|polarity|routes)")
UNREAD = re.compile(r"/\.gitattributes|/scripts/|^councils/|verdict\.schema\.json|commands/(launch/)?default")


@pytest.fixture(scope="module")
def council(load_spec):
    return load_spec(SPEC)


def listing(files):
    return "\n".join(f"==> {path}\n{text}" for path, text in files.items())


@pytest.fixture(scope="module")
def common_lines(council):
    """The lines of the entry text and the README that every host has."""
    packs = {target: texts(council, target) for target in councilgen.TARGETS}
    first, *others = (
        (entries(files, target, "launch")[0] + files["README.md"]).splitlines()
        for target, files in packs.items()
    )
    return [line for line in first if line and all(line in lines for lines in others)]


def own_lines(text, common_lines):
    """The text with `…` for each run of lines that all hosts have."""
    marked = "".join("…\n" if line in common_lines else f"{line}\n" for line in text.splitlines())
    return re.sub(r"(…\n+)+", "…\n", marked)


def test_shared_text(council, common_lines, snapshot):
    files = {path: text for path, text in texts(council, "claude").items() if SHARED.match(path)}
    del files["skills/launch/modes/quick.md"], files["skills/launch/seats/operator.md"]
    files["in every entry text and README"] = "\n".join(common_lines)
    assert listing(files) == snapshot


@pytest.mark.parametrize("target", councilgen.TARGETS)
def test_files(council, target, snapshot):
    paths = councilgen.render(council, target).files
    assert "\n".join(paths) == snapshot


@pytest.mark.parametrize("target", councilgen.TARGETS)
def test_host_text(council, common_lines, target, snapshot):
    files = texts(council, target)
    passages = {path: text.strip() for path, text in files.items() if "/seats/" in path}
    if target == "opencode":
        files["the coordinator's prompt"] = entries(files, target, "launch")[0]
        files["config.json"] = re.sub(r'"prompt": ".*"', '"prompt": "…"', files["config.json"])
    own = {path: text for path, text in files.items() if not (SHARED.match(path) or UNREAD.search(path))}
    text = listing(own)
    for path, passage in passages.items():
        text = text.replace(passage, f"<{path}>")
    assert own_lines(text, common_lines) == snapshot
