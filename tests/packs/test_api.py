"""The Python API: load, then render."""

import pytest

import councilgen
from councilgen.resources import bundled


def test_a_name_a_path_and_a_string_load_the_same_frozen_council(councils):
    path = bundled()["dispute"]
    assert {councilgen.load(spec) for spec in ("dispute", path, str(path))} == {councils["dispute"]}


def test_a_small_spec_gets_the_defaults(load_spec):
    council = load_spec("name: trial\ndescription: D.\nseats: {sun-tzu: {lens: A.}, bo: {lens: B.}}")
    mode, seat = council.mode(), council.member("sun-tzu")
    assert (council.version, council.chair.id, council.referee) == ("0.1.0", "chair", True)
    assert (seat.title, seat.summary, seat.tools) == ("Sun Tzu", "A.", "read")
    assert (mode.id, mode.decision, mode.items) == ("default", "two-thirds", "options")
    assert [round.kind for round in mode.rounds] == ["position", "critique", "ballot"]
    assert all(mode.rules)


def test_problems_are_values(load_spec):
    with pytest.raises(councilgen.SpecError) as caught:
        load_spec("extends: council\ndefault_mode: quik\n")
    (problem,) = caught.value.problems
    assert (problem.location.line, problem.location.column, problem.code) == (2, 15, "unknown-mode")
    assert str(caught.value).endswith(f":2:15: {problem.message}\n  hint: did you mean `quick`?")


def test_rendering_writes_nothing(councils, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pack = councilgen.render(councils["council"], "gemini")
    assert pack[:3] == ("gemini", "council", councils["council"].version)
    assert pack.files["gemini-extension.json"].startswith(b"{")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "referee", "carried"),
    [
        ("council", None, True),
        ("council", False, False),
        ("review-board", None, False),
        ("review-board", True, True),
    ],
)
@pytest.mark.parametrize("target", councilgen.TARGETS)
def test_the_referee_follows_the_spec_unless_told(councils, target, name, referee, carried):
    files = councilgen.render(councils[name], target, referee=referee).files
    assert (f"skills/{name}/scripts/referee.py" in files) == carried
    assert any("/scripts/" in path for path in files) == carried


def test_an_unknown_target_names_the_known_ones(councils):
    with pytest.raises(ValueError, match="claude, gemini, codex, opencode"):
        councilgen.render(councils["council"], "emacs")


def test_own_templates_come_first_and_a_broken_one_is_located(councils, tmp_path):
    own = tmp_path / "protocol/seat.md.j2"
    own.parent.mkdir()
    own.write_text("Be {{ seat.id }}.", encoding="utf-8")
    pack = councilgen.render(councils["council"], "codex", templates=tmp_path)
    assert pack.files["skills/council/seats/ada.md"] == b"Be ada.\n"

    broken = tmp_path / "other/protocol/seat.md.j2"
    broken.parent.mkdir(parents=True)
    broken.write_text("Fine.\n{{ seat.colour }}", encoding="utf-8")
    with pytest.raises(councilgen.SpecError) as caught:
        councilgen.render(councils["council"], "codex", templates=tmp_path / "other")
    assert caught.value.problems[0].location[:2] == (str(broken), 2)
