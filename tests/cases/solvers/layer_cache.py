"""Replay the trace through both caches under each change."""

import csv

SHARED_SECONDS = 2


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def waiting(trace, seconds, local_slots=4, shared_slots=8, purge=True, report=False):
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
    trace = [layer for row in read(folder / "trace.csv") for layer in row["reads"].split()]
    seconds = {row["layer"]: int(row["registry_seconds"]) for row in read(folder / "layers.csv")}
    return {
        "Give the local cache six slots": -waiting(trace, seconds, local_slots=6),
        "Give the shared cache nine slots": -waiting(trace, seconds, shared_slots=9),
        "Stop purging local copies": -waiting(trace, seconds, purge=False),
        "Report local hits": -waiting(trace, seconds, report=True),
    }
