"""All of a store's blocks at one moment, in memory."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from threading import Lock

import polars as pl

from kg_builder.store.report_blocks.encoding import (
    LABELS,
    Files,
    MakeTables,
    content_of,
    files_in,
    stamp,
    tables_of,
)
from kg_builder.store.report_blocks.group_cache import GroupCache

Contents = Mapping[int, bytes | None]
"""Every block by id, with None for one whose stamp the reader has named as known."""


class Columns:
    """One table across the blocks. A column is decoded when it is first asked for."""

    def __init__(self, files: Sequence[bytes]) -> None:
        self._files = list(files)
        self._decoded: dict[str, pl.Series] = {}
        self._decoding = Lock()
        self.names = set(pl.read_parquet_schema(files[0]))

    def __getitem__(self, name: str) -> pl.Series:
        return self.frame([name])[name]

    def frame(self, names: Iterable[str]) -> pl.DataFrame:
        wanted = dict.fromkeys(names)
        with self._decoding:
            # Together, since opening the files takes longer than decoding a column.
            if missing := [name for name in wanted if name not in self._decoded]:
                coded = pl.col([name for name in missing if name in LABELS]).cast(pl.Categorical)
                read = pl.read_parquet(self._files, columns=missing).with_columns(coded)
                self._decoded |= read.rechunk().to_dict()
            return pl.DataFrame([self._decoded[name] for name in wanted])

    def meet(self, test: pl.Expr) -> pl.Series:
        return self.frame(test.meta.root_names()).select(test.fill_null(False)).to_series()


class BlockTables:
    """The tables that `make_tables` gives, across the blocks. `earlier` lends unchanged ones."""

    def __init__(
        self, contents: Contents, earlier: "BlockTables | None", make_tables: MakeTables
    ) -> None:
        self.stamps = stamps_of(contents, earlier)
        kept = earlier._files if earlier else {}
        self._files: dict[int, Files] = {
            key: kept[key] if (new := contents[key]) is None else files_in(new)
            for key in sorted(self.stamps)
        }
        blocks = self._files.values() or [files_in(content_of(make_tables([])))]
        self.tables = list(map(Columns, zip(*blocks, strict=True)))


class Snapshot(BlockTables):
    def __init__(self, contents: Contents, earlier: "Snapshot | None") -> None:
        super().__init__(contents, earlier, tables_of)
        self.records, self.parts, self.mentions = self.tables
        self.groups = GroupCache()

    @cached_property
    def owners(self) -> pl.Series:
        """For each part, the row of its record."""
        return self.records["number"].search_sorted(self.parts["number"])


def stamps_of(contents: Contents, earlier: BlockTables | None) -> dict[int, int]:
    known = earlier.stamps if earlier else {}
    return {
        key: known[key] if new is None else stamp(key, new)
        for key, new in contents.items()
        if new is not None or key in known
    }
