"""Run the scheduler over the build under each change."""

import csv

DOWNLOAD_MINUTES = 2


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def finish(tasks, runners=3, licences=1, column="minutes"):
    waiting, running, built_on, now = list(tasks), {}, {}, 0
    while waiting or running:
        for task in list(waiting):
            free = [runner for runner in range(runners) if runner not in running]
            needs = task["needs"].split()
            held = sum(other["licensed"] == "yes" for _, other in running.values())
            if not free or any(need not in built_on for need in needs):
                continue
            if task["licensed"] == "yes" and held == licences:
                continue
            download = DOWNLOAD_MINUTES * sum(built_on[need] != free[0] for need in needs)
            running[free[0]] = (now + download + int(task[column]), task)
            waiting.remove(task)
        now = min(end for end, _ in running.values())
        for runner, (end, task) in list(running.items()):
            if end == now:
                built_on[task["task"]] = runner
                del running[runner]
    return now


def solve(folder):
    tasks = read(folder / "tasks.csv")
    return {
        "Add a fourth runner": -finish(tasks, runners=4),
        "Buy a second licence": -finish(tasks, licences=2),
        "Compile incrementally": -finish(tasks, column="incremental_minutes"),
        "Start the longest tasks first": -finish(sorted(tasks, key=lambda task: -int(task["minutes"]))),
    }
