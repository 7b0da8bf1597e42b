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
        "ALTER TABLE jobs ADD COLUMN snoozes INTEGER NOT NULL DEFAULT 0",
    ],
]
