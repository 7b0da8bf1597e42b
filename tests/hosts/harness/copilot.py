"""GitHub Copilot CLI, over the Chat Completions protocol."""

import dataclasses
import json
import re
import secrets
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .host import BINARIES, Host, Run, write_files
from .messages import Action, Call, Dispatch, Read, Request, Result, Shell, Write, content_text
from .opencode import OpenCodeWire
from .script import Script
from .terminal import Terminal
from .wire import Exchange, Turn

# Copilot unpacks 235 MB on its first start, so all scratch homes share one copy.
UNPACKED = BINARIES.parents[3] / ".cache" / "copilot"
CALL_ID = re.compile(r"call_([0-9a-f]{8})_\d+")
STAMP = re.compile(r"\A<current_datetime>.*?</current_datetime>\s*")
COMMAND = re.compile(r"/([a-z][\w-]*)(?:\s|\Z)")
DENIED = (
    "Permission denied",
    "Permission to run this tool was denied",
    "The user rejected",
    "Denied by",
    "Tool '",
)
UNREAD = re.compile(r"Path .* does not exist|File too large")
UNANSWERED = re.compile(r"Unknown agent_type|[45]\d\d [A-Z]")


def with_functions_only(body: dict[str, Any]) -> dict[str, Any]:
    """The request with each custom tool, which takes plain text, as a function. GPT models have `apply_patch`."""

    def as_function(part: dict[str, Any]) -> dict[str, Any]:
        custom = part.get("custom")
        return (
            {**part, "function": {**custom, "arguments": json.dumps(custom.get("input"))}} if custom else part
        )

    messages = [
        {**m, "tool_calls": list(map(as_function, m.get("tool_calls", [])))} for m in body["messages"]
    ]
    return {**body, "messages": messages, "tools": list(map(as_function, body.get("tools", [])))}


class CopilotWire(OpenCodeWire):
    def parse(self, path: str, headers: Mapping[str, str], body: dict[str, Any]) -> Request | None:
        request = super().parse(path, {"x-session-affinity": ""}, with_functions_only(body))
        if request is None:
            return None
        said = [content_text(message["content"]) for message in body["messages"] if message["role"] == "user"]
        typed = [STAMP.sub("", text) for text in said if not text.startswith("<skill-context")]
        # No header tells conversations apart, so the ids of our own calls carry the thread.
        threads = [found[1] for key in request.outputs if (found := CALL_ID.fullmatch(key))]
        prompt = typed[-1] if typed else ""
        is_seat = headers.get("x-interaction-type") == "conversation-subagent"
        wants_skill = not is_seat and "skill" in request.tools and bool(COMMAND.match(prompt))
        return dataclasses.replace(
            request,
            body=body,
            prompt=prompt,
            is_seat=is_seat,
            thread=threads[0] if threads else secrets.token_hex(4),
            is_side=wants_skill and not request.outputs and len(said) == 1,
        )

    def aside(self, request: Request) -> Turn:
        """Headless, `/NAME` is plain text. Load that skill, as a model would, before the script begins."""
        return self.number([Call("skill", {"skill": request.prompt.split()[0][1:]})], request)

    def tool_call(self, call: Call) -> dict[str, Any]:
        if isinstance(call.args, str):
            return {"type": "custom", "custom": {"name": call.name, "input": call.args}}
        return super().tool_call(call)

    def native(self, action: Action, request: Request) -> Call:
        match action:
            case Read(path):
                is_told = "forceReadLargeFiles: true" in "\n".join([request.system, *request.messages])
                return Call("view", {"path": self.locate(path), "forceReadLargeFiles": is_told})
            case Write(path, text) if "apply_patch" in request.tools:
                added = "".join(f"+{line}\n" for line in text.splitlines())
                return Call("apply_patch", f"*** Begin Patch\n*** Add File: {path}\n{added}*** End Patch\n")
            case Write(path, text):
                return Call("create", {"path": self.locate(path), "file_text": text})
            case Shell(command):
                return Call("bash", {"command": command, "description": "Run a command"})
            case Dispatch(agent, prompt):
                about = {"name": "seat", "description": "Ask a seat"}
                return Call("task", {**about, "agent_type": agent, "prompt": prompt})
        return action

    def plain(self, action: Action, output: Result) -> Result:
        """The wire has no error flag, so a failure is known by its words."""
        if isinstance(action, Shell):
            ended = re.fullmatch(r"(?s)(.*?)\n?<shellId: \S+ completed with exit code (\d+)>", output)
            return Result(ended[1] if ended else output, raw=output, failed=not ended or ended[2] != "0")
        if isinstance(action, Write):
            return Result(output, failed=not output.startswith(("Created file", "Added 1 file")))
        has_failed = (UNREAD if isinstance(action, Read) else UNANSWERED).match(output)
        return Result(output, failed=bool(has_failed) or output.startswith(DENIED))

    def perform(self, actions: list[Action], request: Request) -> Exchange[tuple[list[Result], Request]]:
        """`create` makes no folder. Where it says so, make the folder and write again."""
        results, request = yield from super().perform(actions, request)
        for index, action in enumerate(actions):
            if isinstance(action, Write) and results[index].startswith("Parent directory"):
                folder = shlex.quote(str(Path(self.locate(action.path)).parent))
                _, request = yield from super().perform([Shell(f"mkdir -p {folder}")], request)
                [results[index]], request = yield from super().perform([action], request)
        return results, request


