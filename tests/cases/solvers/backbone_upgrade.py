"""Route the traffic under every single cut, for each upgrade."""

import csv
from collections import Counter, defaultdict
from heapq import heappop, heappush
from statistics import fmean

REFERENCE = 240
CANDIDATES = ["A-I", "F-J", "J-L", "L-N"]


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def utilisation(links, traffic):
    near, load = defaultdict(dict), Counter()
    for (one, other), gbps in links.items():
        near[one][other] = near[other][one] = gbps
    for goal in near:
        distance, heap = {}, [(0, goal)]
        while heap:
            far, router = heappop(heap)
            if router not in distance:
                distance[router] = far
                for hop, gbps in near[router].items():
                    if hop not in distance:
                        heappush(heap, (far + REFERENCE // gbps, hop))
        held = {row["source"]: int(row[goal]) for row in traffic}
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
        values[f"Link {name}"] = -fmean(
            utilisation({link: gbps for link, gbps in after.items() if link != cut}, traffic)
            for cut in [None, *links]
        )
    return values
