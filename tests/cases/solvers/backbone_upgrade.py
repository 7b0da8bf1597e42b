"""Route the traffic under every single cut, for each upgrade."""

import csv
from collections import Counter, defaultdict
from heapq import heappop, heappush

REFERENCE = 240
CANDIDATES = ["A-D", "B-D", "E-H", "G-H"]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def utilisation(links, traffic):
    near, load = defaultdict(dict), Counter()
    for (one, other), gbps in links.items():
        near[one][other] = near[other][one] = gbps
    for goal in sorted({row["destination"] for row in traffic}):
        distance, heap = {}, [(0, goal)]
        while heap:
            far, router = heappop(heap)
            if router not in distance:
                distance[router] = far
                for hop, gbps in near[router].items():
                    heappush(heap, (far + REFERENCE // gbps, hop))
        held = Counter({row["source"]: int(row["gbps"]) for row in traffic if row["destination"] == goal})
        for router in reversed(distance):
            hops = [
                hop
                for hop, gbps in near[router].items()
                if distance[hop] + REFERENCE // gbps == distance[router]
            ]
            for hop in hops:
                held[hop] += held[router] / len(hops)
                load[router, hop] += held[router] / len(hops)
    return max(100 * gbps / near[one][other] for (one, other), gbps in load.items())


def solve(folder):
    links = {(row["one_end"], row["other_end"]): int(row["gbps"]) for row in read(folder / "links.csv")}
    traffic, values = read(folder / "traffic.csv"), {}
    for name in CANDIDATES:
        doubled = tuple(name.split("-"))
        after = links | {doubled: 2 * links[doubled]}
        values[f"Link {name}"] = -max(
            utilisation({link: gbps for link, gbps in after.items() if link != cut}, traffic)
            for cut in [None, *links]
        )
    return values
