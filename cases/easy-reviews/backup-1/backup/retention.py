"""Which snapshots to keep."""

from dataclasses import dataclass
from datetime import UTC, datetime


@dataclass(frozen=True)
class Policy:
    """Keep the last backups, and the last one in each of the newest days and months that have any."""

    last: int = 3
    daily: int = 7
    monthly: int = 12

    def __post_init__(self):
        if self.last < 1 or self.daily < 0 or self.monthly < 0:
            raise ValueError("a policy keeps at least the last backup, and has no negative counts")


def _by_period(backups, pattern, count):
    chosen = {}
    for when, snapshot_id in backups:
        chosen.setdefault(datetime.fromtimestamp(when, UTC).strftime(pattern), snapshot_id)
    return list(chosen.values())[:count]


def _by_policy(snapshots, policy):
    backups = sorted(((each.taken, each.id) for each in snapshots), reverse=True)
    keep = {snapshot_id for _, snapshot_id in backups[: policy.last]}
    keep.update(_by_period(backups, "%Y-%m-%d", policy.daily))
    keep.update(_by_period(backups, "%Y-%m", policy.monthly))
    return keep


def survivors(snapshots, policy, now):
    """The ids to keep. Each source is judged apart from the others."""
    keep = set()
    sources = {}
    for snapshot in snapshots:
        if snapshot.until is None:
            sources.setdefault(snapshot.source, []).append(snapshot)
        elif now < snapshot.until:
            keep.add(snapshot.id)
    for group in sources.values():
        keep |= _by_policy(group, policy)
    return keep
