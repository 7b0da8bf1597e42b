"""What operators and the nightly upkeep do. An action on one job says whether it changed anything."""

from .db import Database


def cancel(db: Database, job_id: int) -> bool:
    """Stop a job. Those that need it go on waiting, until it is retried or waived."""
    sql = """UPDATE jobs SET state = 'cancelled', lease_until = NULL
        WHERE id = ? AND state NOT IN ('done', 'cancelled')"""
    return db.execute(sql, job_id).rowcount == 1


def retry(db: Database, job_id: int, tries: int = 3) -> bool:
    """Give a dead or cancelled job more tries, and a fresh allowance of snoozes."""
    sql = """UPDATE jobs SET state = 'queued', max_attempts = attempts + ?, run_at = ?, snoozes = 0
        WHERE id = ? AND state IN ('dead', 'cancelled')"""
    return db.execute(sql, max(tries, 1), db.now(), job_id).rowcount == 1


def wake(db: Database, job_id: int) -> bool:
    """Make a queued job that has snoozed due now."""
    now = db.now()
    sql = "UPDATE jobs SET run_at = ? WHERE id = ? AND state = 'queued' AND snoozes > 0 AND run_at > ?"
    return db.execute(sql, now, job_id, now).rowcount == 1


def snoozers(db: Database) -> dict[int, int]:
    """How often each queued or running job has snoozed, if it has, most often first."""
    rows = db.execute(
        """SELECT id, snoozes FROM jobs
        WHERE state IN ('queued', 'running') AND snoozes > 0
        ORDER BY snoozes DESC, id"""
    )
    return {row["id"]: row["snoozes"] for row in rows}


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
