"""Replay the incident, with abandoned attempts left in the queue."""

import csv
from collections import Counter, deque

LATER_CAPACITY = 100
CAP, LONG_WAIT, LONG_TIMEOUT = 400, 8, 5


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def failures(load, attempts=3, cap=10**9, wait=1, timeout=3):
    due = Counter({(second, 1): new for second, (new, _) in enumerate(load)})
    queue, failed = deque(), 0
    for now in range(len(load) + attempts * (wait + timeout)):
        given_up = Counter()
        for attempt in range(attempts, 0, -1):
            admitted = min(due[now, attempt], cap - len(queue))
            given_up[attempt] += due[now, attempt] - admitted
            queue.extend([(now + timeout - 1, attempt)] * admitted)
        capacity = load[now][1] if now < len(load) else LATER_CAPACITY
        for _ in range(min(capacity, len(queue))):
            queue.popleft()
        given_up.update(attempt for deadline, attempt in queue if deadline == now)
        failed += given_up[attempts]
        for attempt in range(1, attempts):
            due[now + wait, attempt + 1] += given_up[attempt]
    return failed


def solve(folder):
    load = [(int(row["new_requests"]), int(row["capacity"])) for row in read(folder / "load.csv")]
    return {
        "Turn retries off": -failures(load, attempts=1),
        "Cap the queue": -failures(load, cap=CAP),
        "Wait longer before a retry": -failures(load, wait=LONG_WAIT),
        "Raise the timeout": -failures(load, timeout=LONG_TIMEOUT),
    }
