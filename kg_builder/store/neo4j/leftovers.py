"""Taking records that are gone out of the blocks' search tables.

A commit that removes records leaves them there, and marks the block. They change no answer, since
the tables for reports no longer list their numbers. Records that are scattered over a large store
would otherwise have one transaction write all of its text again.
"""

import polars as pl

from kg_builder.store.neo4j.database import BY_KEY, Neo4jDatabase, lock
from kg_builder.store.report_blocks.encoding import content_of, files_in, stamp

_MARKED = f"{BY_KEY} MATCH (b:_Block) WHERE b.leftovers RETURN b.id"
_THE_BLOCK = "MATCH (b:_Block {id: $id})"
_READ = f"{BY_KEY} {_THE_BLOCK} WHERE b.leftovers RETURN b.content, b.search"
_PUT = f"""{BY_KEY}
    CALL () {{ {_THE_BLOCK} {lock("b")} }}
    {_THE_BLOCK} WHERE [b.stamp, b.search_stamp] = $as_read
    SET b.search = $search, b.search_stamp = $search_stamp REMOVE b.leftovers
"""


def drop_leftovers(db: Neo4jDatabase) -> None:
    """Each block commits alone. One that a job changes meanwhile waits for that job's end."""
    for block_id in db.column(_MARKED):
        for content, before in db.run(_READ, id=block_id):
            if content and before:
                after = _only_records_of(content, before)
                as_read = [stamp(block_id, content), stamp(block_id, before)]
                search_stamp = stamp(block_id, after)
                db.run(_PUT, id=block_id, as_read=as_read, search=after, search_stamp=search_stamp)


def _only_records_of(content: bytes, search: bytes) -> bytes:
    numbers = pl.read_parquet(files_in(content)[0], columns=["number"])["number"]
    is_stored = pl.col("number").is_in(numbers.implode())
    return content_of([pl.read_parquet(file).filter(is_stored) for file in files_in(search)])
