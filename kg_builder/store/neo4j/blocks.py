"""Keeping the report blocks, and the record numbers that they go by.

Commits that run side by side add their records to different blocks. A commit encodes its blocks
before it takes any lock, and goes through only if they are still as it read them.
"""

from collections.abc import Sequence

from kg_builder.store.neo4j.database import BY_KEY, Neo4jDatabase, in_turn, lock
from kg_builder.store.neo4j.nodes import Properties
from kg_builder.store.report_blocks import edits
from kg_builder.store.report_blocks.encoding import stamp

# Adding to a block writes all of it again, so a commit joins one only while it is small.
_SMALL_PART = 4

# No number in a block is above its ceiling. A claim only keeps other commits away, and lapses.
CLAIM = f"""{BY_KEY} {in_turn("blocks")}
    WITH COLLECT {{
        MATCH (b:_Block)
        WHERE b.ceiling + $count < b.id * $size + $size / {_SMALL_PART}
            AND (b.claimed IS NULL OR b.claimed < datetime() - duration('PT1M'))
        RETURN b.id LIMIT 1
    }} + COLLECT {{ MATCH (b:_Block) RETURN coalesce(max(b.id), -1) + 1 }} AS ids
    MERGE (b:_Block {{id: ids[0]}})
    ON CREATE SET b.ceiling = b.id * $size - 1, b.format = 3
    SET b.claimed = datetime()
    RETURN b.ceiling
"""
_RELEASE = """
    UNWIND $ids AS id MATCH (b:_Block {id: id}) REMOVE b.claimed
    WITH b WHERE b.stamp IS NULL DELETE b
"""
_READ = f"{BY_KEY} UNWIND $ids AS id MATCH (b:_Block {{id: id}}) RETURN id, b.content"

_EACH = "UNWIND $given.blocks AS block MATCH (b:_Block {id: block.id})"
LOCK = f"{_EACH} {lock('b')}"
ARE_AS_READ = f"""size($given.blocks) = COUNT {{
    {_EACH} WHERE coalesce(b.stamp, -1) = block.stamp AND b.ceiling < coalesce(block.first, Inf)
}}"""
PUT = f"{_EACH} SET b += block.node WITH b, block WHERE block.node.content IS NULL DELETE b"


def claim_numbers(db: Neo4jDatabase, count: int) -> list[int]:
    """Return ascending numbers for new records, in blocks that no other commit is adding to."""
    numbers: list[int] = []
    while wanted := min(count - len(numbers), edits.BLOCK_RECORDS):
        (ceiling,) = db.column(CLAIM, count=wanted, size=edits.BLOCK_RECORDS)
        # Another commit may have emptied and deleted the block while the claim waited for it.
        if ceiling is not None:
            numbers += range(ceiling + 1, ceiling + 1 + wanted)
    return sorted(numbers)


def release_numbers(db: Neo4jDatabase, numbers: Sequence[int]) -> None:
    if numbers:
        db.run(_RELEASE, ids=sorted(_by_block(numbers)))


def edited_blocks(
    db: Neo4jDatabase, edit: edits.BlockEdit, removed: Sequence[int], numbers: Sequence[int]
) -> list[Properties]:
    """Return `$given.blocks`, sorted by id: what each was when it was read, and what it becomes."""
    added = _by_block(numbers)
    ids = sorted(added | _by_block(removed))
    read: dict[int, bytes | None] = dict(map(tuple, db.run(_READ, ids=ids))) if ids else {}
    blocks = []
    for block in edit.blocks(read.get, removed, numbers):
        before, own = read.get(block.id), added.get(block.id)
        node: Properties = {"stamp": block.stamp, "content": block.content or None}
        blocks.append(
            {
                "id": block.id,
                "stamp": stamp(block.id, before) if before else -1,
                "first": own and own[0],
                "node": node | {"ceiling": own[-1], "claimed": None} if own else node,
            }
        )
    return blocks


def _by_block(numbers: Sequence[int]) -> dict[int, list[int]]:
    blocks: dict[int, list[int]] = {}
    for number in numbers:
        blocks.setdefault(number // edits.BLOCK_RECORDS, []).append(number)
    return blocks
