"""Expected length of the project with each hire, over every combination of overruns."""

import csv
from heapq import heappop, heappush
from itertools import product

ROLES = ("design", "firmware", "electronics", "testing")


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def finish(roles, needs, unlocks, lengths, hire):
    free = {role: 1 + (role == hire) for role in ROLES}
    ready = {role: [task for task in roles if roles[task] == role and not needs[task]] for role in ROLES}
    needs, running, now = dict(needs), [], 0
    while True:
        for role in ROLES:
            while free[role] and ready[role]:
                task = heappop(ready[role])
                free[role] -= 1
                heappush(running, (now + lengths[task - 1], task))
        if not running:
            return now
        now = running[0][0]
        while running and running[0][0] == now:
            _, task = heappop(running)
            free[roles[task]] += 1
            for later in unlocks[task]:
                needs[later] -= 1
                if not needs[later]:
                    heappush(ready[roles[later]], later)


def solve(folder):
    tasks = rows(folder / "tasks.csv")
    roles = {row["task"]: row["role"] for row in tasks}
    after = {row["task"]: [int(task) for task in str(row["after"]).split()] for row in tasks}
    needs = {task: len(after[task]) for task in after}
    unlocks = {task: [later for later in after if task in after[later]] for task in after}
    futures = list(product(*({task["days"], task["days"] + task["overrun_days"]} for task in tasks)))
    return {
        f"Hire for {role}": -sum(finish(roles, needs, unlocks, lengths, role) for lengths in futures)
        / len(futures)
        for role in ROLES
    }
