"""One commit: what is prepared with no lock, and the single statement that writes it all.

The statement locks only its own chunk, orders and blocks, each kind in sorted order. It checks that
all is still as it was when the commit was prepared, and otherwise writes nothing.
"""

from collections.abc import Sequence

from kg_builder.store.neo4j import blocks, shared_nodes, writing
from kg_builder.store.neo4j.database import BY_KEY, Neo4jDatabase, lock
from kg_builder.store.neo4j.jobs import job_number
from kg_builder.store.neo4j.nodes import Properties
from kg_builder.store.neo4j.staged_uploads import rejection_nodes
from kg_builder.store.protocol import ChunkResult, OrderChange
from kg_builder_schemas.errors import StoreUnavailableError

_ATTEMPTS = 100

_THE_CHUNK = """
    UNWIND $given.chunks AS chunk
    MATCH (j:_Job {id: chunk.job}) MATCH (c:_Chunk {upload: j.upload, index: chunk.index})
"""
_KNOWN = "UNWIND $given.known AS known MATCH (o:_Order {key: known.key})"
_CHUNK_WAITS = f"""
    size($given.chunks) = COUNT {{ {_THE_CHUNK} WHERE j.stopped IS NULL AND c.counts IS NULL }}
"""
_KNOWN_ARE_AS_READ = f"size($given.known) = COUNT {{ {_KNOWN} WHERE o.ledger = known.ledger }}"
# If another commit takes a key after this, the constraint refuses ours, and it is run again.
_UNKNOWN_ARE_FREE = f"size({writing.stored_among('$given.unknown')}) = 0"
_REPLACED_NUMBERS = f"COLLECT {{ {writing.REPLACED} RETURN r._number AS number ORDER BY number }}"
_LOOK = f"""{BY_KEY}
    RETURN {_CHUNK_WAITS} AND {_KNOWN_ARE_AS_READ} AND {_UNKNOWN_ARE_FREE}, {_REPLACED_NUMBERS}
"""

_MARK_CHUNK = f"""{_THE_CHUNK}
    SET c:_Committed, c.counts = chunk.counts
    FOREACH (rejection IN chunk.rejections |
        CREATE (n:_Rejection) SET n = rejection, n.upload = j.upload)
"""
_UPDATE_ORDERS = f"""
    UNWIND $given.updated AS order
    MATCH (o:_Order {{key: order.key}}) SET o += order
    WITH o, order WHERE order.records IS NULL
    {writing.RECORDS_OF_ORDER} SET r._jobs = order.jobs
"""
_ADD_ORDERS = """
    UNWIND $given.added AS row
    CREATE (o:_Order) SET o.key = row[0], o.ledger = row[1], o.jobs = row[2], o.records = row[3]
"""
_HOLD_KNOWN = f"""
    CALL () {{ {_KNOWN} {lock("o")} }}
    WITH 1 AS one WHERE {_KNOWN_ARE_AS_READ} AND $given.replaced_numbers = {_REPLACED_NUMBERS}
"""
_CHANGE_KNOWN = f"""
    CALL () {{ {writing.DELETE} }}
    CALL () {{ UNWIND $given.removed AS key MATCH (o:_Order {{key: key}}) DELETE o }}
    CALL () {{ {_UPDATE_ORDERS} }}
"""


class _Given(Properties):
    """All of a commit's values. In one map, their sizes do not make Neo4j plan it anew."""

    def __repr__(self) -> str:
        # The driver makes this text for its debug log, even when that is off.
        return "{...}"


def commit(db: Neo4jDatabase, changes: Sequence[OrderChange], result: ChunkResult | None) -> bool:
    changes = sorted(changes, key=lambda change: change.key)
    expected = _expected(changes, result)
    rows = [(row, c.jobs) for c in changes if c.ledger is not None for row in c.rows or ()]
    to_blocks = blocks.BlocksChange([row for row, _ in rows])
    given = _Given(expected | _orders(changes) | writing.graph_of(rows))
    statement = _statement(with_known=bool(expected["known"]))

    for _ in range(_ATTEMPTS):
        ((is_current, replaced),) = db.run(_LOOK, given=_Given(expected))
        if not is_current:
            return False
        shared_nodes.make_missing(db, given["assets"], given["concepts"])
        numbers = blocks.claim_numbers(db, len(rows))
        edited = to_blocks.blocks(db.run, replaced, numbers)
        given.update(numbers=numbers, replaced_numbers=replaced, blocks=edited)
        if db.run(statement, given=given):
            return True
        blocks.release_numbers(db, numbers)
        db.met.clear()
    raise StoreUnavailableError("other programs keep changing the same records. Try again.")


def plan(db: Neo4jDatabase) -> None:
    """Have Neo4j plan the statements that add new orders."""
    for cypher in _LOOK, shared_nodes.MAKE, _statement(with_known=False):
        db.plan(cypher, given={})
    db.plan(blocks.CLAIM, count=0, size=0)


def _statement(*, with_known: bool) -> str:
    """Most commits only add orders. Without the other steps, theirs is much quicker to plan."""
    return f"""{BY_KEY}
        CALL () {{ {_THE_CHUNK} {lock("c")} }}
        {_HOLD_KNOWN if with_known else ""}
        WITH 1 AS one WHERE {_CHUNK_WAITS} AND {_UNKNOWN_ARE_FREE}
        CALL () {{ {blocks.LOCK} }}
        WITH {shared_nodes.FOUND}
        WHERE {blocks.ARE_AS_READ} AND {shared_nodes.ARE_ALL_FOUND}
        {_CHANGE_KNOWN if with_known else ""}
        CALL () {{ {blocks.PUT} }}
        CALL () {{ {_MARK_CHUNK} }}
        CALL () {{ {_ADD_ORDERS} }}
        CALL (assets, concepts) {{ {writing.CREATE} }}
        RETURN 1
    """


def _expected(changes: Sequence[OrderChange], result: ChunkResult | None) -> Properties:
    known = [change for change in changes if change.expected is not None]
    return {
        "chunks": [_chunk(result)] if result else [],
        "known": [{"key": change.key, "ledger": change.expected} for change in known],
        "unknown": [change.key for change in changes if change.expected is None],
        "replaced": [c.key for c in known if c.rows is not None or c.ledger is None],
    }


def _chunk(result: ChunkResult) -> Properties:
    return {
        "job": job_number(result.job),
        "index": result.chunk,
        "counts": result.counts.model_dump_json(),
        "rejections": rejection_nodes(result.rejections),
    }


def _orders(changes: Sequence[OrderChange]) -> Properties:
    added, updated, removed = [], [], []
    for key, expected, ledger, jobs, rows in changes:
        ids = [row.id for row in rows or ()]
        if ledger is None:
            if expected is not None:
                removed.append(key)
        elif expected is None:
            added.append([key, ledger, list(jobs), None if ids == [key] else ids])
        else:
            order = {"key": key, "ledger": ledger, "jobs": list(jobs)}
            updated.append(order if rows is None else order | {"records": ids})
    return {"added": added, "updated": updated, "removed": removed}
