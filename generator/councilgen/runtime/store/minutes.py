"""Adding a sitting's outcome to the file that the spec names."""

from pathlib import Path

from councilgen.runtime import project
from councilgen.runtime.errors import RequestError
from councilgen.runtime.result.result import Result
from councilgen.runtime.result.teller import Teller
from councilgen.runtime.store.folder import RunFolder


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
    tell = Teller(result, full=True)
    heading = tell.words("minutes.heading", council=result.council, run=folder.path.name)
    text = "\n".join([f"## {heading}", "", *_lines(tell), ""])
    if text.encode() not in before.replace(b"\r\n", b"\n") + b"\n":
        text = ("" if not before else "\n" if before.endswith(b"\n") else "\n\n") + text
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", newline="\r\n" if b"\r\n" in before else "\n") as file:
            file.write(text)
    return path


def _lines(tell: Teller) -> list[str]:
    result, words = tell.result, tell.words
    facts = [
        ("minutes.question", result.question),
        ("minutes.outcome", result.gate or words(f"outcome.{result.outcome}")),
    ]
    if result.choice:
        facts.append(("minutes.tie" if result.tie_break else "minutes.chosen", result.choice.text))
    elif result.subject == "points":
        facts += [
            (f"standing.{'rejected' if p.carried == 'reject' else p.status}", p.text)
            for p in result.items or ()
        ]
    facts += [("minutes.condition", condition.text) for condition in result.conditions or ()]
    if dissenters := dict.fromkeys(dissent.seat for dissent in result.dissent):
        facts.append(("minutes.dissent", words.listing(map(tell.label, dissenters))))
    facts += [("minutes.note", note.text) for note in result.user_notes]
    facts += [("asked.decision", result.decision)] if result.decision else []
    return [f"- {words('pair', name=words(code), text=tell.line(text))}" for code, text in facts]
