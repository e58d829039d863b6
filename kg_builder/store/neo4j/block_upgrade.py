"""Making the report blocks of a store that an earlier release wrote."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from neo4j import ManagedTransaction

from kg_builder.store.neo4j import search_tokens
from kg_builder.store.neo4j.nodes import cells
from kg_builder.store.owed_relinking import MARK
from kg_builder.store.packing import unpack
from kg_builder.store.report_blocks.edits import BLOCK_RECORDS, BlockEdit
from kg_builder.store.rows import RecordRow, record_rows

_LAST_NUMBER = "MATCH (b:_Block) RETURN coalesce(max(b.ceiling), 0)"
_PUT = """
    MERGE (b:_Block {id: $id})
    SET b.stamp = $stamp, b.content = $content, b.format = 3,
        b.ceiling = coalesce($ceiling, b.ceiling)
"""
_CONTENT = "MATCH (b:_Block {id: $id}) RETURN b.content"

_UNNUMBERED = "MATCH (r:Record) WHERE r._number IS NULL RETURN collect(r.id)"
_STILL_UNNUMBERED = """
    UNWIND $ids AS id MATCH (r:Record {id: id}) WHERE r._number IS NULL RETURN r._body
"""
# With the number, a record of format 1 gives up what the blocks now hold.
_NUMBER = """
    UNWIND $records AS record
    MATCH (r:Record {id: record[1]})
    SET r._number = record[0]
    REMOVE r._event, r._cost, r._downtime
    FOREACH (f IN [(r)-[:REPORTS]->(f) | f] |
        SET f.role = 'main' REMOVE f._event, f._cost, f._downtime)
    FOREACH (renewal IN [(r)-[:_RENEWS]->(p) | p] | DETACH DELETE renewal)
"""

_NUMBERED = "MATCH (r:Record) WHERE r._number IS NOT NULL RETURN collect([r._number, r.id])"
_IS_OLDER = "MATCH (b:_Block {id: $id}) WHERE b.format IS NULL RETURN b.id"
# The findings of an older store are all main until its records are linked again.
_GIVE_ROLES = """
    UNWIND $ids AS id MATCH (r:Record {id: id})
    FOREACH (f IN [(r)-[:REPORTS]->(f) | f] | SET f.role = 'main')
    RETURN r._number, r._body ORDER BY r._number
"""
# Older formats counted the failures of cancelled orders, and made their search tokens otherwise.
_RENEW = """
    UNWIND $records AS record MATCH (r:Record {id: record.id}) SET r._tokens = record.tokens
    REMOVE r._breakdown
    WITH r, record WHERE record.uncounted SET r._failures = 0
"""
_FINISH = """
    MATCH (store:_Store) WHERE store.unnumbered OR store.older_blocks
    REMOVE store.unnumbered, store.older_blocks
    MERGE (owed:_Document {name: $name}) ON CREATE SET owed.content = $empty
"""

Run = Callable[[str], list[list[Any]]]
Locked = Callable[[Callable[[ManagedTransaction], object]], object]


def upgrade_blocks(run: Run, locked: Locked) -> None:
    """Make a migrated store's blocks: those of format 2 again, and then those that it lacks.

    Each block commits alone, and several programs may share the work.
    """
    by_block = defaultdict(list)
    for number, record_id in run(_NUMBERED)[0][0]:
        by_block[number // BLOCK_RECORDS].append(record_id)
    for block_id, members in sorted(by_block.items()):
        locked(partial(_remake, block_id=block_id, ids=members))
    ((ids,),) = run(_UNNUMBERED)
    for start in range(0, len(ids), BLOCK_RECORDS):
        locked(partial(_number, ids=ids[start : start + BLOCK_RECORDS]))
    locked(lambda tx: tx.run(_FINISH, name=MARK, empty=b"").consume())


def _remake(tx: ManagedTransaction, block_id: int, ids: Sequence[str]) -> None:
    if not tx.run(_IS_OLDER, id=block_id).value():
        return
    numbers, bodies = zip(*tx.run(_GIVE_ROLES, ids=ids).values(), strict=True)
    rows = record_rows([unpack(body) for body in bodies])
    _renew(tx, rows)
    for block in BlockEdit(rows).blocks(lambda _: None, (), numbers):
        tx.run(_PUT, block._asdict(), ceiling=None).consume()


def _number(tx: ManagedTransaction, ids: Sequence[str]) -> None:
    bodies = tx.run(_STILL_UNNUMBERED, ids=ids).value()
    rows = record_rows([unpack(body) for body in bodies])
    (last,) = tx.run(_LAST_NUMBER).value()
    numbers = range(last + 1, last + 1 + len(rows))
    tx.run(_NUMBER, records=[(n, row.id) for n, row in zip(numbers, rows, strict=True)]).consume()
    _renew(tx, rows)

    def read(block_id: int) -> bytes | None:
        return next(iter(tx.run(_CONTENT, id=block_id).value()), None)

    for block in BlockEdit(rows).blocks(read, (), numbers):
        tx.run(_PUT, block._asdict(), ceiling=numbers[-1]).consume()


def _renew(tx: ManagedTransaction, rows: Sequence[RecordRow]) -> None:
    records = [
        {
            "id": row.id,
            "tokens": search_tokens.listed(row, cells(row.annotated.record.columns)),
            "uncounted": not row.main_findings,
        }
        for row in rows
    ]
    tx.run(_RENEW, records=records).consume()
