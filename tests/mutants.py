"""Run mutmut on the count, the rules and the gate, and fail if a mutant survives that is not excused below.

mutmut needs the package under `src/`, so it works on a copy in `build/mutants/`.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
COPY = ROOT / "build/mutants"
MUTATED = [
    *("count", "rules", "rounds/ballot", "rounds/verify", "subjects/options", "subjects/write_ins"),
    *(f"subjects/findings/{name}" for name in ("asking_again", "gate", "judging", "raising")),
]
# Functions of those modules that word a reply's shape or serve `explain` and `validate`, and so decide nothing.
ASIDE = re.compile(r"(shape|fields|costs|costs_after|misfit|needs_a_ballot|options\._choice)$")
TESTS = [
    *("count", "write_ins", "options", "rules", "gate", "doubts", "findings"),
    *("verdict", "councils", "packets", "parts", "follow"),
]

# By function: a piece of each mutated line that changes nothing, with the reason.
EQUIVALENT = {
    # None is a seat or an option.
    "count.choose": ['expert: str = "XXXX"', "get(expert, None)", "get(expert, )"],
    "options.Options.conclude": ['else "XXXX"'],
    # With no rival, a quorum outnumbers the lost seats; and half a vote never ties.
    "count._holds_its_own": ["default=1", "EXPERT_WEIGHT >="],
    "count.exceeds": ["convened, 10)"],  # no share has ten decimals
    "rules.agreement": ["votes[-2]"],  # a vote with a quorum has two entries
    # None is as false as False. Here and below, a shape makes no use of what is taken from it.
    "ballot.Ballot.hold": ["undecided = None", "shape(None,"],
    "options.Options._last_ballot": ["pause=None"],
    # Only "raiser" is told apart.
    "verify.Verify.hold": [
        "View(sitting, None,",
        "XXcheckerXX",
        '"CHECKER"',
        "shape(None,",
        "subject, None,",
    ],
    # Its reply has no prose.
    "judging.Grouping.hold": [
        "View(sitting, None,",
        "material, None,",
        "material, only_merges",
        "shape(None,",
        "subject, None,",
    ],
    "options._BlindChoice.take": ["sources = ["],  # the blind round's are the first
    "write_ins._bare": ['"XX XX".join', 'strip("XX'],  # both sides change alike, and neither has capitals
}


def prepare():
    shutil.rmtree(COPY, ignore_errors=True)
    for name, copy in [
        ("generator", "src"),
        *((name, name) for name in ("spec", "templates", "examples", "tests")),
    ]:
        shutil.copytree(
            ROOT / name, COPY / copy, ignore=shutil.ignore_patterns("__pycache__", "node_modules")
        )
    settings = f"""
[tool.mutmut]
source_paths = ["src"]
only_mutate = {[f"src/councilgen/runtime/deliberation/{path}.py" for path in MUTATED]}
also_copy = ["spec", "templates", "examples"]
pytest_add_cli_args_test_selection = {[f"tests/referee/test_{name}.py" for name in TESTS]}
use_git_change_detection = false
"""
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    (COPY / "pyproject.toml").write_text(project + settings, encoding="utf-8")


def mutmut(*arguments):
    command = [Path(sys.executable).with_name("mutmut"), *arguments]
    return subprocess.run(command, cwd=COPY, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def function_of(mutant):
    """As in `count.choose` or `ballot.Ballot.hold`."""
    module, name = mutant.split(".")[-2:]
    return f"{module}.{re.sub(r'^x[_ǁ]|__mutmut_[0-9]+$', '', name).replace('ǁ', '.')}"


def is_excused(name, diff):
    changed = " ".join(line[1:].strip() for line in diff.splitlines() if re.match(r"\+(?!\+\+)", line))
    return any(piece in changed for piece in EQUIVALENT.get(function_of(name), ()))


if __name__ == "__main__":
    prepare()
    mutmut("run")
    results = re.findall(r"(\S+): (.+)", mutmut("results", "--all", "true"))
    fates = {name: fate for name, fate in results if not ASIDE.search(function_of(name))}
    survivors = {
        name: mutmut("show", name) for name, fate in fates.items() if fate not in ("killed", "timeout")
    }
    unexcused = [diff for name, diff in survivors.items() if not is_excused(name, diff)]
    print(
        *unexcused,
        f"{len(fates)} mutants: {len(survivors)} survived, {len(unexcused)} with no excuse",
        sep="\n",
    )
    sys.exit(bool(unexcused) or not fates)
