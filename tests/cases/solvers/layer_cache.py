"""Replay the trace through both caches under each change."""

import csv

SHARED_SECONDS = 2


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def waiting(trace, seconds, local_slots=10, shared_slots=16, purge=True, report=False):
    local, shared, total = [], [], 0
    for layer in trace:
        if layer in local:
            local.remove(layer)
            if report and layer in shared:
                shared.remove(layer)
                shared.append(layer)
        elif layer in shared:
            total += SHARED_SECONDS
            shared.remove(layer)
            shared.append(layer)
        else:
            total += seconds[layer]
            shared.append(layer)
            if len(shared) > shared_slots:
                evicted = shared.pop(0)
                if purge and evicted in local:
                    local.remove(evicted)
        local = [*local, layer][-local_slots:]
    return total


def solve(folder):
    reads = {row["job"]: row["reads"].split() for row in read(folder / "jobs.csv")}
    jobs = [job for row in read(folder / "trace.csv") for job in row["jobs"].split()]
    trace = [layer for job in jobs for layer in reads[job]]
    seconds = {row["layer"]: int(row["registry_seconds"]) for row in read(folder / "layers.csv")}
    return {
        "Enlarge the local cache": -waiting(trace, seconds, local_slots=12),
        "Enlarge the shared cache": -waiting(trace, seconds, shared_slots=17),
        "Stop purging local copies": -waiting(trace, seconds, purge=False),
        "Report local hits": -waiting(trace, seconds, report=True),
    }
