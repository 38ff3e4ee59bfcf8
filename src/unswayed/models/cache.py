"""Replies kept on disk. SQLite makes that safe for parallel processes and for a kill at any moment."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager

from unswayed.core import cache as workspace
from unswayed.models.interface import Reply

LOCK_WAIT_SECONDS = 120


class ReplyCache:
    def __init__(self) -> None:
        self._file = workspace.cache_folder("replies").resolve() / "replies.sqlite"

    def find(self, keys: Iterable[str]) -> dict[str, Reply]:
        with self._open() as database:
            return _select(database, keys)

    def store(self, replies: Mapping[str, Reply]) -> dict[str, Reply]:
        """Stores all or none. Returns what the cache now holds: the first writer wins, so parallel runs agree."""
        rows = [(key, r.text, r.finish, r.prompt_tokens, r.completion_tokens) for key, r in replies.items()]
        with self._open() as database:
            with database:
                database.executemany("INSERT OR IGNORE INTO replies VALUES (?, ?, ?, ?, ?)", rows)
            return _select(database, replies)

    def forget(self, keys: Iterable[str]) -> None:
        with self._open() as database, database:
            database.executemany("DELETE FROM replies WHERE key = ?", [(key,) for key in keys])

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        # A connection for each use, so that threads share none. No WAL: it fails on network file systems.
        try:
            with closing(sqlite3.connect(self._file, LOCK_WAIT_SECONDS, isolation_level="IMMEDIATE")) as database:
                database.execute(
                    "CREATE TABLE IF NOT EXISTS replies (key TEXT PRIMARY KEY, text TEXT, finish TEXT,"
                    " prompt_tokens INTEGER, completion_tokens INTEGER)"
                )
                yield database
        except sqlite3.DatabaseError as error:
            raise OSError(
                f"{self._file}: the reply cache cannot be used ({error}). Free some disk space, or, if the file is"
                " damaged, move it away to start an empty cache."
            ) from None


def _select(database: sqlite3.Connection, keys: Iterable[str]) -> dict[str, Reply]:
    query = "SELECT text, finish, prompt_tokens, completion_tokens FROM replies WHERE key = ?"
    return {key: Reply(*row) for key in keys if (row := database.execute(query, (key,)).fetchone())}
