"""Read a spec, check it, and compile it."""

import os

from councilgen.problems import SpecError
from councilgen.runtime.model import Council
from councilgen.spec import shape, source
from councilgen.spec.checks import modes, names, references
from councilgen.spec.compile import compile_council
from councilgen.spec.document import Document


def load(spec: str | os.PathLike[str]) -> Council:
    """The council in a file, or the bundled one of that name. Raises SpecError with every problem."""
    return compile_council(read_checked(spec).data)


def read_checked(spec: str | os.PathLike[str]) -> Document:
    """A spec as data, once it has passed every check. Raises SpecError with every problem."""
    document, problems = source.read(spec)
    violations = shape.check(document)
    problems += [problem for _, problem in violations]
    reported = {problem.location for problem in problems}
    of_meaning = [
        *names.check(document),
        *references.check(document),
        *modes.check(document, [path for path, _ in violations]),
    ]
    problems += [problem for problem in of_meaning if problem.location not in reported]
    if problems:
        raise SpecError(problems)
    return document
