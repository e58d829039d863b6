"""Which blocks a commit changes. A store numbers its records, each above all that it holds."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from kg_builder.store.rows import RecordRow

BLOCK_RECORDS = 4096
"""A record's block is its number divided by this. A change to it is a new format."""


class Block(NamedTuple):
    id: int
    stamp: int
    """Tells this content from that of any other block, and from this one's earlier contents."""
    content: bytes
    """Empty if the block has no records left, and is to be removed."""


def edited_blocks(
    read: Callable[[int], bytes | None], removed: Iterable[int], added: Mapping[int, RecordRow]
) -> Iterator[Block]:
    """`read` gives a block's content as stored. `added` is by number, ascending."""
    edits: dict[int, tuple[list[int], dict[int, RecordRow]]] = defaultdict(lambda: ([], {}))
    for number in removed:
        edits[number // BLOCK_RECORDS][0].append(number)
    for number, row in added.items():
        edits[number // BLOCK_RECORDS][1][number] = row
    for block_id, (gone, new) in edits.items():
        from kg_builder.store.facts.blocks import edited, stamp

        content = edited(read(block_id), gone, new)
        yield Block(block_id, stamp(block_id, content), content)
