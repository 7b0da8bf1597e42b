"""Snoozing costs no try, and never lets a stalled worker write."""

import random
from contextlib import suppress

from jobqueue import _leases, admin, jobs
from jobqueue.db import Database
from jobqueue.worker import Snooze, Worker


def snoozes_are_free():
    now = [0]
    db = Database(":memory:", lambda: now[0])
    job = jobs.enqueue(db, "poll", max_attempts=1)
    endings = [KeyboardInterrupt(), Snooze(30), Snooze(30)]

    def poll(run):
        run.then("mail")
        if endings:
            raise endings.pop(0)

    worker = Worker(db, {"poll": poll})
    with suppress(KeyboardInterrupt):
        worker.drain()
    assert worker.drain() == 1
    assert admin.wake(db, job)
    assert worker.drain() == 1
    assert admin.snoozers(db) == {job: 2}
    now[0] = 30
    assert worker.drain() == 1
    assert admin.counts(db) == {"done": 1, "queued": 1}


def only_the_holder_writes(seed):
    draw = random.Random(seed)
    now = [0]
    db = Database(":memory:", lambda: now[0])
    job = jobs.enqueue(db, "poll")
    runs, holder = [], None
    for _ in range(200):
        now[0] += draw.choice([0, 5, 70, 4000])
        roll = draw.random()
        if roll < 0.5:
            if claimed := _leases.claim(db, ["poll"]):
                holder = claimed
                runs.append(claimed)
        elif roll < 0.6:
            draw.choice([admin.cancel, admin.retry, admin.retry, admin.wake])(db, job)
        elif runs:
            run = runs.pop(draw.randrange(len(runs)))
            holds = run is holder and jobs.get(db, job).state == "running"
            end, value = draw.choice([(_leases.snooze, 5), (_leases.give_back, 0), (_leases.fail, "error")])
            assert end(db, run, value) == holds


def works(seeds=15):
    snoozes_are_free()
    for seed in range(seeds):
        only_the_holder_writes(seed)
