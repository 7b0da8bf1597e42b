"""Run the scheduler over every edition under each change."""

import csv

DOWNLOAD_MINUTES, EDITIONS = 2, 24


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def finish(tasks, minutes, runners=3, licences=1):
    waiting, running, built_on, now = list(tasks), {}, {}, 0
    while waiting or running:
        for task in [task for task in waiting if built_on.keys() >= task["needs"]]:
            free = [runner for runner in range(runners) if runner not in running]
            if not free:
                break
            held = sum(other["licensed"] == "yes" for _, other in running.values())
            if task["licensed"] == "yes" and held == licences:
                continue
            download = DOWNLOAD_MINUTES * sum(built_on[need] != free[0] for need in task["needs"])
            running[free[0]] = (now + download + minutes[task["task"]], task)
            waiting.remove(task)
        now = min(end for end, _ in running.values())
        for runner, (end, task) in list(running.items()):
            if end == now:
                built_on[task["task"]] = runner
                del running[runner]
    return now


def finishes(tasks, edition):
    minutes = {task["task"]: int(task[edition]) for task in tasks}
    shorter = {task["task"]: int(task[edition]) - int(task["saving"]) for task in tasks}
    return {
        "Add a fourth runner": finish(tasks, minutes, runners=4),
        "Buy a second licence": finish(tasks, minutes, licences=2),
        "Compile incrementally": finish(tasks, shorter),
        "Start the longest tasks first": finish(sorted(tasks, key=lambda task: -int(task[edition])), minutes),
    }


def solve(folder):
    tasks = [row | {"needs": set(row["needs"].split())} for row in read(folder / "tasks.csv")]
    editions = [finishes(tasks, f"e{number}") for number in range(1, EDITIONS + 1)]
    return {option: -sum(edition[option] for edition in editions) for option in editions[0]}
