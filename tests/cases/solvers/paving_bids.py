"""Expected profit of each package, with the best bid for every job and state of the crews."""

import csv
from functools import cache

GROUNDS = ("soft", "mixed", "hard")


def rows(path):
    table = csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    return [
        {key: int(cell) if cell.lstrip("-").isdigit() else cell for key, cell in row.items()} for row in table
    ]


def profit(jobs, package):
    @cache
    def rest(index, busy):
        if index == len(jobs):
            return 0
        job = jobs[index]
        busy = tuple(week if week > job["week"] else 0 for week in busy)  # when each crew is free; 0 is now
        best = lost = rest(index + 1, busy)
        if busy[0]:
            return lost
        end = job["week"] + job["weeks"] - package["weeks_saved"]
        won = rest(index + 1, tuple(sorted((*busy[1:], end))))
        for bid in (job[f"rival_{ground}"] for ground in GROUNDS):
            outcomes = [
                bid - job[f"cost_{ground}"] + package["cost_saved"] + won
                if bid <= job[f"rival_{ground}"]
                else lost
                for ground in GROUNDS
            ]
            best = max(best, sum(outcomes) / len(GROUNDS))
        return best

    return rest(0, (0,) * package["crews"]) - package["fee"]


def solve(folder):
    jobs = rows(folder / "jobs.csv")
    return {row["package"]: profit(jobs, row) for row in rows(folder / "packages.csv")}
