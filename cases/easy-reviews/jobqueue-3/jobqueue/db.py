"""The connection. Each process opens its own, and all are stopped for an upgrade."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .schema import MIGRATIONS


class Database:
    def __init__(self, path: str, clock: Callable[[], float]):
        self.now = clock
        self._connection = sqlite3.connect(path, isolation_level=None, timeout=30)
        self._connection.row_factory = sqlite3.Row
        self._migrate()
        self.execute("PRAGMA foreign_keys = ON")

    def execute(self, sql: str, *values) -> sqlite3.Cursor:
        return self._connection.execute(sql, values)

    def one(self, sql: str, *values) -> sqlite3.Row | None:
        rows = self.execute(sql, *values).fetchall()
        return rows[0] if rows else None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Take the write lock. An inner transaction is simply part of the outer one."""
        if self._connection.in_transaction:
            yield
            return
        self.execute("BEGIN IMMEDIATE")
        try:
            yield
            self._connection.commit()
        except BaseException:
            self._connection.rollback()
            raise

    def close(self) -> None:
        self._connection.close()

    def _migrate(self) -> None:
        with self.transaction():
            version = self.one("PRAGMA user_version")[0]
            if version > len(MIGRATIONS):
                raise RuntimeError("the database is newer than this program")
            for statements in MIGRATIONS[version:]:
                for statement in statements:
                    self.execute(statement)
            self.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
