"""A block's bytes: a checksum, then its tables, each as a length and a Parquet file.

Values are in the units of `rows.py`. A change to the columns is a new format of both stores.
"""

import struct
import zlib
from collections.abc import Mapping, Sequence
from io import BytesIO

import polars as pl

from kg_builder.store.rows import RecordRow
from schemas.errors import StoreError

_TIMES = "time", "started", "finished"
_RECORD_LABELS = "asset", "asset_name", "asset_type", "location", "work_class", "status"
_PART_LABELS = "component", "position", "fault"
_MENTION_LABELS = "concept", "text", "basis"
LABELS = *_RECORD_LABELS, *_PART_LABELS, *_MENTION_LABELS
"""The columns of text that repeats."""
CAUSES = "cause_component", "cause_fault"
"""Two lists of one length: a part's nth cause is the nth of each."""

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
        *((name, pl.List(pl.String)) for name in ("within", "actions", *CAUSES)),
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
"""Records by number, their parts and their mentions, each in the order of the RecordRow."""


def stamp(block_id: int, content: bytes) -> int:
    return block_id << 32 | int.from_bytes(content[: _NUMBER.size], "little")


def edited(content: bytes | None, removed: Sequence[int], added: Mapping[int, RecordRow]) -> bytes:
    tables = _tables_of(added)
    if content:
        stored = [pl.read_parquet(file) for file in files_in(content)]
        if removed:
            stored = [table.filter(~pl.col("number").is_in(removed)) for table in stored]
        tables = [pl.concat(pair) for pair in zip(stored, tables, strict=True)]
    if tables[0].is_empty():
        return b""
    body = b"".join(_NUMBER.pack(len(file)) + file for file in map(_parquet, tables))
    return _NUMBER.pack(zlib.crc32(body)) + body


def no_files() -> Files:
    return list(map(_parquet, _tables_of({})))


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


def _tables_of(rows: Mapping[int, RecordRow]) -> list[pl.DataFrame]:
    records, parts = [], []
    for number, row in rows.items():
        amounts = len(row.failures), row.cost, row.downtime, row.waiting
        labels = row.asset, row.asset_name, row.asset_type, row.location, row.work_class, row.status
        times = row.time, row.started, row.finished
        records.append((number, *amounts, row.id, *labels, *times, row.breakdown))
        for part in row.parts:
            causes = [row.failures[index] for index in part.caused_by]
            own = part.cost, part.downtime, part.component, part.position, part.fault
            why = [cause.component for cause in causes], [cause.fault for cause in causes]
            parts.append((number, *own, list(part.within), list(part.actions), *why, part.replaced))
    mentions = [(number, *mention) for number, row in rows.items() for mention in row.mentions]
    dated = pl.col(_TIMES).str.to_datetime("%Y-%m-%dT%H:%M:%S", time_unit="us")
    return [
        pl.DataFrame(records, _RECORDS, orient="row").with_columns(dated),
        pl.DataFrame(parts, _PARTS, orient="row"),
        pl.DataFrame(mentions, _MENTIONS, orient="row"),
    ]
