"""Finished runs to show: lively ones of the bundled councils, and ones with markup in every field."""

import random
import re
from collections import Counter

from click.testing import CliRunner

import councilgen
from councilgen.cli import main
from councilgen.resources import bundled
from councilgen.runtime.replay.step import next_step
from councilgen.runtime.result.stored import as_json_text
from tests.referee.sittings import answer, charter_of

MODES = [(name, mode.id) for name, path in bundled().items() for mode in councilgen.load(path).modes]
OPTIONS = ["Ship it", "Wait a week, and measure", "Cancel"]
MARKUP = (
    "\"'><img src=x onerror=alert(1)></style></title><script>alert(1)</script><h1 id=evil>"
    "![a](x.png) [b](javascript:alert(1)) &lt;"
)
# Each subject, with every round and remedy that it can have.
MARKED = {
    "options": (["restate", {"kind": "position", "pause": True}, "critique", "defend", "ballot"], "decision"),
    "points": (
        ["position", {"kind": "critique", "adds": True}, "collate", "ballot", "propose", "ballot"],
        "decision",
    ),
    "drafts": (["position", "propose", "ballot", "defend", "propose", "ballot"], "answer"),
    "findings": (["position", "collate", {"kind": "critique", "adds": True}, "ballot", "verify"], "findings"),
    "ranks": (["position", "rank"], "answer"),
}


def show(*arguments):
    return CliRunner().invoke(main, ["show", *map(str, arguments)], catch_exceptions=False)


def shown(folder, format):
    done = show(getattr(folder, "path", folder), "--format", format)
    assert done.exit_code == 0, done.output
    return done.stdout


def lively(write, seed=""):
    """A member that fills every field with what `write` gives, and chooses at random, with a leaning to the first."""

    def fill(shape, key, dice):
        if shape["type"] == "object":
            return {name: fill(part, name, dice) for name, part in shape["properties"].items()}
        if shape.get("uniqueItems"):
            return dice.sample(shape["items"]["enum"], len(shape["items"]["enum"]))
        if shape["type"] == "array":
            return [fill(shape["items"], key, dice) for _ in range(2)]
        if "enum" in shape:
            return dice.choice([shape["enum"][0]] * len(shape["enum"]) + shape["enum"])
        if shape["type"] == "string":
            return "src/app.py" if key == "file" else write(key, dice)
        return dice.randint(1, 5) if shape["type"] == "integer" else dice.randint(5, 9) / 10

    def member(call):
        call.reply = fill(call.shape, "", random.Random(seed + call.key))

    return member


def prose(key, dice):
    words = (
        "the queue drops each retry once a worker restarts so measure `load()` **first** 再試行 before launch"
    )
    return " ".join(dice.choices(words.split(), k=dice.randint(6, 14))).capitalize() + "."


def sit_lively(court, name, mode, **request):
    charter = charter_of(councilgen.load(bundled()[name]))
    options = {"options": OPTIONS} if charter.council.mode(mode).items == "options" else {}
    return court.sit_on_disk(charter, lively(prose), mode=mode, **options | request).folder


class Marker:
    """Writes texts that are full of markup, each between two tokens of its own."""

    def __init__(self):
        self._made = Counter()

    def __call__(self, key, dice=None):
        self._made[key] += 1
        token = f"{key.replace('_', '')}{self._made[key]}x"
        return f"{token} {MARKUP} {token}"


def marked_texts(result):
    """Every marked text of a result, but for the seats' titles, which no reader is shown."""
    stored = as_json_text(result).replace('\\"', '"')
    return {found[0] for found in re.finditer(rf"\b(?!title)([a-z]+\d+x) {re.escape(MARKUP)} \1", stored)}


def sit_marked(court, load_spec, subject):
    """A run with markup wherever a user, an author or a model can put any."""
    mark, (rounds, kind) = Marker(), MARKED[subject]
    output = {"kind": kind, "sections": {"own": {"title": mark("heading"), "ask": "Sum up."}}}
    output |= {"items": subject} if kind == "decision" else {}
    output |= {"fields": {"fix": "the fix"}} if kind == "findings" else {}
    seats = {id: {"lens": f"Lens {id}.", "title": mark("title")} for id in ("ann", "bob", "cyd")}
    spec = {"name": "marked", "description": "Marked.", "seats": seats, "output": output, "rules": False}
    charter = charter_of(load_spec({**spec, "modes": {"only": {"rounds": rounds}}}))
    options = {"options": [mark("option"), mark("option")]} if subject == "options" else {}
    folder = court.open(charter, question=mark("question"), evidence=["src/app.py", mark("given")], **options)
    (folder.project / "src/app.py").write_text(f"{mark('code')}\n" * 9, encoding="utf-8")
    while (step := next_step(folder)).state != "done":
        if step.pause:
            folder.note_path(step.pause).write_text(mark("note"), encoding="utf-8")
        answer(folder, step.errands, lively(mark, subject))
    folder.store_result(_with_marked_names(step.result, mark))
    return folder


def _with_marked_names(result, mark):
    """The result with markup even in the names that a spec or a request would refuse."""
    members = [member._replace(model=mark("model"), code="") for member in result.ran.members]
    return result._replace(
        council=mark("council"),
        decision=mark("decision"),
        evidence=[piece._replace(name=mark("name")) for piece in result.evidence],
        lenses=[lens._replace(label=mark("label")) for lens in result.lenses],
        ran=result.ran._replace(members=members),
        findings=result.findings and [one._replace(severity=mark("severity")) for one in result.findings],
    )


def last_step(released, name):
    """A released run, as it was when it had finished."""
    return max((released / "runs" / name).iterdir(), key=lambda step: int(step.name))
