"""Gemini CLI, over the generateContent protocol."""

import json
import re
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .host import Host, write_files
from .messages import Action, Call, Dispatch, Read, Request, Result, Say, Shell, Write, content_text, strings
from .wire import Turn, Wire

CALL_ID = re.compile(r"call_([0-9a-f]{8})_\d+")


class GeminiWire(Wire):
    def parse(self, path: str, headers: Mapping[str, str], body: dict[str, Any]) -> Request | None:
        endpoint = re.fullmatch(r"/v1beta/models/(.+):streamGenerateContent", path)
        if not endpoint:
            return None
        # No header tells conversations apart, so the ids of our own calls carry the thread.
        messages, prompt, outputs, thread = [], "", {}, secrets.token_hex(4)
        for content in body["contents"]:
            for part in content["parts"]:
                response = part.get("functionResponse")
                if response and (key := CALL_ID.search(response["id"])):
                    text = "\n".join(strings(response["response"]))
                    outputs[key[0]] = Result(text, failed="error" in response["response"])
                    thread = key[1]
                    messages.append(text)
                else:
                    messages.extend(strings([part.get("text"), part.get("functionCall", {}).get("args")]))
                if content["role"] == "user" and "text" in part:
                    prompt = part["text"]
        tools = {
            tool["name"]: tool
            for group in body.get("tools", [])
            for tool in group.get("functionDeclarations", [])
        }
        return Request(
            body=body,
            model=endpoint[1],
            system=content_text(body.get("systemInstruction", {}).get("parts")),
            messages=messages,
            prompt=prompt,
            declarations=tools,
            is_seat="complete_task" in tools,
            thread=thread,
            outputs=outputs,
        )

    def stream(self, turn: Turn) -> str:
        if isinstance(turn, str):
            parts: list[dict[str, Any]] = [{"text": turn}]
        else:
            parts = [{"functionCall": {"id": key, "name": c.name, "args": c.args}} for key, c in turn.items()]
        candidate = {"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}
        usage = {
            "promptTokenCount": 100,
            "cachedContentTokenCount": 30,
            "candidatesTokenCount": 5,
            "thoughtsTokenCount": 2,
        }
        return f"data: {json.dumps({'candidates': [candidate], 'usageMetadata': usage})}\n\n"

    def say(self, speech: Say, request: Request) -> Turn:
        if request.is_seat:
            return self.number([Call("complete_task", {"result": speech.text})], request)
        return speech.text

    def native(self, action: Action, request: Request) -> Call:
        match action:
            case Read(path):
                return Call("read_file", {"file_path": self.locate(path)})
            case Write(path, text):
                return Call("write_file", {"file_path": self.locate(path), "content": text})
            case Shell(command):
                return Call("run_shell_command", {"command": command})
            case Dispatch(agent, prompt):
                return Call("invoke_agent", {"agent_name": agent, "prompt": prompt})
        return action

    def plain(self, action: Action, output: Result) -> Result:
        if isinstance(action, Dispatch):
            answer = re.search(r"(?s)Termination Reason: GOAL\nResult:\n(.*)", output)
            return Result(answer[1] if answer else output, raw=output, failed=not answer)
        if isinstance(action, Shell) and (
            printed := re.search(r"(?s)Output: (.*)\nProcess Group PGID", output)
        ):
            text, *status = re.split(r"\nExit Code: \d+\Z", printed[1])
            return Result("" if text == "(empty)" else text, raw=output, failed=bool(status))
        return output


class Gemini(Host):
    name = "gemini"
    wire = GeminiWire
    grants = ("--allowed-tools=activate_skill,write_file,run_shell_command",)
    model = "gemini-2.5-pro"

    def set_up(self) -> None:
        self.env |= {
            "GEMINI_API_KEY": "dummy",
            "GEMINI_CLI_TRUST_WORKSPACE": "true",
            "GEMINI_CLI_NO_RELAUNCH": "true",
        }
        settings = {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "privacy": {"usageStatisticsEnabled": False},
            "telemetry": {"enabled": False},
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        }
        write_files(self.home, {".gemini/settings.json": json.dumps(settings)})

    def connect(self, url: str) -> dict[str, str]:
        return {"GOOGLE_GEMINI_BASE_URL": url}

    def install(self, pack: Path, name: str) -> None:
        self.cli("extensions", "install", pack, "--consent")

    def headless(self, text: str, args: Sequence[str]) -> tuple[list[str], str]:
        return ["--model", self.model, f"--prompt={text}", *args], ""
