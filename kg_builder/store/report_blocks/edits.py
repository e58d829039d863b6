"""Which blocks a commit changes. A store numbers its records, each above all that it holds."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import polars as pl

from kg_builder.store.report_blocks.encoding import (
    MakeTables,
    content_of,
    files_in,
    stamp,
    tables_of,
)
from kg_builder.store.rows import RecordRow

BLOCK_RECORDS = 4096
"""A record's block is its number divided by this. A change to it is a new format."""


class EncodedBlock(NamedTuple):
    id: int
    stamp: int
    """Tells this content from that of any other block, and from this one's earlier contents."""
    content: bytes
    """Empty if the block has no records left, and is to be removed."""


class BlockEdit:
    """A commit's change to the blocks. New rows are encoded before the store is locked."""

    def __init__(self, rows: Sequence[RecordRow], make_tables: MakeTables = tables_of) -> None:
        self._tables = make_tables(rows)

    def blocks(
        self, read: Callable[[int], bytes | None], removed: Sequence[int], numbers: Sequence[int]
    ) -> Iterator[EncodedBlock]:
        """Give the changed blocks.

        `read` gives a stored block, and `numbers` are the new rows', ascending.
        """
        number = pl.col("number")
        given = pl.Series("number", numbers, pl.Int64)
        added = [table.with_columns(given.gather(table["number"])) for table in self._tables]
        touched = {each // BLOCK_RECORDS for each in (*removed, *numbers)}
        for block_id in sorted(touched):
            tables = [table.filter(number // BLOCK_RECORDS == block_id) for table in added]
            if content := read(block_id):
                stored = [pl.read_parquet(file) for file in files_in(content)]
                if removed:
                    stored = [table.filter(~number.is_in(removed)) for table in stored]
                tables = [pl.concat(pair) for pair in zip(stored, tables, strict=True)]
            content = content_of(tables) if len(tables[0]) else b""
            yield EncodedBlock(block_id, stamp(block_id, content), content)
