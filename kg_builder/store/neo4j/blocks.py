"""Keeping the blocks of `kg_builder.store.facts`, and the record numbers that they go by."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from neo4j import ManagedTransaction

from kg_builder.store.facts.edits import BLOCK_RECORDS, edited_blocks
from kg_builder.store.packing import unpack
from kg_builder.store.rows import RecordRow, record_rows

# No number in a block is above its ceiling. A counter on the node that writers lock would deadlock.
_LAST_NUMBER = "MATCH (b:_Block) RETURN coalesce(max(b.ceiling), 0)"
_PUT = """
    MERGE (b:_Block {id: $id})
    SET b.stamp = $stamp, b.content = $content, b.ceiling = coalesce($ceiling, b.ceiling)
"""
_DELETE = "MATCH (b:_Block {id: $id}) DELETE b"

_UNNUMBERED = """
    MATCH (:_Store {unnumbered: true})
    RETURN COLLECT { MATCH (r:Record) WHERE r._number IS NULL RETURN r.id }
"""
_STILL_UNNUMBERED = """
    UNWIND $ids AS id MATCH (r:Record {id: id}) WHERE r._number IS NULL RETURN r._body
"""
# With the number, a record of format 1 gives up what the blocks now hold.
_NUMBER = """
    UNWIND $records AS record
    MATCH (r:Record {id: record[1]})
    SET r._number = record[0], r._breakdown = r._breakdown IS NOT NULL
    REMOVE r._event, r._cost, r._downtime
    FOREACH (f IN [(r)-[:REPORTS]->(f) | f] | REMOVE f._event, f._cost, f._downtime)
    FOREACH (renewal IN [(r)-[:_RENEWS]->(p) | p] | DETACH DELETE renewal)
"""


def numbered(tx: ManagedTransaction, rows: Sequence[RecordRow]) -> dict[int, RecordRow]:
    """Needs the store's lock."""
    (last,) = tx.run(_LAST_NUMBER).value()
    return dict(enumerate(rows, last + 1))


def edit_blocks(
    tx: ManagedTransaction, removed: Iterable[int], added: Mapping[int, RecordRow]
) -> None:
    def read(block_id: int) -> bytes | None:
        found = tx.run("MATCH (b:_Block {id: $id}) RETURN b.content", id=block_id).value()
        return found[0] if found else None

    ceiling = max(added, default=None)
    for block in edited_blocks(read, removed, added):
        tx.run(_PUT if block.content else _DELETE, block._asdict(), ceiling=ceiling).consume()


def number_older_records(
    run: Callable[[str], list[list[Any]]],
    locked: Callable[[Callable[[ManagedTransaction], None]], None],
) -> None:
    """Finishes a migration. Each batch commits alone, and several programs may share the work."""
    for (ids,) in run(_UNNUMBERED):
        for start in range(0, len(ids), BLOCK_RECORDS):
            locked(partial(_number, ids=ids[start : start + BLOCK_RECORDS]))
        run("MATCH (store:_Store) REMOVE store.unnumbered")


def _number(tx: ManagedTransaction, ids: Sequence[str]) -> None:
    bodies = tx.run(_STILL_UNNUMBERED, ids=ids).value()
    rows = numbered(tx, record_rows([unpack(body) for body in bodies]))
    tx.run(_NUMBER, records=[(number, row.id) for number, row in rows.items()]).consume()
    edit_blocks(tx, (), rows)
