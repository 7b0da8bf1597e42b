"""Adding a sitting's outcome to the file that the spec names."""

from pathlib import Path

from councilgen.runtime import project
from councilgen.runtime.errors import RequestError
from councilgen.runtime.result.result import Result
from councilgen.runtime.store.folder import DECISION_FILE, RunFolder


def record_outcome(folder: RunFolder, result: Result) -> Path:
    """Append the outcome to the file, and give its path. A run is added again only if the user's decision changed."""
    name = folder.mode.output.record
    if not name:
        raise RequestError("this council names no file to record its outcome in")
    path = project.inside(folder.project, name)
    if path is None:
        raise RequestError(f"{name} leads outside the project; add the outcome to it yourself")
    before = path.read_bytes() if path.exists() else b""
    if b"\0" in before:
        raise RequestError(f"{name} is not UTF-8; save it as UTF-8, and record again")
    heading = f"## {result.council}, sitting {folder.path.name}"
    text = "\n".join([heading, "", *_lines(folder, result), ""])
    if text.encode() not in before.replace(b"\r\n", b"\n") + b"\n":
        text = ("" if not before else "\n" if before.endswith(b"\n") else "\n\n") + text
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", newline="\r\n" if b"\r\n" in before else "\n") as file:
            file.write(text)
    return path


def _lines(folder: RunFolder, result: Result) -> list[str]:
    facts = [("Question", result.question), ("Outcome", result.gate or result.outcome)]
    if result.choice:
        facts.append(("Chosen on a tie-break" if result.tie_break else "Chosen", result.choice.text))
    elif result.subject == "points":
        facts += [(f"{p.status} {p.carried}".strip().capitalize(), p.text) for p in result.items or ()]
    if dissenters := dict.fromkeys(dissent.seat for dissent in result.dissent):
        facts.append(("Dissent", ", ".join(dissenters)))
    decision = folder.path / DECISION_FILE
    if decision.exists():
        facts.append(("The user decided", project.decode(decision.read_bytes())))
    return [f"- {label}: {' '.join(text.split())}" for label, text in facts]
