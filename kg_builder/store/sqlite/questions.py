"""Finding records, grouping mentions, and reading the blocks that answer the rest."""

import json
from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from kg_builder.store import answers
from kg_builder.store.facts.questions import FactQuestions
from kg_builder.store.packing import unpack
from kg_builder.store.recall import recall
from kg_builder.store.sqlite.conditions import Conditions, all_of
from kg_builder.store.sqlite.database import Database
from kg_builder.store.sqlite.pages import NEWEST_FIRST, hits, total_and_page
from schemas.annotation import AnnotatedRecord
from schemas.query import MentionDimension, MentionGroup, Page, Query, Stats

_BLOCKS = """
    SELECT id, CASE WHEN stamp NOT IN (SELECT value FROM json_each(?)) THEN content END FROM blocks
"""
_MENTION_KEYS = {"concept": "m.concept", "text": "m.text", "basis": "m.basis"}
_MENTION_TOTALS = "count(DISTINCT m.record), count(*), min(m.confidence)"


class Questions(Database, FactQuestions):
    def stats(self) -> Stats:
        with self.reading() as db:
            records, assets, failures = db.execute(
                """SELECT (SELECT count(*) FROM records),
                    (SELECT count(*) FROM (SELECT DISTINCT asset FROM records WHERE asset > '')),
                    (SELECT count(*) FROM failures)"""
            ).fetchone()
        return Stats(records=records, assets=assets, failures=failures)

    def find(self, query: Query, limit: int = 20, offset: int = 0) -> Page:
        with self.reading() as db:
            conditions = Conditions(db, query)
            sql = total_and_page(conditions, limit, offset)
            (total,), *page = db.execute(sql, conditions.parameters)
            return Page(total=total, records=tuple(read_record(db, n) for (n,) in page))

    def records(self, query: Query) -> Iterator[AnnotatedRecord]:
        with self.reading() as db:
            conditions = Conditions(db, query)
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
            conditions = Conditions(db, query)
            # One value crosses into Python many times faster than a row for each record.
            sql = f"WITH hits (n) AS ({hits(conditions)}) SELECT json_group_array(n) FROM hits"
            return contents, json.loads(db.execute(sql, conditions.parameters).fetchone()[0])

    def group_mentions(
        self, query: Query, by: Sequence[MentionDimension] = ()
    ) -> list[MentionGroup]:
        # Taken first, so that an answer is never older than the state it is filed under.
        memory = self.until_next_write()
        return recall(memory, f"{tuple(by)} {query!r}", lambda: self._group_mentions(query, by))

    def _group_mentions(self, query: Query, by: Sequence[MentionDimension]) -> list[MentionGroup]:
        keys = [_MENTION_KEYS[dimension] for dimension in by]
        texts = [f"(SELECT text FROM names WHERE n = {key})" for key in keys]
        with self.reading() as db:
            conditions = Conditions(db, query)
            on_records = conditions.on_records(mentions_joined=True)
            tables = "records r JOIN mentions m ON m.record = r.n" if on_records else "mentions m"
            sql = f"""SELECT {", ".join([*texts, _MENTION_TOTALS])} FROM {tables}
                WHERE {all_of([conditions.on_mentions(), *on_records])}
                {"GROUP BY" if keys else ""} {", ".join(keys)}"""
            return answers.mention_groups(db.execute(sql, conditions.parameters), len(by))


def read_record(db: Connection, number: int) -> AnnotatedRecord:
    return unpack(db.execute("SELECT body FROM bodies WHERE record = ?", (number,)).fetchone()[0])
