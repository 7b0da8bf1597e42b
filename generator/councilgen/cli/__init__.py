"""The command line. Each verb is a module, imported only when it is needed."""

import importlib
import io
import os
import sys
from typing import Any

import click

from councilgen import hosts
from councilgen.problems import Refusal, SpecError
from councilgen.version import __version__

VERBS = {
    "run": "run",
    "review": "review",
    "show": "show",
    "runs": "runs",
    "list": "list_councils",
    "install": "install",
    "status": "status",
    "upgrade": "upgrade",
    "uninstall": "uninstall",
    "init": "init",
    "import": "import_agents",
    "validate": "validate",
    "explain": "explain",
    "build": "build",
    "eval": "evaluate",
}


class Verbs(click.Group):
    """Imports a verb when it is asked for, and turns a refusal into a message and exit status 1."""

    def main(self, *arguments: Any, **options: Any) -> Any:
        _print_any_text()
        return super().main(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(VERBS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in VERBS:
            return None
        command: click.Command = importlib.import_module(f"councilgen.cli.{VERBS[cmd_name]}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (SpecError, Refusal) as error:
            click.echo(error, err=True)
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            click.echo(f"{error.filename}: {error.strerror}" if error.filename else error, err=True)
        raise SystemExit(1)


def _print_any_text() -> None:
    """Have output never fail on a character. On Windows a pipe gets UTF-8, not the code page, unless the user chose."""
    encoding = "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


_HELP = f"""Put a question or a change to a council of separate agents, and get a verdict that keeps the dissent.

`run` and `review` hold a sitting here. `install` adds a council to {", ".join(hosts.NATIVE.values())}, or any
agent that reads skills. `init` starts a council of your own.

SPEC is a path, or the name of a bundled or an installed council. Without it, ./council.yaml is used if it exists,
else the bundled `council`.

Exit status: 0 success, 1 bad spec, drift or refusal, 2 usage. `run`, `review` and `eval` add 3 and 4; see their help.
"""


@click.group(cls=Verbs, help=_HELP, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="councilgen")
def main() -> None:
    """The `councilgen` command."""
