"""Replay the incident, with abandoned attempts left in the queue."""

import csv
from collections import Counter, deque

CLIENTS = ("web", "mobile", "partner")
CAP, LONG_WAIT, LONG_TIMEOUT = 700, 20, 4


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def process(queue, capacity):
    """Take attempts from the front of a queue of [count, deadline, attempt] groups."""
    while queue and capacity:
        taken = min(capacity, queue[0][0])
        queue[0][0] -= taken
        capacity -= taken
        if not queue[0][0]:
            queue.popleft()


def failures(incident, attempts=3, cap=10**9, wait=1, timeout=3):
    cells, new, slow = incident
    due, queues, failed = Counter(new), {cell["cell"]: deque() for cell in cells}, 0
    for now in range(len(slow) + attempts * (wait + timeout)):
        for cell in cells:
            name, given_up = cell["cell"], [0] * (attempts + 1)
            queue = queues[name]
            room = cap - sum(group[0] for group in queue)
            for attempt in range(attempts, 0, -1):
                admitted = min(due[now, name, attempt], room)
                room -= admitted
                given_up[attempt] = due[now, name, attempt] - admitted
                if admitted:
                    queue.append([admitted, now + timeout - 1, attempt])
            process(queue, int(cell["capacity"]) // (2 if name in slow.get(now, ()) else 1))
            for count, deadline, attempt in queue:
                if deadline == now:
                    given_up[attempt] += count
            failed += given_up[attempts]
            for attempt in range(1, attempts):
                due[now + wait, cell["retry_cell"], attempt + 1] += given_up[attempt]
    return failed


def solve(folder):
    cells, load = read(folder / "cells.csv"), read(folder / "load.csv")
    new = {
        (now, cell["cell"], 1): sum(int(row[client]) * int(cell[client]) for client in CLIENTS)
        for now, row in enumerate(load)
        for cell in cells
    }
    incident = cells, new, {now: row["slow_cells"].split() for now, row in enumerate(load)}
    return {
        "Turn retries off": -failures(incident, attempts=1),
        "Cap the queues": -failures(incident, cap=CAP),
        "Wait longer before a retry": -failures(incident, wait=LONG_WAIT),
        "Raise the timeout": -failures(incident, timeout=LONG_TIMEOUT),
    }
