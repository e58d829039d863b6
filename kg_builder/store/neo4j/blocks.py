"""Keeping the blocks, and the record numbers that they go by.

Commits that run side by side add their records to different blocks. A commit encodes its blocks
before it takes any lock, and goes through only if they are still as it read them.
"""

from collections.abc import Callable, Sequence
from typing import Any

from kg_builder.store.neo4j.database import BY_KEY, Neo4jDatabase, in_turn, lock
from kg_builder.store.neo4j.nodes import Properties
from kg_builder.store.neo4j.search_tables import search_tables
from kg_builder.store.report_blocks import edits
from kg_builder.store.report_blocks.encoding import stamp
from kg_builder.store.rows import RecordRow

Run = Callable[..., list[list[Any]]]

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
_READ = f"""{BY_KEY}
    UNWIND $ids AS id MATCH (b:_Block {{id: id}})
    RETURN id, b.content, CASE WHEN id IN $growing THEN b.search END
"""

_EACH = "UNWIND $given.blocks AS block MATCH (b:_Block {id: block.id})"
LOCK = f"{_EACH} {lock('b')}"
ARE_AS_READ = f"""size($given.blocks) = COUNT {{
    {_EACH} WHERE coalesce(b.stamp, -1) = block.stamp AND (block.first IS NULL
        OR b.ceiling < block.first AND coalesce(b.search_stamp, -1) = block.search_stamp)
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


class BlocksChange:
    """A commit's change to the blocks' tables, both for reports and for searches."""

    def __init__(self, rows: Sequence[RecordRow]) -> None:
        self._reports, self._searches = edits.BlockEdit(rows), edits.BlockEdit(rows, search_tables)

    def blocks(self, run: Run, removed: Sequence[int], numbers: Sequence[int]) -> list[Properties]:
        """Return `$given.blocks`, by id: what each was when it was read, and what it becomes."""
        growing, shrinking = _by_block(numbers), _by_block(removed)
        ids = sorted(growing | shrinking)
        read = run(_READ, ids=ids, growing=list(growing)) if ids else []
        contents = {block_id: content for block_id, content, _ in read}
        searches = {block_id: search for block_id, _, search in read}
        blocks: dict[int, Properties] = {}
        for key, new_stamp, content in self._reports.blocks(contents.get, removed, numbers):
            node: Properties = {"stamp": new_stamp, "content": content or None}
            if key in shrinking:
                node["leftovers"] = True
            blocks[key] = {"id": key, "stamp": _stamp(key, contents.get(key)), "node": node}
        for key, new_stamp, search in self._searches.blocks(searches.get, (), numbers):
            first, last = growing[key][0], growing[key][-1]
            blocks[key].update(first=first, search_stamp=_stamp(key, searches.get(key)))
            blocks[key]["node"].update(
                search=search, search_stamp=new_stamp, ceiling=last, claimed=None
            )
        return list(blocks.values())


def _stamp(block_id: int, content: bytes | None) -> int:
    return stamp(block_id, content) if content else -1


def _by_block(numbers: Sequence[int]) -> dict[int, list[int]]:
    blocks: dict[int, list[int]] = {}
    for number in numbers:
        blocks.setdefault(number // edits.BLOCK_RECORDS, []).append(number)
    return blocks
