"""Making a case of a stored run, with the answer that proved right."""

import re
from collections.abc import Container, Iterator, Sequence
from pathlib import Path
from typing import Any

from councilgen.authoring.ids import slug, unused
from councilgen.evaluation import appending
from councilgen.evaluation.reading import bundled, gates_of
from councilgen.problems import Refusal
from councilgen.rendering.jinja import Templates
from councilgen.reports.showing import named_run, result_of
from councilgen.review import memory
from councilgen.review.evidence import WORDS
from councilgen.review.pieces import digest_of, one_line
from councilgen.runtime import project
from councilgen.runtime.plan import Evidence
from councilgen.runtime.result.result import Result, Reviewed
from councilgen.runtime.spelling import suggest
from councilgen.runtime.store.folder import RunFolder
from councilgen.spec.nodes import CONTROL
from councilgen.spec.phrases import shown

_ID = re.compile(r"\w([\w.-]{0,78}\w)?")  # it names a folder too
_ID_WORDS = 5


def add_run(cases: Path, run: str, expect: str, findings: Sequence[str], id: str) -> str:
    """Add a run to a cases file, which is made if it is missing. Gives the new case's id."""
    if bundled(str(cases)):
        raise Refusal(
            f"`{cases}` is bundled, and cannot be added to", "give --cases a file such as cases.yaml"
        )
    if id and not _ID.fullmatch(id):
        raise Refusal(
            f"{shown(id)} cannot be an id", "use up to 80 letters, digits and hyphens, as in refund-2"
        )
    folder = named_run(Path.cwd(), run)
    result = result_of(folder)
    answer, evidence = _answer(folder, result, expect, findings), _evidence(folder, result)
    question, source = _writable(folder.plan.question), _writable(result.run or folder.path.name)
    with appending.opened(cases) as file:
        ids = {case["id"]: case.get("run") for case in file.cases}
        if twin := next((id for id in ids if ids[id] == source), None):
            raise Refusal(f"this run is in {cases} already, as {shown(twin)}", "edit that case, or delete it")
        if id in ids:
            raise Refusal(f"{cases} already has a case {shown(id)}", "give another --id")
        id = id or _id_for(question, {*ids, *(path.name.lower() for path in file.folder.glob("*"))})
        pieces = [
            {"name": _writable(piece.name), "file": file.create(f"{id}/{_file_name(nth, piece)}", piece.text)}
            for nth, piece in enumerate(evidence, 1)
        ]
        case = {"id": id, "question": question, "options": [], "evidence": pieces, **answer, "run": source}
        file.append({key: value for key, value in case.items() if value})
    return id


def _id_for(question: str, taken: Container[str]) -> str:
    return unused(slug(" ".join(question.split()[:_ID_WORDS])) or "case", taken)


def _file_name(nth: int, piece: Evidence) -> str:
    """A name that no linter, test runner or agent takes for one of the project's own files."""
    return f"{nth}-{slug(Path(piece.name).name) or 'text'}.txt"


def _writable(text: str) -> str:
    """The text with a mark for each control character, which a cases file may not hold."""
    return CONTROL.sub("\ufffd", re.sub("\r\n?", "\n", text).strip())


def _answer(folder: RunFolder, result: Result, expect: str, findings: Sequence[str]) -> dict[str, Any]:
    """The case's `expect`, and a decision's `options`."""
    if earlier := folder.plan.follows:
        raise Refusal(
            "this run is a follow-up: it rests on an earlier verdict, which a case cannot hold",
            f"add the run that it follows, {shown(earlier.run)}",
        )
    if folder.mode.items == "findings":
        answer = {"gate": expect and _gate(folder, expect), "findings": list(map(_place, findings))}
        return {"expect": {key: value for key, value in answer.items() if value}}
    if folder.mode.items != "options":
        raise Refusal(
            f"mode `{folder.mode.id}` of `{result.council}` gives neither a choice nor findings to score",
            "add a run that chose among options, or a review",
        )
    if findings:
        raise Refusal(
            "this run is a decision, and has no findings", "give only --expect, with the right option"
        )
    return _decision(folder.plan.options, result, expect)


