"""What operators and the nightly upkeep do. An action on one job says whether it changed anything."""

from .db import Database


def cancel(db: Database, job_id: int) -> bool:
    """Stop a job. Those that need it go on waiting, until it is retried or waived."""
    sql = """UPDATE jobs SET state = 'cancelled', lease_until = NULL
        WHERE id = ? AND state NOT IN ('done', 'cancelled')"""
    return db.execute(sql, job_id).rowcount == 1


def retry(db: Database, job_id: int, tries: int = 3) -> bool:
    """Give a dead or cancelled job more tries."""
    sql = """UPDATE jobs SET state = 'queued', max_attempts = attempts + ?, run_at = ?
        WHERE id = ? AND state IN ('dead', 'cancelled')"""
    return db.execute(sql, max(tries, 1), db.now(), job_id).rowcount == 1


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


def backlog(db: Database) -> dict[str, int]:
    """How many jobs of each kind could start now."""
    rows = db.execute(
        "SELECT kind, count(*) FROM jobs WHERE state = 'queued' AND waiting = 0 AND run_at <= ? GROUP BY kind",
        db.now(),
    )
    return {row[0]: row[1] for row in rows}


def blocked(db: Database) -> int:
    """How many queued jobs still wait for others."""
    return db.one("SELECT count(*) FROM jobs WHERE state = 'queued' AND waiting > 0")[0]
