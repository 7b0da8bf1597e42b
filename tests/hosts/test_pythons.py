"""Machines that are set up as Windows is: Python under another name, PowerShell, and no temporary folder."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import councilgen
from councilgen.rendering.scripts import with_any_python
from councilgen.runtime.hooks.codex import fed_command
from councilgen.runtime.system import PYTHONS
from tests.hosts.coordinators import entry_text, referee_command
from tests.hosts.harness import Call, Dispatch, Shell, cast, write_files
from tests.hosts.packs import install
from tests.hosts.test_sitting import QUICK, SHORT, retyped, sit
from tests.systems import write_program

PWSH = Path(__file__).parents[2] / "build/powershell/bin/pwsh"
FOR_PWSH = {
    "POWERSHELL_TELEMETRY_OPTOUT": "1",
    "POWERSHELL_UPDATECHECK": "Off",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
}
SHELLS = {
    "sh": ["/bin/sh", "-c"],
    "bash": ["/bin/bash", "-c"],
    "pwsh": [PWSH, "-NoProfile", "-NonInteractive", "-Command"],
}
STUB = "#!/bin/sh\necho 'Python was not found; install it from the Microsoft Store' >&2\nexit 49\n"


def leave_only(scratch, working):
    """Make each other name of Python the Store's stub."""
    (scratch.bin / "python3").unlink()
    for name in PYTHONS:
        if name == working:
            (scratch.bin / name).symlink_to(Path(sys.executable).resolve())
        else:
            write_files(scratch.bin, {name: STUB})
            (scratch.bin / name).chmod(0o755)


def in_shell(shell, line, scratch, given=""):
    (scratch.bin / "dirname").symlink_to(shutil.which("dirname"))  # for the script that starts PowerShell
    env = {"PATH": str(scratch.bin), "HOME": str(scratch.home), "LANG": "C.UTF-8", **FOR_PWSH}
    done = subprocess.run([*SHELLS[shell], line], input=given, env=env, capture_output=True, encoding="utf-8")
    return done.returncode, done.stdout, done.stderr


def assert_carried(coordinator):
    """The sitting came to its end, and no reply passed through the coordinator."""
    assert coordinator.result["outcome"] == "decided"
    assert all(member["observed"] for member in coordinator.result["ran"]["members"])
    assert retyped(coordinator) == []


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize("working", [*PYTHONS, None])
@pytest.mark.parametrize("others", ["stubs", "missing"])
def test_a_hooks_line_runs_one_python_once_and_quietly(shell, working, others, scratch):
    leave_only(scratch, working)
    for name in set(PYTHONS) - {working} if others == "missing" else ():
        (scratch.bin / name).unlink()
    write_files(scratch.project, {"Łódź (2)/say.py": "import sys; print(sys.argv[1:], sys.stdin.read())"})
    line = with_any_python(f'"{scratch.project}/Łódź (2)/say.py" host')
    assert in_shell(shell, line, scratch, "{}") == (0, "['host'] {}\n" if working else "", "")


@pytest.mark.parametrize("working", ["python", "py"])
def test_a_sitting_takes_the_python_that_runs(host, councils, working):
    pack = install(host, councils["council"])
    leave_only(host.scratch, working)
    shells = ",".join(f"run_shell_command({name})" for name in PYTHONS)
    assert host.name != "gemini" or shells in (pack / "README.md").read_text(encoding="utf-8")
    assert_carried(sit(host, councils["council"], QUICK)[0])


def test_with_no_python_the_text_is_still_there_to_follow(host, councils):
    install(host, councils["council"])
    leave_only(host.scratch, None)

    def coordinator(request):
        text = yield from entry_text(request, "council")
        assert "If the referee cannot run, say so, then read `modes/MODE.md`" in text
        if host.name == "opencode":
            assert "the referee cannot run: none of python3, python, py" in (yield Call("council", SHORT))
        else:
            assert "not found" in (yield Shell("{} open {}".format(*referee_command(text))))
        assert (yield Dispatch(host.agent("council", "ada"), "Is it sound?")) == "It is."

    host.command("council", "Ship?", cast(coordinator, lambda request: "It is."), args=host.grants)


@pytest.mark.parametrize("approver", ["the hook", "the command's rules"])
def test_claude_code_with_powershell_for_its_commands_and_its_hooks(claude, councils, approver):
    files = dict(councilgen.render(councils["council"], "claude").files)
    hooks = json.loads(files["hooks/hooks.json"])
    for group in (group for groups in hooks["hooks"].values() for group in groups):
        group["hooks"][0]["shell"] = "powershell"  # the default on Windows with no Git Bash
    if approver == "the hook":
        skill = "skills/council/SKILL.md"
        files[skill], removed = re.subn(rb"(?m)^ *- .?PowerShell\(.*\n", b"", files[skill])
        assert removed
    else:
        hooks["hooks"]["PreToolUse"] = [g for g in hooks["hooks"]["PreToolUse"] if g["matcher"] == "Agent"]
    files["hooks/hooks.json"] = json.dumps(hooks)
    claude.install(write_files(claude.scratch.root / "packs/claude/council", files), "council")
    leave_only(claude.scratch, "python")
    write_program(
        claude.scratch.bin / "pwsh", f"import os, sys; os.execv({str(PWSH)!r}, ['pwsh', *sys.argv[1:]])"
    )
    claude.env |= {"CLAUDE_CODE_USE_POWERSHELL_TOOL": "1", **FOR_PWSH}

    coordinator, _ = sit(
        claude, councils["council"], QUICK, shell=lambda line: Call("PowerShell", {"command": line})
    )

    assert_carried(coordinator)


def test_a_codex_seats_reply_passes_through_powershell_whole(scratch):
    folder = write_files(scratch.project / "Zoë's ‘$HOME’", {"say.py": "import sys; print(sys.stdin.read())"})
    reply = json.dumps({"position": "Łódź 道 isn't $5, `ls` or\n'@"}, ensure_ascii=False, indent=1)
    block = fed_command([sys.executable, str(folder / "say.py")], "win32")
    line = re.fullmatch("(?s)```powershell\n(.*)\n```", block)[1].replace("REPLY", reply)
    status, said, _ = in_shell("pwsh", line, scratch)
    assert (status, said.removeprefix("\ufeff").strip()) == (0, reply)


def test_a_sitting_in_a_sandbox_with_no_temporary_folder(codex, councils):
    install(codex, councils["council"])
    config, setting = codex.home / ".codex/config.toml", "exclude_slash_tmp = true"
    config.write_text(
        config.read_text("utf-8").replace(setting, f"{setting}\nexclude_tmpdir_env_var = true"), "utf-8"
    )

    coordinator, _ = sit(codex, councils["council"], QUICK)

    assert_carried(coordinator)
    assert json.loads(Path(coordinator.states[0]["run"], "run.json").read_bytes())["holding"] == "none"
    assert [path.name for path in codex.project.iterdir() if path.name.startswith("council-")] == []
