"""Which targets a command stands for, by its flags and the spec's `targets`."""

from pathlib import Path

import pytest

from councilgen import TARGETS
from tests.install.support import put

FOUR = {"claude", "gemini", "codex", "opencode"}


def set_targets(text):
    spec = Path("council.yaml")
    put(spec, f"{spec.read_text(encoding='utf-8')}\ntargets: {text}")


@pytest.mark.parametrize(
    ("own", "flags", "built"),
    [
        (None, [], FOUR),
        (None, ["-t", "all"], FOUR),
        (None, ["-t", "all", "-t", "skill"], {*FOUR, "skill"}),
        ("[skill, codex]", [], {"codex", "skill"}),
        ("[skill, codex]", ["-t", "all"], {"codex", "skill"}),
        ("[skill, codex]", ["-t", "gemini"], {"gemini"}),
    ],
)
def test_what_is_built(cli, own, flags, built):
    if own:
        set_targets(own)
    cli("build", *flags)
    assert {path.name for path in Path("dist").iterdir()} == built
    cli("build", "--check", *flags)


def test_install_all_is_the_specs_targets_and_uninstall_is_every_target(cli, home):
    set_targets("[skill, claude]")
    cli("install", "-t", "all")
    assert {path.name for path in home.iterdir()} == {".agents", ".claude"}
    cli("uninstall", "launch")
    assert not list(home.iterdir())


def test_the_skill_is_installed_only_when_it_is_asked_for(cli, home, fake_program):
    (home / ".agents").mkdir()
    assert "--target skill" in cli("install", status=1)
    fake_program("claude")
    assert "Agent Skills" not in cli("install")
    cli("install", "-t", "skill")
    assert "Agent Skills" in cli("install")


@pytest.mark.parametrize(("text", "says"), [("[claud]", "claude"), ("[]", "targets"), ("claude", "list")])
def test_a_mistake_in_targets_is_named(cli, text, says):
    set_targets(text)
    assert says in cli("build", status=1)


def test_the_schema_allows_every_target(cli):
    set_targets(f"[{', '.join(TARGETS)}]")
    cli("build")
    assert {path.name for path in Path("dist").iterdir()} == set(TARGETS)