class Copilot(Host):
    name = "copilot"
    wire = CopilotWire
    grants = ("--allow-tool=shell", "--allow-tool=write")

    def set_up(self) -> None:
        self.env |= {
            "COPILOT_OFFLINE": "true",
            "COPILOT_AUTO_UPDATE": "false",
            "COPILOT_MODEL": "main",
            "COPILOT_PKG_CACHE_HOME": str(UNPACKED),
        }
        self.trust(self.project)
        self.opened: list[Path] = []  # the folders outside the project that the user lets it read

    def trust(self, *folders: Path) -> None:
        """Answer for the user that these folders, and no others, are trusted."""
        state = {"trustedFolders": list(map(str, folders))}
        write_files(self.home, {".copilot/config.json": json.dumps(state)})

    def connect(self, url: str) -> dict[str, str]:
        return {"COPILOT_PROVIDER_BASE_URL": f"{url}/v1"}

    def install(self, pack: Path, name: str) -> None:
        """The plugin stays where it is, so its folder is opened too, as its README says."""
        self.opened.append(pack)
        market = json.loads((pack / ".github/plugin/marketplace.json").read_bytes())["name"]
        self.cli("plugin", "marketplace", "add", pack)
        self.cli("plugin", "install", f"{name}@{market}")

    def headless(self, text: str, args: Sequence[str]) -> tuple[list[str], str]:
        return [*(f"--add-dir={folder}" for folder in self.opened), *args], text

    def command(self, name: str, arguments: str, script: Script, mode: str | None = None, **how: Any) -> Run:
        """A mode's own command needs the terminal, so the mode goes first, as `--mode MODE`."""
        return super().command(name, f"--mode {mode} {arguments}" if mode else arguments, script, **how)

    def agent(self, council: str, seat: str) -> str:
        return f"{council}:{seat}"

    def events(self, kind: str) -> list[Any]:
        """The data of each event of one type, in the logs of all sessions."""
        logs = self.home.glob(".copilot/session-state/*/events.jsonl")
        entries = (json.loads(line) for log in logs for line in log.read_bytes().splitlines())
        return [entry["data"] for entry in entries if entry["type"] == kind]

    def terminal(self, script: Script, *, args: Sequence[str] = ()) -> Terminal:
        """The interactive UI, to open in a `with`."""
        model = self.serve(script)
        environment = {**self.env, **self.connect(model.url)}
        return Terminal(
            [str(self.binary), *self.headless("", args)[0]], self.project, environment, model, ready="❯"
        )
