"""Looking for words and cells in the blocks' search tables.

Polars reads a million texts in less time than Neo4j takes to check its full-text index's
candidates, and Neo4j has no such index to write. All that a user typed is a literal value.
"""

from collections.abc import Iterator

import polars as pl

from kg_builder.store.neo4j.search_tables import cell_number, search_tables
from kg_builder.store.report_blocks.conditions import is_in
from kg_builder.store.report_blocks.snapshot import BlockTables, Columns, Contents
from kg_builder.store.rows import BLANK
from kg_builder_schemas.query import Query, Term

_NUMBER, _CONCEPT, _NEGATED = pl.col("number"), pl.col("concept"), pl.col("negated")


class WordSearch(BlockTables):
    def __init__(self, contents: Contents, earlier: "WordSearch | None") -> None:
        super().__init__(contents, earlier, search_tables)
        self._texts, self._concepts, self._failed, self._cells = self.tables

    def numbers(self, query: Query) -> pl.Series:
        """Return the records that meet a query's terms and columns, of which it must have some.

        Some may be gone from the store, as `leftovers.py` explains.
        """
        tests = [self._matches(term, query.ruled_out) for term in query.terms]
        for header, value in query.columns.items():
            digest = pl.lit(cell_number(header, value), pl.UInt64)
            tests.append(_has_row(self._cells, pl.col("cell") == digest))
        return _numbers(self._texts, pl.all_horizontal(tests))

    def _matches(self, term: Term, ruled_out: bool) -> pl.Expr:
        in_any_way = pl.any_horizontal(_among([]), *self._ways(term, ruled_out))
        return ~in_any_way if term.absent else in_any_way

    def _ways(self, term: Term, ruled_out: bool) -> Iterator[pl.Expr]:
        if term.concepts:
            named = is_in(_CONCEPT, term.concepts)
            yield _has_row(self._concepts, named if ruled_out else named & ~_NEGATED)
        if term.parts and term.faults:
            part = is_in(_CONCEPT, term.parts)
            yield _has_row(self._failed, part & is_in(pl.col("fault"), term.faults))
            if ruled_out:
                denied = _has_row(self._concepts, is_in(_CONCEPT, term.faults) & _NEGATED)
                yield denied & _has_row(self._concepts, part & ~_NEGATED)
        if term.literal:
            yield _among(self._holding(term, ruled_out))
        if term.assets:
            yield is_in(pl.col("asset"), term.assets)
        for terms in term.alternatives:
            yield pl.all_horizontal(self._matches(each, ruled_out) for each in terms)

    def _holding(self, term: Term, ruled_out: bool) -> pl.Series:
        sources = ["full_text", "affirmed"] if ruled_out else ["affirmed"]
        texts = self._texts.frame(["number", *sources]).select("number", text=pl.coalesce(sources))
        # A Series refuses half a character, which a plain value would silently change.
        holds = pl.col("text").str.contains(pl.lit(pl.Series([term.literal])), literal=True)
        found = texts.filter(holds)
        for word in filter(None, term.ignoring):
            found = found.with_columns(pl.col("text").str.replace_all(word, BLANK, literal=True))
        return found.filter(holds)["number"]


def _has_row(table: Columns, test: pl.Expr) -> pl.Expr:
    return _among(_numbers(table, test))


def _numbers(table: Columns, test: pl.Expr) -> pl.Series:
    return table["number"].filter(table.meet(test))


def _among(numbers: pl.Series | list[int]) -> pl.Expr:
    return _NUMBER.is_in(pl.Series(numbers, dtype=pl.Int64).implode())
