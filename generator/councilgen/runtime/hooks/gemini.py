"""Gemini CLI: its hooks give seats their packets, and store and bill the answers. Its agents keep to the project."""

from __future__ import annotations

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from councilgen.runtime import LIBRARY
from councilgen.runtime.errors import RequestError
from councilgen.runtime.hooks import running
from councilgen.runtime.hooks.commands import script_call, shortened
from councilgen.runtime.hooks.dispatch import find_dispatch
from councilgen.runtime.hooks.inlining import hand_out, shorten
from councilgen.runtime.system import program

if TYPE_CHECKING:
    from councilgen.runtime.hooks.transcripts import Transcript
    from councilgen.runtime.store.folder import RunFolder

__all__ = ["catch_up", "confine", "copies", "hand_out", "handle", "shorten"]

LONGEST_WAIT = 240.0  # seconds. The host ends a command that is silent for 300
_ONE_TURN = 10.0  # seconds within which the hooks of one turn's calls all run, before any of those calls does
_SCRIPTS = LIBRARY.parent.parent / "skills" / LIBRARY.name / "scripts"
_OWN, _SEATBELT = (
    ".gemini",
    ".cache/.gemini",
)  # where Gemini keeps its folders: as a rule, and in macOS's sandbox
_LETTING_IN = ("!.council/", "!.council/**")


def handle(event: dict[str, Any]) -> dict[str, Any] | None:
    if event["hook_event_name"] == "AfterTool":
        _end(event)
        return None
    call = _see_command(event) if event["tool_name"] == "run_shell_command" else _give_packet(event)
    return {"hookSpecificOutput": {"tool_input": call}} if call else None


def catch_up(folder: RunFolder, wait: bool) -> list[str]:
    """The tasks that were started in the same turn as this command, since a turn's calls run together."""
    return running.wait_for(folder, LONGEST_WAIT * wait)


def _see_command(event: dict[str, Any]) -> dict[str, Any] | None:
    """The referee's command, shortened. Starts of earlier turns are forgotten: no hook reports a cancelled call."""
    cwd, call = Path(event["cwd"], event["tool_input"].get("dir_path") or ""), event["tool_input"]
    referee, courier = (
        script_call(cwd, call["command"], _SCRIPTS / name) for name in ("referee.py", "courier.py")
    )
    if (found := referee or courier) and (found.path / "run.json").is_file():
        from councilgen.runtime.store.folder import RunFolder

        folder = RunFolder(found.path)
        for key, start in running.started(folder).items():
            if time.time() - float(start["at"]) > _ONE_TURN:
                folder.remove_mark(f"{key}.started")
    return {**call, "command": shortened(call["command"])} if referee else None


def _give_packet(event: dict[str, Any]) -> dict[str, Any] | None:
    call = event["tool_input"]
    dispatch = find_dispatch(event["cwd"], call.get("agent_name", ""), call.get("prompt", ""), by_ticket=True)
    if dispatch is None:
        return None
    packet = dispatch.withheld_packet()
    dispatch.start(at=str(time.time()))
    return {**call, "prompt": packet} if packet else None


def _end(event: dict[str, Any]) -> None:
    call, ending = event["tool_input"], event["tool_response"].get("returnDisplay")
    if dispatch := find_dispatch(event["cwd"], call.get("agent_name", ""), call.get("prompt", "")):
        has_answered = isinstance(ending, dict) and ending.get("terminateReason") == "GOAL"
        dispatch.end(ending["result"] if has_answered else None, lambda: _transcript(event))


def _transcript(event: dict[str, Any]) -> Transcript:
    """The newest of the conversation's agents that was given this call's prompt."""
    from councilgen.runtime.hooks import transcripts

    def has_prompt(path: Path) -> bool:
        first = next((entry for entry in transcripts.entries(path) if entry.get("type") == "user"), {})
        return any(
            event["tool_input"]["prompt"].strip() in part.get("text", "") for part in first.get("content", ())
        )

    chats = Path(event["transcript_path"]).with_name(event["session_id"]).glob("*.jsonl")
    return transcripts.of_gemini(next(filter(has_prompt, sorted(chats, key=os.path.getmtime, reverse=True))))


def confine(folder: RunFolder) -> Path | None:
    """The folder from which Gemini's agents can read the run, or None outside Gemini.

    They refuse whatever git ignores. They can also read Gemini's own folder for the project, so such a run goes there.
    """
    if os.environ.get("GEMINI_CLI") != "1":
        return None
    if not folder.fact("ignored", lambda: _is_ignored(folder)):
        return folder.path
    if own := _own_folders(
        folder.project, [_SEATBELT if os.environ.get("SANDBOX") == "sandbox-exec" else _OWN]
    ):
        copy = own[0].joinpath(*folder.path.parts[-3:])
        copy.mkdir(parents=True, exist_ok=True)
        if (folder.path / "result.json").exists():  # only the verdict is still to be read
            import shutil

            shutil.rmtree(copy / "packets", ignore_errors=True)
        return copy
    if _is_let_in(folder.project):
        return folder.path
    raise RequestError(
        "git ignores .council/, so Gemini's seats cannot read their tasks; ask the user to add the lines "
        f"{' and '.join(_LETTING_IN)} to .geminiignore in the project's root, and to start Gemini again"
    )


def copies(run: Path) -> list[Path]:
    """The folders that `confine` has made for a run."""
    owns = _own_folders(run.parents[2], [_OWN, _SEATBELT]) if len(run.parents) > 2 else []
    places = (own.resolve().joinpath(*run.parts[-3:]) for own in owns)
    return [copy for copy in places if copy.is_dir() and copy == copy.resolve()]  # reached by no link


def _own_folders(project: Path, places: list[str]) -> list[Path]:
    """Gemini's folders for this project, and then for each above it, since a command may run in a subfolder."""
    home = Path(os.environ.get("GEMINI_CLI_HOME") or Path.home())
    roots = {}
    for marker in (marker for place in places for marker in home.glob(f"{place}/tmp/*/.project_root")):
        with suppress(OSError, ValueError):  # another project's, which is no concern of ours
            if (root := Path(marker.read_text(encoding="utf-8").strip())).is_absolute():
                roots[marker.parent] = root.resolve()
    return [own for root in (project, *project.parents) for own in roots if roots[own] == root]


def _is_ignored(folder: RunFolder) -> bool:
    import subprocess  # only a run's first step pays for this import

    own_rules = f"core.excludesFile={folder.project / '.geminiignore'}"
    with suppress(OSError):
        command = [program("git"), "-c", own_rules, "check-ignore", "-q", str(folder.packet_path("any"))]
        status = subprocess.run(command, cwd=folder.project, capture_output=True, check=False).returncode
        if status in (0, 1):
            return status == 0
    # Git is missing, or refuses another user's repository. Gemini reads the rules itself, wherever it finds a `.git`.
    from councilgen.runtime.repository import top_of

    return top_of(folder.project) is not None and (folder.path.parents[1] / ".gitignore").exists()


def _is_let_in(project: Path) -> bool:
    """Whether `.geminiignore` has the lines that we ask for. Gemini ranks them above git's rules, which git cannot."""
    rules = project / ".geminiignore"
    return rules.is_file() and set(_LETTING_IN) <= set(rules.read_text("utf-8-sig", "replace").split())
