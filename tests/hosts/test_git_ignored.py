"""Sittings in a git repository, where `.council/` ignores itself from the first of them on."""

import subprocess

from tests.hosts.coordinators import Coordinator, seats_of
from tests.hosts.harness import cast, write_files
from tests.hosts.packs import install
from tests.hosts.scenario import answer
from tests.hosts.test_sitting import QUICK, SHORT, TOOLLESS, retyped, sit


def git(host, *words):
    return subprocess.run(
        ["git", *words], cwd=host.project, env=host.env, check=True, capture_output=True, text=True
    ).stdout


def copies(gemini):
    return sorted(path.name for path in gemini.home.glob(".gemini/tmp/*/.council/**/*") if path.is_file())


def test_two_sittings_in_one_session_and_a_third_in_the_next(host, councils):
    council, verdicts = councils["council"], []
    install(host, council)
    git(host, "init", "-q")
    sittings = [Coordinator("council", QUICK, topic=topic) for topic in ("one", "two")]

    def coordinator(request):
        for sitting in sittings:
            verdicts.append((yield from sitting(request)))

    grants = host.grants if host.name == "gemini" else ()
    script = cast(coordinator, seats_of(council, answer))
    host.command("council", QUICK["question"], script, args=grants, timeout=300)
    third, run = sit(host, council, QUICK, topic="three")

    for sitting, verdict in zip([*sittings, third], [*verdicts, run.stdout], strict=True):
        assert (sitting.result["choice"]["id"], sitting.result["lost"], retyped(sitting)) == ("o1", [], [])
        assert "Rewrite it" in verdict
    assert len(list(host.project.glob(".council/runs/2*"))) == 3
    assert git(host, "status", "--porcelain") == ""
    assert copies(host) == ["verdict.md"] * 3 * (host.name == "gemini")


def test_geminis_seats_read_their_packets_with_no_hooks(gemini, load_spec):
    council = load_spec("extends: council\nagents: shared")
    install(gemini, council)
    (gemini.home / ".gemini/extensions/council/hooks/hooks.json").unlink()
    git(gemini, "init", "-q")

    for topic in ("one", "two"):
        coordinator, run = sit(gemini, council, QUICK, topic=topic, waits=True)
        assert (coordinator.result["choice"]["id"], coordinator.result["lost"]) == ("o1", [])
        assert "Rewrite it" in run.stdout
    assert copies(gemini) == ["verdict.md"] * 2


def test_gemini_writes_a_note_and_a_decision_into_an_ignored_run(gemini, load_spec):
    council = load_spec(TOOLLESS)
    install(gemini, council)
    git(gemini, "init", "-q")
    write_files(gemini.project, {".council/.gitignore": "*\n"})

    _, run = sit(gemini, council, SHORT, note="Budget is fixed.", decision="We patch.")

    assert any("Budget is fixed." in request.text for request in run.requests if request.is_seat)
    assert git(gemini, "status", "--porcelain") == "?? MEMORY.md\n"


def test_gemini_keeps_its_folders_elsewhere_in_the_sandbox_of_macos(gemini, councils):
    install(gemini, councils["council"])
    git(gemini, "init", "-q")
    write_files(gemini.project, {".council/.gitignore": "*\n"})
    gemini.env["SANDBOX"] = "sandbox-exec"  # as Gemini sets it for itself there

    coordinator, run = sit(gemini, councils["council"], QUICK)

    assert "Rewrite it" in run.stdout
    assert "/.cache/.gemini/" in coordinator.states[-1]["verdict"]


def test_the_lines_that_the_referee_asks_for_let_gemini_read_the_run_itself(gemini, councils):
    install(gemini, councils["council"])
    git(gemini, "init", "-q")
    write_files(gemini.project, {".council/.gitignore": "*\n", ".geminiignore": "!.council/\n!.council/**\n"})
    sitting = Coordinator("council", QUICK)

    def coordinator(request):
        for marker in gemini.home.glob(".gemini/tmp/*/.project_root"):
            marker.unlink()
        return (yield from sitting(request))

    script = cast(coordinator, seats_of(councils["council"], answer))
    run = gemini.command("council", QUICK["question"], script, args=gemini.grants, timeout=300)

    assert "Rewrite it" in run.stdout
    assert copies(gemini) == []
