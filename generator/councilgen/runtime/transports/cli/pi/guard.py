"""The extension that keeps pi's seat inside the project. pi has no rules of its own for what a tool may open."""

import json
from pathlib import Path

from councilgen.runtime.transports.cli.base import Workspace

_SOURCE = r"""
import { existsSync, realpathSync } from "node:fs";
import { basename, isAbsolute, relative, resolve, sep } from "node:path";

const KEY_FILE = /^\.env(\..*)?$/i;
const KEY_FILE_LINE = /^(.*?\/)?\.env(\.[^/]*?)?[:-]\d+[:-] /i;
const ODD_SPACES = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g; // pi may open a path with these made plain

function isOpen(path) {
  const real = realpathSync.native(path);
  const inside = relative(realpathSync.native(PROJECT), real);
  return !isAbsolute(inside) && inside.split(sep)[0] !== ".." && !KEY_FILE.test(basename(real));
}

export default function (pi) {
  pi.on("tool_call", ({ input }) => {
    input.path = resolve(PROJECT, input.path ?? ".");
    const found = [input.path, input.path.replace(ODD_SPACES, " ")].filter(existsSync);
    if (!found.length) return { block: true, reason: `Not found: ${input.path}` };
    if (!found.every(isOpen)) return { block: true, reason: "Only the project is open, without its .env files." };
  });
  pi.on("tool_result", ({ toolName, content }) => {
    if (toolName !== "grep") return;
    const open = (text) => text.split("\n").filter((line) => !KEY_FILE_LINE.test(line)).join("\n");
    return { content: content.map((part) => ({ ...part, text: open(part.text) || "No matches found" })) };
  });
  // A summary would take the place of the brief and the evidence.
  pi.on("session_before_compact", () => ({ cancel: true }));
}
"""


def write_guard(space: Workspace) -> Path:
    path = space.folder / "guard.js"
    path.write_text(f"const PROJECT = {json.dumps(str(space.project))};{_SOURCE}", encoding="utf-8")
    return path
