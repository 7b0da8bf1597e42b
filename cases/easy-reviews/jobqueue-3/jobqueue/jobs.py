"""Adding jobs and looking them up."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from .db import Database


@dataclass(frozen=True)
class Job:
    id: int
    kind: str
    payload: Any
    state: str
    attempts: int
    result: Any
    error: str | None

    @classmethod
    def from_row(cls, row) -> "Job":
        return cls(
            id=row["id"],
            kind=row["kind"],
            payload=json.loads(row["payload"]),
            state=row["state"],
            attempts=row["attempts"],
            result=json.loads(row["result"] or "null"),
            error=row["error"],
        )


def enqueue(
    db: Database,
    kind: str,
    payload: Any = None,
    *,
    after: Iterable[int] = (),
    key: str | None = None,
    delay: float = 0,
    max_attempts: int = 3,
) -> int:
    """Add a job and return its id. It will not start until every job in `after` is done.

    If a job that is not yet archived has the same key, nothing is added and that job's id is returned.
    """
    if max_attempts < 1:
        raise ValueError("max_attempts must be at least 1")
    with db.transaction():
        if key is not None and (row := db.one("SELECT id FROM jobs WHERE key = ?", key)):
            return row["id"]
        needed = [other for other in sorted(set(after)) if not _archived(db, other)]
        for other in needed:
            get(db, other)
        job_id = db.execute(
            "INSERT INTO jobs (kind, payload, key, max_attempts, run_at) VALUES (?, ?, ?, ?, ?)",
            kind,
            json.dumps(payload),
            key,
            max_attempts,
            db.now() + delay,
        ).lastrowid
        for other in needed:
            db.execute("INSERT INTO edges (job, needs) VALUES (?, ?)", job_id, other)
        return job_id


def get(db: Database, job_id: int) -> Job:
    """The job, archived or not. Raises KeyError if there never was one."""
    row = db.one("SELECT * FROM jobs WHERE id = ?", job_id) or _archived(db, job_id)
    if row is None:
        raise KeyError(job_id)
    return Job.from_row(row)


def blockers(db: Database, job_id: int) -> list[int]:
    """The jobs that this one still waits for."""
    return [
        row["needs"] for row in db.execute("SELECT needs FROM unmet WHERE job = ? ORDER BY needs", job_id)
    ]


def _archived(db: Database, job_id: int):
    return db.one("SELECT *, 'done' AS state, NULL AS error FROM history WHERE id = ?", job_id)
