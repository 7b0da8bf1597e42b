"""Writing a spec to the current folder, and reading it back."""

from pathlib import Path

import pytest

from councilgen.problems import SpecError
from councilgen.spec import shape, source

SPEC = """\
name: launch
description: Decide whether to ship.
seats:
  ada:
    lens: What can be proved.
  bo:
    lens: What it costs.
"""


def save(content, file="spec.yaml"):
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path(file).write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def checked(content, file="spec.yaml"):
    """The document, with the problems of reading and of shape."""
    document, problems = source.read(save(content, file))
    problems += [problem for _, problem in shape.check(document)]
    assert all(problem.hint and "\n" not in problem.message for problem in problems)
    return document, sorted(problems)


def clean(content, file="spec.yaml"):
    document, problems = checked(content, file)
    assert problems == []
    return document.data


def only_problem(content):
    (problem,) = checked(content)[1]
    return problem


def refusal(spec):
    with pytest.raises(SpecError) as caught:
        source.read(spec)
    (problem,) = caught.value.problems
    assert problem.hint
    return problem
