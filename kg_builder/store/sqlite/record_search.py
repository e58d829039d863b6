"""Finding records, and reading the blocks that answer the rest."""

import json
from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from kg_builder.store.packing import unpack
from kg_builder.store.report_blocks.aggregates import BlockAggregates
from kg_builder.store.sqlite.conditions import SqlConditions, all_of
from kg_builder.store.sqlite.database import SqliteDatabase
from kg_builder.store.sqlite.paged_search import NEWEST_FIRST, hits, total_and_page
from kg_builder_schemas.annotation import AnnotatedRecord
from kg_builder_schemas.query import Page, Query, Stats

_BLOCKS = """
    SELECT id, CASE WHEN stamp NOT IN (SELECT value FROM json_each(?)) THEN content END FROM blocks
"""


class SqliteRecordSearch(SqliteDatabase, BlockAggregates):
    def stats(self) -> Stats:
        with self.reading() as db:
            records, assets, failures = db.execute(
                """SELECT (SELECT count(*) FROM records),
                    (SELECT count(*) FROM (SELECT DISTINCT asset FROM records WHERE asset > '')),
                    (SELECT coalesce(sum(failures), 0) FROM records)"""
            ).fetchone()
        return Stats(records=records, assets=assets, failures=failures)

    def find(self, query: Query, limit: int = 20, offset: int = 0) -> Page:
        query, mentioning = self._settled(query), self._mentioning(query)
        with self.reading() as db:
            conditions = SqlConditions(db, query, mentioning)
            sql = total_and_page(conditions, limit, offset)
            (total,), *page = db.execute(sql, conditions.parameters)
            return Page(total=total, records=tuple(read_record(db, n) for (n,) in page))

    def records(self, query: Query) -> Iterator[AnnotatedRecord]:
        query, mentioning = self._settled(query), self._mentioning(query)
        with self.reading() as db:
            conditions = SqlConditions(db, query, mentioning)
            sql = f"SELECT n FROM records r WHERE {all_of(conditions.on_records())} {NEWEST_FIRST}"
            for (number,) in db.execute(sql, conditions.parameters):
                yield read_record(db, number)

    def read_facts(
        self, known: Sequence[int], query: Query | None
    ) -> tuple[dict[int, bytes | None], list[int] | None]:
        with self.reading() as db:
            contents = dict(db.execute(_BLOCKS, (json.dumps(known),)))
            if query is None:
                return contents, None
            conditions = SqlConditions(db, query)
            found = hits(conditions) or "SELECT n FROM records"
            # One value crosses into Python many times faster than a row for each record.
            sql = f"WITH hits (n) AS ({found}) SELECT json_group_array(n) FROM hits"
            return contents, json.loads(db.execute(sql, conditions.parameters).fetchone()[0])

    def _settled(self, query: Query) -> Query:
        """Return the query with record ids in place of a pattern that only the blocks can test."""
        pattern = query.failure
        if not (pattern and (pattern.places or pattern.with_work or pattern.replaced)):
            return query
        ids = self.record_ids(query.where(terms=(), columns={}, job=None))
        return query.where(failure=None, ids=ids or [""])

    def _mentioning(self, query: Query) -> list[int]:
        if query.mention is None:
            return []
        return self.select(Query(mention=query.mention)).records("number")["number"].to_list()


def read_record(db: Connection, number: int) -> AnnotatedRecord:
    return unpack(db.execute("SELECT body FROM bodies WHERE record = ?", (number,)).fetchone()[0])
