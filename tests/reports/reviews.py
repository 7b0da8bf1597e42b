"""Results of reviews, for the formats that other programs read."""

from councilgen.runtime.errors import Stopped
from councilgen.runtime.replay.stopped import result_so_far
from councilgen.runtime.result.result import Retired, Reviewed
from tests.referee.sittings import finding, raising

REVIEWED = Reviewed("branch", "main", ["src/app.py"], 3, 1, [], [], parts=1)
RETIRED = Retired("0123456789ab", "HIGH", "src/app.py", 9, "It was retired.")
OUTSIDE = [
    "",
    ".",
    "/etc/passwd",
    "../up.py",
    "a/../../up.py",
    "C:\\app.py",
    "~/a.py",
    "https://x.example/a.py",
]


def blocked(court, board):
    """A sitting of `run` with one confirmed finding, which blocks."""
    member = raising(ann=[finding(file="src/app.py", line=3)])
    return court.sit_on_disk(board(), member).folder.result()


def stopped(court, board):
    """A sitting that stopped before any seat had replied."""
    folder = court.open(board())
    return result_so_far(folder, Stopped(folder.path, {"ann": "The cap is reached"}, "cap"))


def with_findings(result, *changes):
    """The result with a finding like its first for each set of changed fields."""
    findings = [result.findings[0]._replace(**{"id": f"f{n}", **one}) for n, one in enumerate(changes, 1)]
    return result._replace(findings=findings)
