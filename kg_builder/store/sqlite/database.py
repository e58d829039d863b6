"""Connections and transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from queue import Empty, LifoQueue

from tenacity import Retrying, retry_if_exception, stop_after_delay, wait_fixed

from kg_builder.store.sqlite.conditions import blanked
from kg_builder.store.sqlite.errors import explained, primary_code
from kg_builder.store.sqlite.migrations import current_format, migrate, pending_steps
from kg_builder_schemas.errors import StoreError

FILE_NAME = "store.sqlite"
LARGEST_INTEGER = 2**63 - 1

_HELD_UP_SECONDS = 3
_PRAGMAS = """
    PRAGMA synchronous = FULL;
    PRAGMA cache_size = -32000;
    PRAGMA threads = 2;
    PRAGMA wal_autocheckpoint = 8000;
    PRAGMA journal_size_limit = 64000000;
"""


class SqliteDatabase:
    """A pool of connections.

    Each transaction borrows its own, so threads and open scans share none.
    """

    def __init__(self, folder: Path, lock_wait_seconds: float = 30) -> None:
        self.path = folder / FILE_NAME
        self._lock_wait_seconds = lock_wait_seconds
        self._idle: LifoQueue[sqlite3.Connection] = LifoQueue()
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(
                f"{folder}: cannot keep a store here ({error.strerror}). "
                "Set KG_BUILDER_DATA to a folder that you can write to."
            ) from error
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        return self._transaction("BEGIN")

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("BEGIN IMMEDIATE") as db:
            # A newer program may have migrated the store while this one was running.
            current_format(db, self.path)
            yield db

    def warm_up(self) -> None:
        """SQLite is as quick the first time."""

    def check_writing(self) -> None:
        with (
            explained(self.path),
            closing(sqlite3.connect(self.path, timeout=_HELD_UP_SECONDS)) as db,
        ):
            db.execute("BEGIN IMMEDIATE")

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().close()

    def _prepare(self) -> None:
        with self.reading() as db:
            if not pending_steps(db, self.path):
                return
        with self._connection() as db:
            self._start_write_ahead_log(db)
        with self.writing() as db:
            migrate(db, self.path)

    def _start_write_ahead_log(self, db: sqlite3.Connection) -> None:
        # This one statement does not wait for a lock, and two programs may start at once.
        def is_busy(error: BaseException) -> bool:
            return isinstance(error, sqlite3.Error) and primary_code(error) == sqlite3.SQLITE_BUSY

        retrying = Retrying(
            retry=retry_if_exception(is_busy),
            stop=stop_after_delay(self._lock_wait_seconds),
            wait=wait_fixed(0.02),
            reraise=True,
        )
        retrying(lambda: db.execute("PRAGMA journal_mode = WAL").fetchall())

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(
            self.path,
            timeout=self._lock_wait_seconds,
            isolation_level=None,
            check_same_thread=False,
        )
        db.executescript(_PRAGMAS)
        db.create_function("blanked", 2, blanked, deterministic=True)
        return db

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with explained(self.path):
            try:
                db = self._idle.get_nowait()
            except Empty:
                db = self._connect()
            try:
                yield db
            except BaseException:
                # A scan that was left halfway would pin this connection to an old snapshot.
                db.rollback()
                db.close()
                raise
            self._idle.put(db)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._connection() as db:
            db.execute(begin)
            yield db
            db.commit()


def bounded(count: int) -> int:
    return min(max(count, 0), LARGEST_INTEGER)


def window(limit: int | None, offset: int) -> str:
    return f"LIMIT {-1 if limit is None else bounded(limit)} OFFSET {bounded(offset)}"
