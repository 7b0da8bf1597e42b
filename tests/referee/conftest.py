import tempfile
from pathlib import Path

import pytest

import councilgen
from tests.referee.sittings import Court, charter_of

GRANT_PANEL = Path(__file__).parents[2] / "examples/grant-panel.yaml"


@pytest.fixture(scope="session")
def charters(councils):
    """Of the bundled councils and the example, by name."""
    every = {**councils, "grant-panel": councilgen.load(GRANT_PANEL)}
    return {name: charter_of(council) for name, council in every.items()}


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A project with one source file of 20 lines. Held replies go beside it."""
    for folder in ("project/src", "held"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "held"))
    (tmp_path / "project/src/app.py").write_text("pass\n" * 20, encoding="utf-8")
    return tmp_path / "project"


@pytest.fixture
def court(charters, project):
    return Court(charters, project)


@pytest.fixture
def custom(load_spec):
    """The charter of a council of three, with these keys."""

    def make(**keys):
        seats = {id: {"lens": f"Lens {n}."} for n, id in enumerate(["ann", "bob", "cyd"])}
        return charter_of(load_spec({"name": "trial", "description": "A trial.", "seats": seats, **keys}))

    return make


@pytest.fixture
def board(custom):
    """The same council, with findings and this gate."""

    def make(rounds=("position", "collate", "verify"), **gate):
        output = {"kind": "findings", "gate": {"blocks": ["BLOCKER"], **gate}}
        return custom(modes={"only": {"rounds": list(rounds)}}, output=output)

    return make
