"""Write `format-1.tar.xz`: what the release at commit a330765 stored. The archive is never rebuilt.

    git archive a330765 | tar -x -C RELEASE
    PYTHONPATH=RELEASE/generator:RELEASE python tests/released/pin.py tests/released/format-1.tar.xz

    runs/NAME/N/      a run after its Nth step; the highest N is finished
    installed/        a project with one council installed for all four hosts
    built/            the same council, built

It imports the release's modules, so it does not run against later code. Every reply is scripted.
"""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import councilgen
from councilgen.referee.folder import RunFolder
from councilgen.referee.plan import Carrier
from councilgen.referee.request import make_plan
from councilgen.referee.step import advance
from councilgen.resources import bundled
from tests.referee.sittings import answer, charter_of, each, finding, raising
from tests.referee.test_findings import merging_all

SPEC = """format: 1
name: launch
description: Decide whether a release is ready.
seats:
  operator: {lens: Who gets paged at night.}
  advocate: {lens: What customers lose.}
  auditor: {lens: The evidence.}
"""
MODELS = {"format": 1, "routes": {"local": {"url": "http://127.0.0.1:9/v1", "model": "scripted"}}}
FOUND = raising(
    correctness=[finding("src/app.py:4", "LOW", defect="It is untidy.")],
    security=[finding(defect="It trusts the caller.")],
    simplicity=[finding("src/app.py:9", "HIGH", 0.5, "It has two caches.")],
)


def slips(call):
    """One reply is asked for twice, and one seat is lost."""
    return "Hmm." if call.key == "01-position.member-1" or call.seat == "member-5" else None


def percentages(call):
    """The release lost `correctness` to this, so `f1` is another seat's finding there."""
    if call.kind == "position" and call.seat == "correctness":
        call.reply["findings"] = [finding(confidence="85%", defect="It drops the last row.")]
    for id, vote in call.reply.get("votes", {}).items():
        vote["vote"] = "kill" if id == "f1" else "keep"


def keep_steps(name, council, member, project, stored, carrier=None, **request):
    request = {"question": "Do we ship on Friday?", "seed": "pinned", "no_pause": True, **request}
    folder = RunFolder.create(project, charter_of(council), make_plan(council, request, project, carrier))
    for number in range(1, 100):
        step = advance(folder)
        shutil.copytree(folder.path, stored / "runs" / name / str(number))
        if step.state == "done":
            return
        answer(folder, step.errands, member)


def keep_runs(project, stored):
    (project / "src").mkdir(parents=True)
    (project / "src/app.py").write_text("pass\n" * 20, encoding="utf-8")
    councils = {name: councilgen.load(name) for name in bundled()}
    for name, council in councils.items():
        for mode in council.modes:
            keep_steps(f"{name}.{mode.id}", council, FOUND, project, stored, mode=mode.id)
    board, every_route_works = councils["review-board"], Carrier(lambda routes, known: {}, hosted=False)
    keep_steps("slips", councils["peer-review"], slips, project, stored)
    keep_steps("percentages", board, each(FOUND, percentages), project, stored, mode="debate")
    keep_steps("merged", board, each(FOUND, merging_all), project, stored, mode="debate")
    keep_steps("routed", board, FOUND, project, stored, every_route_works, models=MODELS)


def keep_records(home, stored):
    targets = [word for target in councilgen.TARGETS for word in ("--target", target)]
    for name, verb in (("installed", ["install", "--scope", "project"]), ("built", ["build"])):
        (stored / name).mkdir()
        (stored / name / "council.yaml").write_text(SPEC, encoding="utf-8")
        env = {"HOME": str(home), "PYTHONPATH": str(Path(councilgen.__file__).parents[1])}
        command = [sys.executable, "-m", "councilgen", *verb, *targets]
        subprocess.run(command, cwd=stored / name, env=env, check=True)


def without_owner(entry):
    return entry.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(sys.argv[1], "w:xz") as archive:
        keep_runs(Path(scratch, "project"), Path(scratch, "stored"))
        keep_records(Path(scratch), Path(scratch, "stored"))
        for part in sorted(Path(scratch, "stored").iterdir()):
            archive.add(part, part.name, filter=without_owner)
