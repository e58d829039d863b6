"""Sorts an upload into chunks on disk, so that memory does not grow with the file."""

import math
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby, islice
from operator import itemgetter

from pydantic_core import PydanticSerializationError

from kg_builder.jobs.filing import Filing
from kg_builder.jobs.payloads import CHUNK_ROWS, payload_of, record_line
from kg_builder.jobs.record_identity import day_of, is_numbered, record_id, stem
from kg_builder.store.protocol import Store
from kg_builder_schemas.errors import LimitError, StoreError
from kg_builder_schemas.job import Job
from kg_builder_schemas.record import Record, Rejection
from kg_builder_schemas.shape import as_json

MOST_ROWS_PER_ORDER = 10_000
LARGEST_AMOUNT = 10**12
"""Of cost or of hours. Beyond it, totals would overflow a store's 64-bit sums."""

_CHUNK_CHARACTERS = 2_000_000
_LARGE_CHUNK_ROWS = 2500
_FEWEST_LARGE_CHUNKS = 40
"""Enough to keep every worker busy."""


class Spool:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._db.executescript(
            """PRAGMA journal_mode = OFF;
            CREATE TABLE records (stem, numbered, day, json, key);
            CREATE TABLE rejections (json);
            CREATE TABLE chunks (payload);"""
        )
        self.rows = self.rejected = self.chunk_count = 0
        self.columns: dict[str, str] = {}
        self.work_types: Counter[str | None] = Counter()

    def fill(self, rows: Iterable[Record | Rejection], source: str) -> None:
        sql = "INSERT INTO records VALUES (?, ?, ?, ?, NULL)"
        self._db.executemany(sql, self._accepted(rows, source))

    def orders_repeat(self) -> bool:
        sql = "SELECT count(*) > count(DISTINCT stem) FROM records WHERE numbered"
        return bool(self._db.execute(sql).fetchone()[0])

    def file(self, store: Store, upload: Job, *, large_chunks: bool) -> str:
        """Give each row its key and its chunk, and return the upload's `Job.refiled`."""
        refiled = Filing(self._db, store, upload).file(self.rejections())
        rows = min(self.rows // _FEWEST_LARGE_CHUNKS, _LARGE_CHUNK_ROWS) if large_chunks else 0
        for lines in self._chunked(max(rows, CHUNK_ROWS)):
            self._db.execute("INSERT INTO chunks VALUES (?)", (payload_of(lines),))
            self.chunk_count += 1
        return refiled

    def chunks(self) -> Iterator[tuple[int, bytes]]:
        yield from self._db.execute("SELECT rowid - 1, payload FROM chunks")

    def rejections(self) -> Iterator[Rejection]:
        for (text,) in self._db.execute("SELECT json FROM rejections"):
            yield Rejection.model_validate_json(text)

    def _accepted(
        self, rows: Iterable[Record | Rejection], source: str
    ) -> Iterator[tuple[str, bool, str, str]]:
        for row in rows:
            self.rows += 1
            if not isinstance(row, Record):
                self._reject(row)
            elif cause := _amount_beyond_limit(row):
                self._reject(rejection_of(row, cause))
            else:
                try:
                    values = stem(source, row), is_numbered(row), day_of(row), as_json(row).decode()
                except PydanticSerializationError:
                    self._reject(Rejection(line=row.line, cause="the text is not valid Unicode"))
                else:
                    self.columns |= row.columns
                    self.work_types[row.work_type] += 1
                    yield values

    def _reject(self, rejection: Rejection) -> None:
        self.rejected += 1
        self._db.execute("INSERT INTO rejections VALUES (?)", (rejection.model_dump_json(),))

    def _chunked(self, rows: int) -> Iterator[list[str]]:
        lines: list[str] = []
        characters = 0
        for order in self._orders():
            lines += order
            characters += sum(map(len, order))
            if len(lines) >= rows or characters >= _CHUNK_CHARACTERS:
                yield lines
                lines, characters = [], 0
        if lines:
            yield lines

    def _orders(self) -> Iterator[list[str]]:
        rows = self._db.execute(
            """SELECT coalesce(key, stem), numbered OR key IS NOT NULL, json
            FROM records ORDER BY 1, rowid"""
        )
        for (row_stem, numbered), group in groupby(rows, itemgetter(0, 1)):
            lines = (
                record_line(record_id(row_stem, occurrence, numbered=numbered), text)
                for occurrence, (_, _, text) in enumerate(group, 1)
            )
            if not numbered:
                yield from ([line] for line in lines)
                continue
            order = list(islice(lines, MOST_ROWS_PER_ORDER))
            if extra := next(group, None):
                raise LimitError(
                    f"order {Record.model_validate_json(extra[2]).order} has more than "
                    f"{MOST_ROWS_PER_ORDER:,} rows. If that column is not the order number, "
                    "name the right one with --column order=HEADER."
                )
            yield order


def _amount_beyond_limit(record: Record) -> str | None:
    for name in ("cost", "downtime_hours", "waiting_hours"):
        amount = getattr(record, name)
        if amount and not (math.isfinite(amount) and abs(amount) < LARGEST_AMOUNT):
            return f"{name} is {amount}, and the limit is {LARGEST_AMOUNT:,}"
    return None


@contextmanager
def open_spool() -> Iterator[Spool]:
    try:
        # With no name, SQLite makes a temporary file that vanishes even if the process is killed.
        with closing(sqlite3.connect("")) as db:
            yield Spool(db)
    except sqlite3.OperationalError as error:
        raise StoreError(
            f"the upload could not be sorted in the temporary folder: {error}. "
            "Free some space there, or set TMPDIR to another folder."
        ) from error


def rejection_of(record: Record, cause: str) -> Rejection:
    cells = tuple(record.columns.values()) or (record.text,)
    return Rejection(line=record.line, cause=cause, cells=cells)
