"""`councilgen validate`: report specs' errors and warnings."""

import json
from collections.abc import Sequence

import click

from councilgen.cli import naming, options
from councilgen.problems import Location, Problem, Refusal, SpecError


@click.command("validate", epilog=options.SPEC_HELP)
@click.argument("specs", metavar="[SPEC]...", nargs=-1, shell_complete=options.complete_spec)
@options.target_option
@click.option("--strict", is_flag=True, help="Treat warnings as errors.")
@click.option("--json", "as_json", is_flag=True, help="Print the problems as JSON on standard output.")
def command(specs: Sequence[str], targets: Sequence[str], strict: bool, as_json: bool) -> None:
    """Check specs for errors and warnings.

    Every problem is reported with its line and column. Warnings come once there are no errors, for the spec's
    `targets` unless --target names others. To keep what a warning objects to, list its code under `accept` in the spec.
    Every spec is checked, and the exit status is 1 if any fails.
    """
    found: list[Problem] = []
    for given in dict.fromkeys(specs) or [None]:
        spec, about, problems = _check(given, targets)
        found += problems
        if not as_json:
            _print(spec, about, problems, strict=strict, is_one_of_many=len(specs) > 1)
    # Specs that extend one file share its problems.
    found = [problem._replace(severity="error") if strict else problem for problem in dict.fromkeys(found)]
    valid = all(problem.severity == "warning" for problem in found)
    if as_json:
        click.echo(json.dumps({"valid": valid, "problems": list(map(_plain, found))}, indent=2))
    if not valid:
        raise SystemExit(1)


def _check(given: str | None, targets: Sequence[str]) -> tuple[str, str, Sequence[Problem]]:
    """The spec that was meant. Then a few words on it and its warnings if it is valid, or no words and its errors."""
    from councilgen.spec.load import read_checked
    from councilgen.spec.warnings import find_warnings

    spec = given or ""
    try:
        spec = naming.choose(given).spec
        document = read_checked(spec)
    except SpecError as error:
        return spec, "", error.problems
    except Refusal as refusal:
        return spec, "", [Problem(Location(spec), "not-found", refusal.message, refusal.hint)]
    about = f"{document.data['name']}, {len(document.data['seats'])} seats"
    return spec, about, find_warnings(document, targets)


def _print(spec: str, about: str, problems: Sequence[Problem], *, strict: bool, is_one_of_many: bool) -> None:
    for problem in problems:
        click.echo(problem, err=True)
    counted = f"{len(problems)} {'warning' if about else 'error'}{'' if len(problems) == 1 else 's'}"
    if not about:
        if is_one_of_many:
            click.echo(f"{spec}: {counted}", err=True)
    elif strict and problems:
        click.echo(f"{spec}: {counted}, and --strict makes each an error", err=True)
        click.echo(f"  hint: to keep one, list its code, as in `accept: [{problems[0].code}]`", err=True)
    else:
        click.echo(f"{spec}: valid ({about})" + (f", with {counted}" if problems else ""))


def _plain(problem: Problem) -> dict[str, object]:
    fields = problem._asdict()
    return {**fields.pop("location")._asdict(), **fields}
