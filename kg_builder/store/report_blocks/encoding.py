"""A block's bytes: a checksum, then its tables, each as a length and a Parquet file.

Values are in the units of `rows.py`. A change to the columns is a new format of both stores.
"""

import struct
import zlib
from collections.abc import Callable, Sequence
from io import BytesIO

import polars as pl
from pydantic_core import to_json

from kg_builder.store.rows import PartRow, RecordRow
from kg_builder_schemas.errors import StoreError

_TIMES = "time", "started", "finished"
_RECORD_LABELS = "asset", "asset_name", "asset_type", "location", "work_class", "status", "model"
_PART_LABELS = "component", "position", "fault", "role", "parameter"
_MENTION_LABELS = "concept", "text", "basis"
LABELS = *_RECORD_LABELS, *_PART_LABELS, *_MENTION_LABELS
"""The columns of text that repeats."""
CAUSES = "cause_component", "cause_parameter", "cause_fault"
"""Lists of one length: a part's nth cause is the nth of each."""
EFFECTS = "effect_component", "effect_parameter", "effect_fault"
"""The same for the failures that it caused."""

_RECORDS = pl.Schema(
    [
        *((name, pl.Int64) for name in ("number", "failures", "cost", "downtime", "waiting")),
        *((name, pl.String) for name in ("id", *_RECORD_LABELS, *_TIMES)),
        ("breakdown", pl.Boolean),
    ]
)
_PARTS = pl.Schema(
    [
        *((name, pl.Int64) for name in ("number", "cost", "downtime")),
        *((name, pl.String) for name in _PART_LABELS),
        *((name, pl.List(pl.String)) for name in ("within", "actions", "fixes", *CAUSES, *EFFECTS)),
        ("replaced", pl.Boolean),
    ]
)
_MENTIONS = pl.Schema(
    [
        ("number", pl.Int64),
        *((name, pl.String) for name in _MENTION_LABELS),
        ("confidence", pl.Float64),
    ]
)
_NUMBER = struct.Struct("<I")

Files = list[bytes]
MakeTables = Callable[[Sequence[RecordRow]], list[pl.DataFrame]]
"""In each table, the column `number` gives the place of a record among the rows."""


def stamp(block_id: int, content: bytes) -> int:
    return block_id << 32 | int.from_bytes(content[: _NUMBER.size], "little")


def content_of(tables: Sequence[pl.DataFrame]) -> bytes:
    body = b"".join(_NUMBER.pack(len(file)) + file for file in map(_parquet, tables))
    return _NUMBER.pack(zlib.crc32(body)) + body


def files_in(content: bytes) -> Files:
    if content[: _NUMBER.size] != _NUMBER.pack(zlib.crc32(memoryview(content)[_NUMBER.size :])):
        raise StoreError("A stored block of records is damaged. Restore the store from a backup.")
    files, end = [], _NUMBER.size
    while end < len(content):
        start = end + _NUMBER.size
        end = start + _NUMBER.unpack_from(content, end)[0]
        files.append(content[start:end])
    return files


def _parquet(frame: pl.DataFrame) -> bytes:
    file = BytesIO()
    frame.rechunk().write_parquet(file, compression="lz4", statistics=False)
    return file.getvalue()


def tables_of(rows: Sequence[RecordRow]) -> list[pl.DataFrame]:
    """Return the tables for reports: records, parts and mentions, each in the rows' order."""
    records, parts, names = [], [], _PARTS.names()
    for number, row in enumerate(rows):
        amounts = row.main_findings, row.cost, row.downtime, row.waiting
        labels = row.asset, row.asset_name, row.asset_type, row.location, row.work_class, row.status
        times = row.time, row.started, row.finished
        records.append((number, *amounts, row.id, *labels, row.model, *times, row.breakdown))
        for part, effects in zip(row.parts, _effects(row), strict=True):
            causes = [row.failures[index] for index in part.caused_by]
            own = part.component, part.position, part.fault, part.role, part.parameter
            lists = part.within, part.actions, part.fixes, *_named(causes), *_named(effects)
            values = number, part.cost, part.downtime, *own, *lists, part.replaced
            parts.append(dict(zip(names, values, strict=True)))
    mentions = [(number, *mention) for number, row in enumerate(rows) for mention in row.mentions]
    dated = pl.col(_TIMES).str.to_datetime("%Y-%m-%dT%H:%M:%S", time_unit="us")
    return [
        pl.DataFrame(records, _RECORDS, orient="row").with_columns(dated),
        # Polars reads lists from JSON twice as fast as from Python.
        pl.read_json(to_json(parts), schema=_PARTS),
        pl.DataFrame(mentions, _MENTIONS, orient="row"),
    ]


def _effects(row: RecordRow) -> list[list[PartRow]]:
    """Return, for each part, the failures that it caused."""
    effects: list[list[PartRow]] = [[] for _ in row.parts]
    for failure in row.failures:
        for index in failure.caused_by:
            effects[index].append(failure)
    return effects


def _named(failures: Sequence[PartRow]) -> tuple[list[str | None], ...]:
    return (
        [failure.component for failure in failures],
        [failure.parameter for failure in failures],
        [failure.fault for failure in failures],
    )
