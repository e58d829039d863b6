"""Finding records. The blocks say which, and the graph gives their bodies.

Readers take no lock. A record that is replaced while it is being read may have lost its
properties, and is then left out.
"""

from collections.abc import Iterator, Sequence
from threading import Lock
from typing import TYPE_CHECKING

from kg_builder.store.neo4j.database import BY_KEY, Neo4jDatabase
from kg_builder.store.neo4j.errors import explained
from kg_builder.store.neo4j.jobs import job_number
from kg_builder.store.neo4j.nodes import NEWEST_FIRST
from kg_builder.store.packing import unpack
from kg_builder.store.report_blocks.aggregates import BlockAggregates
from kg_builder_schemas.annotation import AnnotatedRecord
from kg_builder_schemas.query import Page, Query, Stats

if TYPE_CHECKING:
    from polars import Series

    from kg_builder.store.neo4j.word_search import WordSearch

_STATS = """
    RETURN COUNT { (:Record) }, COUNT { (a:Asset) WHERE EXISTS { (a)<-[:ON_ASSET]-() } },
        COLLECT { MATCH (r:Record) RETURN sum(r._failures) }[0]
"""
_EACH = f"{BY_KEY} UNWIND $ids AS id MATCH (r:Record {{id: id}})"
_IN_ORDER = f"{_EACH} WITH DISTINCT r {NEWEST_FIRST} RETURN collect(r.id)"
_BODIES = f"{_EACH} RETURN collect(r._body)"
_BODIES_AT_ONCE = 500
_OF_JOB = "MATCH (r:Record) WHERE $job IN r._jobs RETURN collect(r._number)"

_BLOCKS = f"{BY_KEY} MATCH (b:_Block) WHERE b.stamp IS NOT NULL RETURN b.id,"
_FOR_REPORTS = f"{_BLOCKS} CASE WHEN NOT b.stamp IN $known THEN b.content END"
_FOR_SEARCHES = f"{_BLOCKS} CASE WHEN NOT b.search_stamp IN $known THEN b.search END"

_loading = Lock()


class Neo4jRecordSearch(Neo4jDatabase, BlockAggregates):
    _words: "WordSearch | None" = None

    def stats(self) -> Stats:
        ((records, assets, failures),) = self.run(_STATS)
        return Stats(records=records, assets=assets, failures=failures)

    def find(self, query: Query, limit: int = 20, offset: int = 0) -> Page:
        start = max(offset, 0)
        total, ids = self._newest(query, start, start + max(limit, 0))
        return Page(total=total, records=tuple(self._read(ids)))

    def records(self, query: Query) -> Iterator[AnnotatedRecord]:
        yield from self._read(self._newest(query, 0, None)[1])

    def read_facts(
        self, known: Sequence[int], query: Query | None
    ) -> "tuple[dict[int, bytes | None], Series | list[int] | None]":
        # In this order, so that the search tables hold every record that the others do.
        contents = self._blocks(_FOR_REPORTS, known)
        return contents, None if query is None else self._numbers(query)

    def _newest(self, query: Query, start: int, end: int | None) -> tuple[int, list[str]]:
        """Return how many records a query selects, and the ids of those from `start` to `end`."""
        if query.ids and query == Query(ids=query.ids):
            # One record's page need not wait for all the blocks.
            (ids,) = self.column(_IN_ORDER, ids=query.ids)
            return len(ids), ids[start:end]
        return self.select(query).newest(start, end)

    def _read(self, ids: Sequence[str]) -> Iterator[AnnotatedRecord]:
        for start in range(0, len(ids), _BODIES_AT_ONCE):
            (bodies,) = self.column(_BODIES, ids=ids[start : start + _BODIES_AT_ONCE])
            yield from map(unpack, bodies)

    def _numbers(self, query: Query) -> "Series | list[int]":
        of_job = None if query.job is None else self.column(_OF_JOB, job=job_number(query.job))[0]
        if not (query.terms or query.columns):
            return of_job or []
        with explained(self.place):
            found = self._word_search().numbers(query)
        return found if of_job is None else found.filter(found.is_in(of_job))

    def _word_search(self) -> "WordSearch":
        from kg_builder.store.neo4j.word_search import WordSearch
        from kg_builder.store.report_blocks.snapshot import stamps_of

        earlier = self._words
        contents = self._blocks(_FOR_SEARCHES, list(earlier.stamps.values()) if earlier else [])
        # One at a time, so that searches which arrive together share one copy.
        with _loading:
            if not self._words or self._words.stamps != stamps_of(contents, earlier):
                self._words = WordSearch(contents, earlier)
            return self._words

    def _blocks(self, cypher: str, known: Sequence[int]) -> dict[int, bytes | None]:
        return {key: content for key, content in self.run(cypher, known=known) if key is not None}
