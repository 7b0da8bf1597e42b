"""Claiming by a stored count of the jobs waited for."""

from jobqueue import admin, jobs
from jobqueue.db import Database
from jobqueue.worker import Worker


def pipeline():
    now = [0]
    db = Database(":memory:", lambda: now[0])
    early = jobs.enqueue(db, "export")
    late = jobs.enqueue(db, "export", delay=1000)
    wipe = jobs.enqueue(db, "wipe", after=[early, late])
    worker = Worker(db, dict.fromkeys(["export", "wipe"], lambda run: None))
    return now, db, worker, (early, late, wipe)


def works():
    now, db, worker, (early, late, wipe) = pipeline()
    assert admin.backlog(db) == {"export": 1}
    assert worker.drain() == 1
    assert admin.waive(db, wipe, early)
    assert worker.drain() == 0
    assert worker.idle_time(5000) == 1000
    jobs.enqueue(db, "wipe", after=[early, late])
    assert admin.waive(db, wipe, late)
    assert worker.drain() == 1
    now[0] = 1000
    assert worker.drain() == 2
    assert worker.idle_time(5) == 5


def defect():
    """Archiving a done job counts it off a second time, so a job starts before all that it needs is done."""
    now, db, worker, (_, _, wipe) = pipeline()
    worker.drain()
    now[0] = 500
    admin.archive(db, 100)
    worker.drain()
    assert jobs.get(db, wipe).state == "queued"
