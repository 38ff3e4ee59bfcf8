"""Raw model outputs kept on disk. SQLite makes that safe for parallel processes and for a kill at any moment."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import astuple
from typing import Any

from unswayed.core.cache import cache_folder
from unswayed.models.interface import Reply

LOCK_WAIT_SECONDS = 120
_REPLY = "text TEXT, finish TEXT, prompt_tokens INTEGER, completion_tokens INTEGER"
_TABLES = {
    "replies": f"key TEXT PRIMARY KEY, {_REPLY}",
    "outputs": "key TEXT PRIMARY KEY, value TEXT",
    "journal": f"subject TEXT, request TEXT, {_REPLY}, PRIMARY KEY (subject, request)",
}


class ReplyCache:
    """Storing writes all or none, and returns what is now held: the first writer wins, so parallel runs agree."""

    def find(self, keys: Iterable[str]) -> dict[str, Reply]:
        return {key: Reply(*row) for key, row in _find("replies", keys).items()}

    def store(self, replies: Mapping[str, Reply]) -> dict[str, Reply]:
        _insert("replies", [(key, *astuple(reply)) for key, reply in replies.items()])
        return self.find(replies)

    def forget(self, keys: Iterable[str]) -> None:
        with _open("replies") as database:
            database.executemany("DELETE FROM replies WHERE key = ?", [(key,) for key in keys])

    def find_output(self, key: str) -> Any | None:
        """What a local model computed for one batch: token ids, or log-likelihoods to the last bit."""
        found = _find("outputs", [key])
        return json.loads(found[key][0]) if found else None

    def store_output(self, key: str, value: Any) -> Any:
        _insert("outputs", [(key, json.dumps(value))])
        return self.find_output(key)


class Journal:
    """The replies of one unfinished measurement, by the text of their requests, so that they can be asked again."""

    def __init__(self, subject: str) -> None:
        self._subject = subject

    def read(self) -> dict[str, Reply]:
        with _open("journal") as database:
            rows = database.execute("SELECT * FROM journal WHERE subject = ?", (self._subject,))
            return {request: Reply(*reply) for _, request, *reply in rows}

    def add(self, request: str, reply: Reply) -> None:
        _insert("journal", [(self._subject, request, *astuple(reply))])

    def clear(self) -> None:
        with _open("journal") as database:
            database.execute("DELETE FROM journal WHERE subject = ?", (self._subject,))


def _find(table: str, keys: Iterable[str]) -> dict[str, tuple[Any, ...]]:
    query = f"SELECT * FROM {table} WHERE key = ?"
    with _open(table) as database:
        return {key: row[1:] for key in keys if (row := database.execute(query, (key,)).fetchone())}


def _insert(table: str, rows: Sequence[tuple[Any, ...]]) -> None:
    if rows:
        with _open(table) as database:
            database.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)


@contextmanager
def _open(table: str) -> Iterator[sqlite3.Connection]:
    """One transaction on a connection of its own, so that threads share none. No WAL: it fails on network disks."""
    file = cache_folder("replies").resolve() / "replies.sqlite"
    try:
        with closing(sqlite3.connect(file, LOCK_WAIT_SECONDS, isolation_level="IMMEDIATE")) as database, database:
            database.execute(f"CREATE TABLE IF NOT EXISTS {table} ({_TABLES[table]})")
            yield database
    except sqlite3.DatabaseError as error:
        raise OSError(
            f"{file}: the reply cache cannot be used ({error}). Free some disk space, or, if the file is damaged,"
            " move it away to start an empty cache."
        ) from None
