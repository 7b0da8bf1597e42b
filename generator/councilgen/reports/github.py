"""A Result for a GitHub Actions job: annotations as workflow commands, and the step's summary."""

from councilgen.reports.alerts import alerts, doubts, one_line
from councilgen.runtime.result import answer
from councilgen.runtime.result.result import Result
from councilgen.runtime.result.teller import Teller
from councilgen.runtime.result.verdict import write_verdict

_MOST_SUMMARY_BYTES = 1024 * 1024  # GitHub drops a longer one whole
_CUT = "\n\n…\n"
_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}


def annotations(result: Result) -> str:
    """A command for the doubts, and one for each finding. GitHub shows ten of a kind, so the worst lead."""
    tell, commands = Teller(result), []
    if lines := doubts(tell):
        name = "error" if result.outcome == "undecided" else "warning"
        title = tell.words("firm.doubts") if result.outcome == "blocked" else answer.title(tell)
        commands.append(command(name, lines, title=title))
    for alert in alerts(tell):
        where = {"file": alert.path, "line": str(alert.line or "")}
        commands.append(command(_COMMANDS[alert.level], alert.lines, **where, title=alert.title))
    return "".join(commands)


def summary(result: Result) -> str:
    """The verdict as Markdown. One that is too long for GitHub loses its last lines."""
    page = write_verdict(result).encode(errors="replace")
    if len(page) <= _MOST_SUMMARY_BYTES:
        return page.decode()
    # Half a line could hold half a span of code, whose text would then be markup.
    whole_lines, _, _ = page[: _MOST_SUMMARY_BYTES - len(_CUT.encode())].rpartition(b"\n")
    return whole_lines.decode() + _CUT


def command(name: str, lines: list[str], **properties: str) -> str:
    """One workflow command, which no text in its message or its properties can end."""
    listed = ",".join(f"{key}={_property(value)}" for key, value in properties.items() if value)
    return f"::{name} {listed}::{'%0A'.join(map(_data, lines))}\n"


def _data(text: str) -> str:
    """Text that stays on its line. The runner's older syntax, `##[name]`, has no escape, so it is broken."""
    return one_line(text).replace("%", "%25").replace("##[", "## [")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
