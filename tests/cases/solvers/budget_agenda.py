"""The company's return under each agenda, by backward induction over the votes."""

import csv

BUDGET = 100
HEADS = ("sales", "plant", "research", "service", "logistics")


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def funded(agenda, left):
    if not agenda:
        return []
    project, *later = agenda
    failed = funded(later, left)
    if project["cost"] > left:
        return failed
    passed = [project, *funded(later, left - project["cost"])]
    votes = sum(sum(row[head] for row in passed) > sum(row[head] for row in failed) for head in HEADS)
    return passed if votes >= 3 else failed


def solve(folder):
    projects = {row["project"]: row for row in rows(folder / "projects.csv")}
    values = {}
    for row in rows(folder / "agendas.csv"):
        agenda = [projects[name] for name in row["order"].split()]
        values[row["agenda"]] = sum(project["return"] for project in funded(agenda, BUDGET))
    return values
