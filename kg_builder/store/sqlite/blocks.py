"""Keeping the blocks of `kg_builder.store.facts`."""

import logging
from collections.abc import Iterable, Mapping
from sqlite3 import Connection

from kg_builder.store.facts.edits import BLOCK_RECORDS, edited_blocks
from kg_builder.store.packing import unpack
from kg_builder.store.rows import RecordRow, record_row

_log = logging.getLogger(__name__)


def edit_blocks(db: Connection, removed: Iterable[int], added: Mapping[int, RecordRow]) -> None:
    def read(block_id: int) -> bytes | None:
        row = db.execute("SELECT content FROM blocks WHERE id = ?", (block_id,)).fetchone()
        return row[0] if row else None

    for block in edited_blocks(read, removed, added):
        if block.content:
            db.execute("REPLACE INTO blocks VALUES (?, ?, ?)", block)
        else:
            db.execute("DELETE FROM blocks WHERE id = ?", (block.id,))


def make_blocks_if_none(db: Connection) -> None:
    if db.execute("SELECT 1 FROM blocks").fetchone():
        return
    (count,) = db.execute("SELECT count(*) FROM records").fetchone()
    if count > BLOCK_RECORDS:
        _log.warning("upgrading the store: reading its %d records once", count)
    bodies = db.execute("SELECT record, body FROM bodies ORDER BY record")
    while batch := bodies.fetchmany(BLOCK_RECORDS):
        edit_blocks(db, (), {number: record_row(unpack(body)) for number, body in batch})
