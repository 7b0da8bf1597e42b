"""Runs that the release stored are listed, found and deleted."""

import json

from click.testing import CliRunner

from councilgen.cli import main
from tests.install.support import tree


def runs(*words):
    return json.loads(CliRunner().invoke(main, ["runs", "--json", *words], catch_exceptions=False).stdout)


def test_every_step_of_every_run_is_listed_and_can_be_deleted(released, steps, project):
    stored = [step for run in (released / "runs").iterdir() for step in steps(run.name)]
    before = tree(project)

    entries = {entry["id"]: entry for entry in runs()}

    assert (len(entries), tree(project)) == (len(stored), before)
    for run in stored:
        entry, plan = entries[run.name], json.loads((run / "run.json").read_bytes())["plan"]
        result = run / "result.json"
        outcome = json.loads(result.read_bytes())["outcome"] if result.exists() else "unfinished"
        assert (entry["outcome"], entry["question"], entry["mode"]) == (
            outcome,
            plan["question"],
            plan["mode"],
        )
        assert (entry["cost"], entry["cost_floor"]) == (None, None)
    assert len(runs(*(f"--delete={id}" for id in entries))) == len(stored)
    assert runs() == []
