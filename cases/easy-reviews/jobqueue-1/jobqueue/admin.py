"""What operators and the nightly upkeep do. An action on one job says whether it changed anything."""

from .db import Database


def cancel(db: Database, job_id: int) -> bool:
    """Stop a job. Those that need it go on waiting, until it is retried or waived."""
    sql = """UPDATE jobs SET state = 'cancelled', lease_until = NULL
        WHERE id = ? AND state NOT IN ('done', 'cancelled')"""
    return db.execute(sql, job_id).rowcount == 1


def retry(db: Database, job_id: int, tries: int = 3) -> bool:
    """Give a dead or cancelled job more tries. One that was cancelled while held is held again."""
    sql = """UPDATE jobs SET max_attempts = attempts + ?, run_at = ?,
            state = CASE WHEN hold_reason IS NULL THEN 'queued' ELSE 'held' END
        WHERE id = ? AND state IN ('dead', 'cancelled')"""
    return db.execute(sql, max(tries, 1), db.now(), job_id).rowcount == 1


def hold(db: Database, job_id: int, reason: str = "") -> bool:
    """Keep a queued job from starting until it is released."""
    sql = "UPDATE jobs SET state = 'held', hold_reason = ? WHERE id = ? AND state = 'queued'"
    return db.execute(sql, reason or "no reason given", job_id).rowcount == 1


def hold_kind(db: Database, kind: str, reason: str) -> int:
    """Hold the jobs of a kind that are queued now, and return how many."""
    sql = "UPDATE jobs SET state = 'held', hold_reason = ? WHERE kind = ? AND state = 'queued'"
    return db.execute(sql, reason or "no reason given", kind).rowcount


def release(db: Database, job_id: int) -> bool:
    """Put a held job back in the queue, in the place that it had."""
    sql = "UPDATE jobs SET state = 'queued', hold_reason = NULL WHERE id = ? AND state = 'held'"
    return db.execute(sql, job_id).rowcount == 1


def held(db: Database) -> dict[int, str]:
    """Why each held job is held."""
    rows = db.execute("SELECT id, hold_reason FROM jobs WHERE state = 'held' ORDER BY id")
    return {row["id"]: row["hold_reason"] for row in rows}


def waive(db: Database, job_id: int, needs: int) -> bool:
    """Let a job go ahead without one of the jobs that it needs."""
    return db.execute("DELETE FROM edges WHERE job = ? AND needs = ?", job_id, needs).rowcount == 1


def archive(db: Database, age: float) -> int:
    """Move the jobs that were done at least `age` seconds ago to the history, and return how many."""
    cutoff = db.now() - age
    with db.transaction():
        db.execute(
            """INSERT INTO history (id, kind, payload, attempts, finished_at, result)
            SELECT id, kind, payload, attempts, finished_at, result FROM jobs
            WHERE state = 'done' AND finished_at <= ?""",
            cutoff,
        )
        return db.execute("DELETE FROM jobs WHERE state = 'done' AND finished_at <= ?", cutoff).rowcount


def counts(db: Database) -> dict[str, int]:
    """How many jobs are in each state, leaving out the history."""
    return {row[0]: row[1] for row in db.execute("SELECT state, count(*) FROM jobs GROUP BY state")}
