"""Holding and releasing jobs, on a database made by the release before."""

import tempfile
from contextlib import contextmanager
from unittest.mock import patch

from jobqueue import admin, jobs
from jobqueue.db import Database
from jobqueue.schema import MIGRATIONS
from jobqueue.worker import Worker


@contextmanager
def upgraded(prepare):
    with tempfile.TemporaryDirectory() as folder:
        with patch("jobqueue.db.MIGRATIONS", MIGRATIONS[:3]):
            old = Database(f"{folder}/queue.db", lambda: 0)
        with old.transaction():
            for kind in ("report", "mail"):
                old.execute(
                    "INSERT INTO jobs (kind, payload, max_attempts, run_at) VALUES (?, '0', 3, 0)", kind
                )
            old.execute("INSERT INTO edges VALUES (2, 1)")
            prepare(old)
        old.close()
        db = Database(f"{folder}/queue.db", lambda: 0)
        try:
            yield db
        finally:
            db.close()


def drain(db):
    return Worker(db, dict.fromkeys(["report", "mail"], lambda run: "ok")).drain()


def works():
    with upgraded(lambda old: None) as db:
        assert jobs.blockers(db, 2) == [1]
        assert admin.hold(db, 1, "wrong figures")
        third = jobs.enqueue(db, "mail", hold="needs approval")
        assert admin.cancel(db, third)
        assert admin.retry(db, third)
        assert admin.held(db) == {1: "wrong figures", third: "needs approval"}
        assert drain(db) == 0
        assert admin.release(db, 1)
        assert drain(db) == 2


def defect():
    """The upgrade resets the id counter, so a new job passes for an archived one and is not waited for."""

    def finish_and_archive(old):
        drain(old)
        admin.archive(old, 0)

    with upgraded(finish_and_archive) as db:
        report = jobs.enqueue(db, "report", delay=100)
        jobs.enqueue(db, "mail", after=[report])
        assert drain(db) == 0
        assert jobs.get(db, 1).result == "ok"
