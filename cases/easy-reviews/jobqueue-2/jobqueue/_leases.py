"""The worker's side of the jobs table. Only the worker module calls this.

A worker may stall for any length of time. Once its job has been taken from it, its writes do nothing.
"""

from .db import Database
from .jobs import Job, get

LEASE = 60
FIRST_BACKOFF = 10
LONGEST_BACKOFF = 3600
MOST_SNOOZES = 50


def claim(db: Database, kinds: list[str]) -> Job | None:
    """Lease the job of these kinds that has been due for longest."""
    marks = ", ".join("?" * len(kinds))
    with db.transaction():
        _reap(db)
        row = db.one(
            f"""SELECT id FROM jobs
            WHERE state = 'queued' AND run_at <= ? AND kind IN ({marks})
                AND NOT EXISTS (SELECT 1 FROM unmet WHERE job = jobs.id)
            ORDER BY run_at, id LIMIT 1""",
            db.now(),
            *kinds,
        )
        if row is None:
            return None
        db.execute(
            "UPDATE jobs SET state = 'running', attempts = attempts + 1, lease_until = ? WHERE id = ?",
            db.now() + LEASE,
            row["id"],
        )
        return get(db, row["id"])


def extend(db: Database, job: Job) -> bool:
    return _update(db, job, "lease_until = ?", db.now() + LEASE)


def complete(db: Database, job: Job, result: str) -> bool:
    return _update(
        db,
        job,
        "state = 'done', lease_until = NULL, error = NULL, finished_at = ?, result = ?",
        db.now(),
        result,
    )


def fail(db: Database, job: Job, error: str) -> bool:
    """Queue the job for a later attempt, or mark it dead if it has none left."""
    backoff = min(FIRST_BACKOFF * 2 ** (job.attempts - 1), LONGEST_BACKOFF)
    return _update(
        db,
        job,
        """state = CASE WHEN attempts < max_attempts THEN 'queued' ELSE 'dead' END,
        lease_until = NULL, run_at = ?, error = ?""",
        db.now() + backoff,
        error,
    )


def give_back(db: Database, job: Job, delay: float = 0) -> bool:
    """Queue the job again without using up one of its tries."""
    return _update(
        db,
        job,
        "state = 'queued', attempts = attempts - 1, lease_until = NULL, run_at = ?",
        db.now() + delay,
    )


def snooze(db: Database, job: Job, delay: float) -> bool:
    """Give the job back for a while. Past MOST_SNOOZES, each snooze counts as a failure."""
    with db.transaction():
        if not _update(db, job, "snoozes = snoozes + 1"):
            return False
        if db.one("SELECT snoozes FROM jobs WHERE id = ?", job.id)["snoozes"] > MOST_SNOOZES:
            return fail(db, job, "snoozed too often")
        return give_back(db, job, delay)


def _reap(db: Database) -> None:
    for row in db.execute(
        "SELECT * FROM jobs WHERE state = 'running' AND lease_until <= ?", db.now()
    ).fetchall():
        fail(db, Job.from_row(row), "the lease ran out")


def _update(db: Database, job: Job, changes: str, *values) -> bool:
    sql = f"UPDATE jobs SET {changes} WHERE id = ? AND state = 'running' AND attempts = ?"
    return db.execute(sql, *values, job.id, job.attempts).rowcount == 1
