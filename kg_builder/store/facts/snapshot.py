"""All of a store's blocks at one moment, in memory."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import polars as pl

from kg_builder.store.facts.blocks import PART_LABELS, RECORD_LABELS, decoded, stamp
from kg_builder.store.facts.edits import BLOCK_RECORDS

Contents = Mapping[int, bytes | None]
"""Every block by id, with None for one whose stamp the reader has named as known."""


class Snapshot:
    def __init__(self, contents: Contents, earlier: "Snapshot | None") -> None:
        self.stamps = stamps_of(contents, earlier)
        self.memory: dict[str, Any] = {}
        records, parts = decoded([new for _, new in sorted(contents.items()) if new is not None])
        records = records.with_columns(pl.col(RECORD_LABELS).cast(pl.Categorical))
        parts = parts.with_columns(pl.col(PART_LABELS).cast(pl.Categorical))
        if earlier and (same := [key for key, new in contents.items() if new is None]):
            kept = (pl.col("number") // BLOCK_RECORDS).is_in(same)
            records = _in_order(earlier.records.filter(kept), records)
            parts = _in_order(earlier.parts.filter(kept), parts)
        self.records: pl.DataFrame = records.rechunk()
        self.parts: pl.DataFrame = parts.rechunk()

    @cached_property
    def owners(self) -> pl.Series:
        """For each part, the row of its record."""
        return self.records["number"].search_sorted(self.parts["number"])


def stamps_of(contents: Contents, earlier: Snapshot | None) -> dict[int, int]:
    known = earlier.stamps if earlier else {}
    return {
        key: known[key] if new is None else stamp(key, new)
        for key, new in contents.items()
        if new is not None or key in known
    }


def _in_order(kept: pl.DataFrame, new: pl.DataFrame) -> pl.DataFrame:
    both = pl.concat([kept, new])
    return both if both["number"].is_sorted() else both.sort("number", maintain_order=True)
