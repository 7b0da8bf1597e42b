"""OpenCode, over the Chat Completions protocol."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .host import Host, Run, write_files
from .messages import Action, Call, Dispatch, Read, Request, Result, Shell, Write, content_text, strings
from .script import Script
from .wire import Turn, Wire

REFUSALS = ("Model tried to call unavailable tool", "The arguments provided", "The user has specified a rule")


class OpenCodeWire(Wire):
    def parse(self, path: str, headers: Mapping[str, str], body: dict[str, Any]) -> Request | None:
        if path != "/v1/chat/completions":
            return None
        system, messages, prompt, outputs = [], [], "", {}
        for message in body["messages"]:
            text = content_text(message.get("content"))
            (system if message["role"] == "system" else messages).append(text)
            for call in message.get("tool_calls", []):
                messages.extend(strings(json.loads(call["function"]["arguments"])))
            if message["role"] == "user":
                prompt = text
            elif message["role"] == "tool":
                outputs[message["tool_call_id"]] = Result(text)
        return Request(
            body=body,
            model=body["model"],
            system="\n".join(system),
            messages=messages,
            prompt=prompt,
            declarations={tool["function"]["name"]: tool["function"] for tool in body.get("tools", [])},
            is_seat="x-parent-session-id" in headers,
            thread=headers["x-session-affinity"],
            outputs=outputs,
            is_side=body["model"] == "title",
        )

    def stream(self, turn: Turn) -> str:
        if isinstance(turn, str):
            delta, reason = {"content": turn}, "stop"
        else:
            calls = [
                {"index": index, "id": key, **self.tool_call(call)}
                for index, (key, call) in enumerate(turn.items())
            ]
            delta, reason = {"tool_calls": calls}, "tool_calls"
        choices = [{"delta": {"role": "assistant", **delta}}, {"delta": {}, "finish_reason": reason}]
        events = [json.dumps({"choices": [{"index": 0, **choice}]}) for choice in choices]
        usage = {
            "prompt_tokens": 100,
            "completion_tokens": 7,
            "prompt_tokens_details": {"cached_tokens": 30},
            "completion_tokens_details": {"reasoning_tokens": 2},
        }
        events.append(json.dumps({"choices": [], "usage": usage}))
        return "".join(f"data: {event}\n\n" for event in [*events, "[DONE]"])

    def tool_call(self, call: Call) -> dict[str, Any]:
        return {"type": "function", "function": {"name": call.name, "arguments": json.dumps(call.args)}}

    def native(self, action: Action, request: Request) -> Call:
        match action:
            case Read(path):
                return Call("read", {"filePath": self.locate(path)})
            case Write(path, text):
                return Call("write", {"filePath": self.locate(path), "content": text})
            case Shell(command):
                return Call("bash", {"command": command, "description": "Run a command"})
            case Dispatch(agent, prompt):
                return Call("task", {"description": "Ask a seat", "subagent_type": agent, "prompt": prompt})
        return action

    def plain(self, action: Action, output: Result) -> Result:
        """The wire has no error flag, so a failure is an output of the wrong shape."""
        if isinstance(action, Read) and "<content>" in output:
            return Result("\n".join(re.findall(r"(?m)^\d+: (.*)$", output)), raw=output)
        if isinstance(action, Dispatch):
            answer = re.search(r'(?s)state="completed">\s*<task_result>\n(.*)\n</task_result>', output)
            return Result(answer[1] if answer else output, raw=output, failed=not answer)
        if isinstance(action, Shell):
            return Result(output, failed=output.startswith(REFUSALS))
        return Result(output, failed=not output.startswith("Wrote file"))


class OpenCode(Host):
    name = "opencode"
    wire = OpenCodeWire

    def set_up(self) -> None:
        for feature in ("MODELS_FETCH", "AUTOUPDATE", "DEFAULT_PLUGINS", "LSP_DOWNLOAD"):
            self.env[f"OPENCODE_DISABLE_{feature}"] = "1"
        self.models = ["main", "title"]  # of the provider `mock`; add to it for seats on other models

    def connect(self, url: str) -> dict[str, str]:
        # Without these, each config folder costs a wait on the npm registry.
        lock = json.dumps({"packages": {"": {"dependencies": {"@opencode-ai/plugin": "*"}}}})
        for folder in (self.home / ".config/opencode", *self.project.glob(".opencode")):
            write_files(folder, {"package-lock.json": lock})
            (folder / "node_modules").mkdir(exist_ok=True)
        provider = {
            "npm": "@ai-sdk/openai-compatible",
            "models": {model: {} for model in self.models},
            "options": {"baseURL": f"{url}/v1", "apiKey": "dummy"},
        }
        config = {"model": "mock/main", "small_model": "mock/title", "share": "disabled"}
        return {"OPENCODE_CONFIG_CONTENT": json.dumps({**config, "provider": {"mock": provider}})}

    def configure(self, **config: Any) -> None:
        """Write the project's `opencode.json`."""
        write_files(self.project, {"opencode.json": json.dumps(config)})

    def install(self, pack: Path, name: str) -> None:
        self.cli("plugin", pack, "--global")

    def headless(self, text: str, args: Sequence[str]) -> tuple[list[str], str]:
        """Standard input arrives as it is, where an argument with a space gains quotes."""
        return ["run", *args], text

    def command(self, name: str, arguments: str, script: Script, mode: str | None = None, **how: Any) -> Run:
        """Run the command `NAME`. A mode goes first, as `--mode MODE`."""
        args = ["--command", name, *how.pop("args", ())]
        text = " ".join(filter(None, [mode and f"--mode {mode}", arguments]))
        return self.prompt(text, script, args=args, **how)
