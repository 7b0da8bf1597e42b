"""The database's layout. Each migration is a list of statements, and is never edited once released."""

MIGRATIONS = [
    [
        """CREATE TABLE jobs (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,
            payload TEXT NOT NULL,
            key TEXT UNIQUE,
            state TEXT NOT NULL DEFAULT 'queued'
                CHECK (state IN ('queued', 'running', 'done', 'dead', 'cancelled')),
            attempts INTEGER NOT NULL DEFAULT 0,
            max_attempts INTEGER NOT NULL,
            run_at REAL NOT NULL,
            lease_until REAL,
            finished_at REAL,
            result TEXT,
            error TEXT
        )""",
        "CREATE INDEX jobs_due ON jobs (state, run_at)",
    ],
    [
        """CREATE TABLE edges (
            job INTEGER NOT NULL REFERENCES jobs (id) ON DELETE CASCADE,
            needs INTEGER NOT NULL REFERENCES jobs (id) ON DELETE CASCADE,
            PRIMARY KEY (job, needs)
        )""",
        "CREATE INDEX edges_needs ON edges (needs)",
        """CREATE VIEW unmet AS
            SELECT job, needs FROM edges
            WHERE NOT EXISTS (SELECT 1 FROM jobs WHERE id = needs AND state = 'done')""",
    ],
    [
        """CREATE TABLE history (
            id INTEGER PRIMARY KEY,
            kind TEXT NOT NULL,
            payload TEXT NOT NULL,
            attempts INTEGER NOT NULL,
            finished_at REAL NOT NULL,
            result TEXT
        )""",
    ],
    [
        "ALTER TABLE jobs ADD COLUMN waiting INTEGER NOT NULL DEFAULT 0",
        "UPDATE jobs SET waiting = (SELECT count(*) FROM unmet WHERE job = jobs.id)",
        """CREATE TRIGGER edge_added AFTER INSERT ON edges
            WHEN EXISTS (SELECT 1 FROM unmet WHERE job = NEW.job AND needs = NEW.needs)
            BEGIN
                UPDATE jobs SET waiting = waiting + 1 WHERE id = NEW.job;
            END""",
        """CREATE TRIGGER edge_removed BEFORE DELETE ON edges
            WHEN EXISTS (SELECT 1 FROM unmet WHERE job = OLD.job AND needs = OLD.needs)
            BEGIN
                UPDATE jobs SET waiting = waiting - 1 WHERE id = OLD.job;
            END""",
        """CREATE TRIGGER job_done AFTER UPDATE OF state ON jobs
            WHEN NEW.state = 'done' AND OLD.state != 'done'
            BEGIN
                UPDATE jobs SET waiting = waiting - 1
                WHERE id IN (SELECT job FROM edges WHERE needs = NEW.id);
            END""",
        "DROP INDEX jobs_due",
        "CREATE INDEX jobs_ready ON jobs (run_at, id) WHERE state = 'queued' AND waiting = 0",
        "CREATE INDEX jobs_leased ON jobs (lease_until) WHERE state = 'running'",
        "CREATE INDEX jobs_finished ON jobs (finished_at) WHERE state = 'done'",
    ],
]
