"""Making the blocks of a store that an earlier release wrote."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from neo4j import ManagedTransaction

from kg_builder.store.neo4j.blocks import BlocksChange
from kg_builder.store.neo4j.database import Neo4jDatabase
from kg_builder.store.owed_relinking import MARK
from kg_builder.store.packing import unpack
from kg_builder.store.report_blocks.edits import BLOCK_RECORDS
from kg_builder.store.rows import RecordRow, record_rows

_LAST_NUMBER = "MATCH (b:_Block) RETURN coalesce(max(b.ceiling), 0)"
_PUT = "UNWIND $blocks AS block MERGE (b:_Block {id: block.id}) SET b += block.node, b.format = 3"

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
_EMPTY_OLDER = "MATCH (b:_Block {id: $id}) WHERE b.format IS NULL REMOVE b.content RETURN b.id"
# The findings of an older store are all main until its records are linked again.
_GIVE_ROLES = """
    UNWIND $ids AS id MATCH (r:Record {id: id})
    FOREACH (f IN [(r)-[:REPORTS]->(f) | f] | SET f.role = 'main')
    RETURN r._number, r._body ORDER BY r._number
"""
# Older formats counted the failures of cancelled orders, and kept on a record what searches read.
_RENEW = """
    UNWIND $records AS record MATCH (r:Record {id: record.id})
    REMOVE r._breakdown, r._time, r._location, r._text, r._full_text, r._concepts, r._negated,
        r._tokens
    WITH r, record WHERE record.uncounted SET r._failures = 0
"""
_FINISH = """
    MATCH (store:_Store) WHERE store.unnumbered OR store.older_blocks
    REMOVE store.unnumbered, store.older_blocks
    MERGE (owed:_Document {name: $name}) ON CREATE SET owed.content = $empty
"""


def upgrade_blocks(db: Neo4jDatabase) -> None:
    """Make a migrated store's blocks: those of format 2 again, and then those that it lacks.

    Each block commits alone, and several programs may share the work.
    """
    by_block = defaultdict(list)
    for number, record_id in db.column(_NUMBERED)[0]:
        by_block[number // BLOCK_RECORDS].append(record_id)
    for block_id, members in sorted(by_block.items()):
        db.locked(partial(_remake, block_id=block_id, ids=members))
    (ids,) = db.column(_UNNUMBERED)
    for start in range(0, len(ids), BLOCK_RECORDS):
        db.locked(partial(_number, ids=ids[start : start + BLOCK_RECORDS]))
    db.locked(lambda tx: tx.run(_FINISH, name=MARK, empty=b"").consume())


def _remake(tx: ManagedTransaction, block_id: int, ids: Sequence[str]) -> None:
    if not tx.run(_EMPTY_OLDER, id=block_id).value():
        return
    numbers, bodies = zip(*tx.run(_GIVE_ROLES, ids=ids).values(), strict=True)
    rows = record_rows([unpack(body) for body in bodies])
    _put(tx, rows, numbers)


def _number(tx: ManagedTransaction, ids: Sequence[str]) -> None:
    bodies = tx.run(_STILL_UNNUMBERED, ids=ids).value()
    rows = record_rows([unpack(body) for body in bodies])
    (last,) = tx.run(_LAST_NUMBER).value()
    numbers = range(last + 1, last + 1 + len(rows))
    tx.run(_NUMBER, records=[(n, row.id) for n, row in zip(numbers, rows, strict=True)]).consume()
    _put(tx, rows, numbers)


def _put(tx: ManagedTransaction, rows: Sequence[RecordRow], numbers: Sequence[int]) -> None:
    def run(cypher: str, **values: object) -> list[list[object]]:
        return tx.run(cypher, values).values()

    run(_RENEW, records=[{"id": row.id, "uncounted": not row.main_findings} for row in rows])
    run(_PUT, blocks=BlocksChange(rows).blocks(run, (), numbers))