def _decision(given: Sequence[str], result: Result, expect: str) -> dict[str, Any]:
    """The options are those that were given, else the result's. A write-in that proved right joins them."""
    items = {item.id: _writable(item.text) for item in result.items or ()}
    options = {text.casefold(): text for text in map(_writable, given or items.values()) if text}
    if len(options) < 2:
        raise Refusal("this run had fewer than two options to choose among", "run it again, with --option")
    known = {id: text.casefold() for id, text in items.items()}
    texts = {text.casefold(): text for text in items.values()} | options
    wanted = _writable(expect).casefold()
    choice = texts.get(wanted if wanted in texts else known.get(wanted, ""))
    if not choice:
        listed = ", ".join(f"{id} {shown(text)}" for id, text in items.items())
        raise Refusal(f"{shown(expect)} is not among this run's options", f"give an id or a text: {listed}")
    return {"options": [*(options | {choice.casefold(): choice}).values()], "expect": {"choice": choice}}


def _gate(folder: RunFolder, expect: str) -> str:
    """GO or BLOCKED, which suit every council."""
    gates = gates_of(folder.charter.council)
    for word, gate in gates.items():
        if word.casefold() == expect.strip().casefold():
            return gate
    raise Refusal(f"this run is a review, and its gate cannot be {shown(expect)}", suggest(expect, gates))


def _place(given: str) -> dict[str, Any]:
    file, lines = project.split_lines(_writable(given))
    if not file or ":" in file or (lines is not None and not 1 <= lines.start < lines.stop):
        hint = "give a path from the project's root and one line or range, as in --finding src/pay.py:10-14"
        raise Refusal(f"{shown(given)} is not a place", hint)
    if lines is None:
        return {"file": file}
    return {"file": file, "lines": f"{lines[0]}-{lines[-1]}" if lines[1:] else str(lines[0])}


def _evidence(folder: RunFolder, result: Result) -> list[Evidence]:
    evidence = _of_review(folder, result.review) if result.review else folder.plan.evidence
    for piece in evidence:
        if project.HOLDS_SECRETS.fullmatch(project.split_lines(piece.name)[0]):
            raise Refusal(
                f"the evidence {shown(piece.name)} may hold secrets, so it is not copied",
                "run it again, with only the part that the seats need",
            )
    if sum(len(piece.text.encode()) for piece in evidence) > project.MOST_EVIDENCE:
        raise Refusal(
            f"this run read over {project.MOST_EVIDENCE:,} bytes, which is more than a case holds",
            "review the part that matters, with `councilgen review --fresh --diff FILE`, and add that run",
        )
    return [piece for piece in evidence if piece.text.strip()]


def _of_review(folder: RunFolder, review: Reviewed) -> list[Evidence]:
    """A review's parts as one. Earlier findings are left out, since they would tell the answer."""
    if not review.files:
        raise Refusal("this review had no change to read", "add one that had")
    parts = [{piece.name: piece.text for piece in part.plan.evidence} for part in _parts(folder)]
    texts = {name: text for name, text in parts[0].items() if name != "earlier findings"}
    if parts[1:]:
        left_out = "\n".join(f"{one_line(one.file)} ({one.why})" for one in review.left_out)
        texts["other files"] = Templates().call(WORDS, "others", "", left_out)
        texts["change"] += "".join("\n\n" + part["change"].partition("\n\n")[2] for part in parts[1:])
    return [Evidence(name, text) for name, text in texts.items()]


def _parts(folder: RunFolder) -> Iterator[RunFolder]:
    """A review's sittings, in the order of the change. Each is named by its pieces, so a missing piece shows."""
    remembered = memory.recall([folder.path], folder.charter.council.name, "")
    pieces: list[str] = []
    for digest in (digest for one in remembered for digest in one.pieces):
        pieces.append(digest)
        if (part := folder.path / "parts" / digest_of(folder.plan.seed, *pieces)).is_dir():
            yield RunFolder(part)
            pieces.clear()
    if pieces or not remembered:
        raise Refusal(
            "this review does not hold the whole change: it reused files from an earlier one, or it stopped",
            "add a run of `councilgen review --fresh`",
        )
