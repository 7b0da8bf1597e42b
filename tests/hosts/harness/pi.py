"""pi, over the Chat Completions protocol. No pack is built for it: it runs a skill, or a seat."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .host import BINARIES, Host, Run, write_files
from .messages import Action, Call, Dispatch, Read, Request, Result, Shell, Write
from .opencode import OpenCodeWire
from .script import Script

READ_ERRORS = ("ENOENT", "EISDIR", "EACCES", "Tool read not found")


class PiWire(OpenCodeWire):
    def parse(self, path: str, headers: Mapping[str, str], body: dict[str, Any]) -> Request | None:
        """pi has no subagents, so a seat is another process: one that was started without the shell."""
        request = super().parse(path, headers, body)
        if request:
            request.is_seat = "bash" not in request.tools
        return request

    def native(self, action: Action, request: Request) -> Call:
        match action:
            case Read(path):
                return Call("read", {"path": self.locate(path)})
            case Write(path, text):
                return Call("write", {"path": self.locate(path), "content": text})
            case Shell(command):
                return Call("bash", {"command": command})
            case Dispatch():
                raise AssertionError("pi has no subagents")
        return action

    def plain(self, action: Action, output: Result) -> Result:
        """The wire has no error flag, so a failure is told by its words."""
        if isinstance(action, Read):
            return Result(output, failed=output.startswith(READ_ERRORS))
        if isinstance(action, Shell):
            text, status, _ = output.partition("\n\nCommand exited with code ")
            failed = bool(status) or output == "Tool bash not found"
            return Result("" if text == "(no output)" else text, raw=output, failed=failed)
        return Result(output, failed=not output.startswith("Successfully wrote"))


class Pi(Host):
    name = "pi"
    wire = PiWire

    def set_up(self) -> None:
        node = self.scratch.bin / "node"  # pi needs Node 22
        node.unlink(missing_ok=True)
        node.symlink_to((BINARIES / "node").resolve())
        self.env |= {"PI_OFFLINE": "1", "PI_TELEMETRY": "0"}
        self.folder = self.home / ".pi/agent"
        self.models = ["main"]  # of the provider `mock`; add to it for seats on other models
        self.configure()

    def configure(self, **settings: Any) -> None:
        """Write the user's `settings.json`."""
        chosen = {"defaultProvider": "mock", "defaultModel": "main"}
        write_files(self.folder, {"settings.json": json.dumps(chosen | settings)})

    def provider(self, url: str) -> dict[str, Any]:
        """The scripted model's entry in `models.json`."""
        return {
            "baseUrl": f"{url}/v1",
            "api": "openai-completions",
            "apiKey": "dummy",
            "compat": {"sendSessionAffinityHeaders": True},  # these tell conversations apart
            "models": [{"id": model} for model in self.models],
        }

    def connect(self, url: str) -> dict[str, str]:
        write_files(self.folder, {"models.json": json.dumps({"providers": {"mock": self.provider(url)}})})
        return {}

    def install(self, pack: Path, name: str) -> None:
        """Install the skills that are in a folder, with the `skills` installer."""
        argv: list[str | Path] = [BINARIES / "skills", "add", pack, "--yes", "--global", "--agent", "pi"]
        run = self.execute(argv, "", {**self.env, "DISABLE_TELEMETRY": "1"}, None, 90)
        assert run.returncode == 0, f"skills failed:\n{run.stdout}\n{run.stderr}"

    def headless(self, text: str, args: Sequence[str]) -> tuple[list[str], str]:
        return ["--print", *args], text

    def command(self, name: str, arguments: str, script: Script, mode: str | None = None, **how: Any) -> Run:
        """Type `/skill:NAME`. A mode goes first, as `--mode MODE`."""
        text = " ".join(filter(None, [f"/skill:{name}", mode and f"--mode {mode}", arguments]))
        return self.prompt(text, script, **how)
