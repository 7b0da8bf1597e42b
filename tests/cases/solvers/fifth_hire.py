"""Expected length of the project with each hire, over every combination of overruns."""

import csv
from itertools import product

ROLES = ("design", "firmware", "electronics", "testing")


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def finish(tasks, lengths, hire):
    ends, now = {}, 0
    while len(ends) < len(tasks):
        free = {role: 1 + (role == hire) for role in ROLES}
        for task in tasks:
            free[task["role"]] -= ends.get(task["task"], 0) > now
        for task, length in zip(tasks, lengths, strict=True):
            if task["task"] in ends or not free[task["role"]]:
                continue
            if all(ends.get(int(before), now + 1) <= now for before in str(task["after"]).split()):
                ends[task["task"]] = now + length
                free[task["role"]] -= 1
        now = min(end for end in ends.values() if end > now)
    return max(ends.values())


def solve(folder):
    tasks = rows(folder / "tasks.csv")
    futures = list(product(*({task["days"], task["days"] + task["overrun_days"]} for task in tasks)))
    return {
        f"Hire for {role}": -sum(finish(tasks, lengths, role) for lengths in futures) / len(futures)
        for role in ROLES
    }
