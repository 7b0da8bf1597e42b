"""The same seats, skill and command, as a job for rulesync."""

from pathlib import Path

import yaml

import councilgen
from bench.processes import Timing, timed

_COMMAND = Path(__file__).resolve().parent / "node_modules/.bin/rulesync"
_AGENT_FOLDERS = {
    "claudecode": ".claude",
    "geminicli": ".gemini",
    "codexcli": ".codex",
    "opencode": ".opencode",
}


def sources(spec_file: Path) -> dict[str, str]:
    """Its input, by path. The bodies are those of the council's own pack."""
    council = councilgen.load(spec_file)
    pack = councilgen.render(council, "claude").files
    skill = f"skills/{council.name}"
    entry = pack[f"{skill}/SKILL.md"].decode().split("---\n", 2)[2]
    files = {
        f"subagents/{seat.id}.md": _source(
            seat.id, seat.summary, pack[f"{skill}/seats/{seat.id}.md"].decode()
        )
        for seat in council.seats
    }
    files[f"{skill}/SKILL.md"] = _source(council.name, council.description, entry)
    files[f"commands/{council.name}.md"] = _source(council.name, council.description, entry)
    return files


def _source(name: str, description: str, body: str) -> str:
    return f"---\n{yaml.safe_dump({'name': name, 'description': description, 'targets': ['*']})}---\n{body}"


def generate(files: dict[str, str], folder: Path) -> Timing:
    project = folder / "project"
    for path, text in files.items():
        (project / ".rulesync" / path).parent.mkdir(parents=True, exist_ok=True)
        (project / ".rulesync" / path).write_text(text, encoding="utf-8")
    targets = ",".join(_AGENT_FOLDERS)
    timing = timed(
        folder, _COMMAND, "generate", "--targets", targets, "--features", "subagents,skills,commands"
    )
    seats = sum(path.startswith("subagents/") for path in files)
    for target, agents in _AGENT_FOLDERS.items():
        assert len(list(project.glob(f"{agents}/agents/*"))) == seats, f"rulesync left out agents of {target}"
    return timing
