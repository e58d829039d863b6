"""A block's bytes: a checksum, the first file's length, and Parquet files of records and parts.

Values are in the units of `rows.py`. A change to the columns is a new format of both stores.
"""

import struct
import zlib
from collections.abc import Mapping, Sequence
from io import BytesIO

import polars as pl

from kg_builder.store.rows import RecordRow
from schemas.errors import StoreError

TIMES = "time", "started", "finished"
RECORD_LABELS = "asset", "asset_name", "asset_type", "location", "work_class", "status"
PART_LABELS = "component", "position", "fault"
CAUSES = "cause_component", "cause_fault"
"""Two lists of one length: a part's nth cause is the nth of each."""

_RECORDS = pl.Schema(
    [
        *((name, pl.Int64) for name in ("number", "failures", "cost", "downtime", "waiting")),
        *((name, pl.String) for name in ("id", *RECORD_LABELS, *TIMES)),
        ("breakdown", pl.Boolean),
    ]
)
_PARTS = pl.Schema(
    [
        *((name, pl.Int64) for name in ("number", "cost", "downtime")),
        *((name, pl.String) for name in PART_LABELS),
        *((name, pl.List(pl.String)) for name in ("within", "actions", *CAUSES)),
        ("replaced", pl.Boolean),
    ]
)
_NUMBER = struct.Struct("<I")

Frames = tuple[pl.DataFrame, pl.DataFrame]
"""Records by number, and their parts in the order of `RecordRow.parts`."""


def stamp(block_id: int, content: bytes) -> int:
    return block_id << 32 | int.from_bytes(content[: _NUMBER.size], "little")


def edited(content: bytes | None, removed: Sequence[int], added: Mapping[int, RecordRow]) -> bytes:
    records, parts = _frames_of(added)
    if content:
        kept = ~pl.col("number").is_in(removed)
        old_records, old_parts = decoded([content])
        records = pl.concat([old_records.filter(kept), records])
        parts = pl.concat([old_parts.filter(kept), parts])
    if records.is_empty():
        return b""
    first = _parquet(records)
    body = _NUMBER.pack(len(first)) + first + _parquet(parts)
    return _NUMBER.pack(zlib.crc32(body)) + body


def decoded(contents: Sequence[bytes]) -> Frames:
    if not contents:
        return _frames_of({})
    records, parts = zip(*map(_files, contents), strict=True)
    return pl.read_parquet(list(records)), pl.read_parquet(list(parts))


def _files(content: bytes) -> tuple[bytes, bytes]:
    body = memoryview(content)[_NUMBER.size :]
    if content[: _NUMBER.size] != _NUMBER.pack(zlib.crc32(body)) or not body:
        raise StoreError("A stored block of records is damaged. Restore the store from a backup.")
    end = _NUMBER.size + _NUMBER.unpack_from(body)[0]
    return bytes(body[_NUMBER.size : end]), bytes(body[end:])


def _parquet(frame: pl.DataFrame) -> bytes:
    file = BytesIO()
    frame.rechunk().write_parquet(file, compression="lz4", statistics=False)
    return file.getvalue()


def _frames_of(rows: Mapping[int, RecordRow]) -> Frames:
    records, parts = [], []
    for number, row in rows.items():
        amounts = len(row.failures), row.cost, row.downtime, row.waiting
        labels = row.asset, row.asset_name, row.asset_type, row.location, row.work_class, row.status
        times = row.time, row.started, row.finished
        records.append((number, *amounts, row.id, *labels, *times, bool(row.event)))
        for part in row.parts:
            causes = [row.failures[index] for index in part.caused_by]
            own = part.cost, part.downtime, part.component, part.position, part.fault
            why = [cause.component for cause in causes], [cause.fault for cause in causes]
            parts.append((number, *own, list(part.within), list(part.actions), *why, part.replaced))
    dated = pl.col(TIMES).str.to_datetime("%Y-%m-%dT%H:%M:%S", time_unit="us")
    return (
        pl.DataFrame(records, _RECORDS, orient="row").with_columns(dated),
        pl.DataFrame(parts, _PARTS, orient="row"),
    )
