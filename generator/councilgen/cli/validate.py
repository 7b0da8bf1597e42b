"""`councilgen validate`: report a spec's errors and warnings."""

import json
from collections.abc import Sequence

import click

from councilgen.cli import options
from councilgen.problems import Problem, SpecError


@click.command("validate")
@options.spec_argument
@options.target_option
@click.option("--strict", is_flag=True, help="Treat warnings as errors.")
@click.option("--json", "as_json", is_flag=True, help="Print the problems as JSON on standard output.")
def command(spec: str | None, targets: Sequence[str], strict: bool, as_json: bool) -> None:
    """Check a spec for errors and warnings.

    Every problem is reported with its line and column. Warnings come once there are no errors, for every host
    unless --target names some. To keep what a warning objects to, list its code under `accept` in the spec.
    """
    from councilgen.spec.load import read_checked
    from councilgen.spec.warnings import find_warnings

    spec = options.choose_spec(spec)
    try:
        document = read_checked(spec)
    except SpecError as error:
        if not as_json:
            raise
        _print_json(error.problems)
        raise SystemExit(1) from None
    warnings = find_warnings(document, options.choose_targets(targets))
    fails = strict and bool(warnings)
    if as_json:
        _print_json([warning._replace(severity="error") for warning in warnings] if strict else warnings)
    else:
        for warning in warnings:
            click.echo(warning, err=True)
        counted = f"{len(warnings)} warning{'' if len(warnings) == 1 else 's'}"
        if fails:
            click.echo(f"{spec}: {counted}, and --strict makes each an error", err=True)
            click.echo(f"  hint: to keep one, list its code, as in `accept: [{warnings[0].code}]`", err=True)
        else:
            about = f"{document.data['name']}, {len(document.data['seats'])} seats"
            click.echo(f"{spec}: valid ({about})" + (f", with {counted}" if warnings else ""))
    if fails:
        raise SystemExit(1)


def _print_json(problems: Sequence[Problem]) -> None:
    valid = all(problem.severity == "warning" for problem in problems)
    click.echo(json.dumps({"valid": valid, "problems": list(map(_plain, problems))}, indent=2))


def _plain(problem: Problem) -> dict[str, object]:
    fields = problem._asdict()
    return {**fields.pop("location")._asdict(), **fields}
