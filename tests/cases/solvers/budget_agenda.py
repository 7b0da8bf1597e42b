"""The company's return under each agenda, by backward induction over the votes."""

import csv
from functools import cache

BUDGET, MAJORITY = 300, 4
HEADS = ("sales", "plant", "research", "service", "logistics", "finance", "buying")


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def outcome(agenda):
    gains = [[project[column] for column in ("return", *HEADS)] for project in agenda]

    @cache
    def rest(index, left):
        """The company's return and then each head's points, from the rest of the meeting."""
        if index == len(agenda):
            return [0] * (1 + len(HEADS))
        failed, cost = rest(index + 1, left), agenda[index]["cost"]
        if cost > left:
            return failed
        passed = [now + later for now, later in zip(gains[index], rest(index + 1, left - cost), strict=True)]
        votes = sum(yes > no for yes, no in zip(passed[1:], failed[1:], strict=True))
        return passed if votes >= MAJORITY else failed

    return rest(0, BUDGET)[0]


def solve(folder):
    projects = {row["project"]: row for row in rows(folder / "projects.csv")}
    return {
        row["agenda"]: outcome([projects[name] for name in row["order"].split()])
        for row in rows(folder / "agendas.csv")
    }
