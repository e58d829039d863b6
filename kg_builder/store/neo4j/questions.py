"""Finding, grouping and scanning.

Readers take no lock. A record that is replaced while it is being read may have lost its
properties, and is then left out.
"""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from kg_builder.store import answers
from kg_builder.store.neo4j.conditions import FAILURES, MENTIONS, PARTS, Conditions
from kg_builder.store.neo4j.database import Database, window
from kg_builder.store.packing import unpack
from schemas.annotation import AnnotatedRecord
from schemas.query import (
    FailureDimension,
    FailureGroup,
    MentionDimension,
    MentionGroup,
    Page,
    PartEvent,
    Query,
    RecordDimension,
    RecordEvent,
    RecordGroup,
    Stats,
)

_STATS = """
    RETURN COUNT { (:Record) }, COUNT { (a:Asset) WHERE EXISTS { (a)<-[:ON_ASSET]-() } },
        COUNT { (:Failure) }
"""
_NEWEST_FIRST = "WITH r ORDER BY r._time DESC, r.id"
# The condition lets the index on time give the order, so that only the page is read.
_PAGE_OF_ALL = f"""
    RETURN COUNT {{ (:Record) }}, COLLECT {{
        MATCH (r:Record) WHERE r._time >= '' {_NEWEST_FIRST} SKIP $offset LIMIT $limit
        RETURN r._body
    }}
"""
_PAGE_OF_SELECTED = f"""
    {_NEWEST_FIRST} WITH collect(r) AS hits
    RETURN size(hits), [hit IN hits[$offset..$offset + $limit] | hit._body]
"""
_BODIES = "UNWIND $ids AS id MATCH (r:Record {id: id}) RETURN collect(r._body)"
_BODIES_AT_ONCE = 500

_KEYS = {
    "asset": "r.asset",
    "asset_name": "r.asset_name",
    "asset_type": "r.asset_type",
    "location": "r._location",
    "year": "nullIf(left(r._time, 4), '')",
    "month": "nullIf(left(r._time, 7), '')",
    "work_class": "r.work_class",
    "status": "r.status",
    "component": "p.component",
    "fault": "p.fault",
    "position": "p.position",
    "within": "whole",
    "action": "fix",
    "cause_component": "cause_component",
    "cause_fault": "cause_fault",
    "concept": "c.id",
    "text": "m._text",
    "basis": "m.basis",
}
_RECORD_TOTALS = """
    count(*), sum(r._failures), count(r._breakdown), count(DISTINCT r._breakdown), sum(r._cost),
    sum(r._downtime), count(r._cost), count(r._downtime), min(nullIf(r._time, '')), max(r._time)
"""
_FAILURE_TOTALS = "count(DISTINCT r), count(*), sum(p._cost), sum(p._downtime)"
_MENTION_TOTALS = "count(DISTINCT r), count(*), min(m.confidence)"


class Questions(Database):
    def stats(self) -> Stats:
        ((records, assets, failures),) = self.read(_STATS)
        return Stats(records=records, assets=assets, failures=failures)

    def find(self, query: Query, limit: int = 20, offset: int = 0) -> Page:
        conditions = Conditions(query)
        cypher = _PAGE_OF_ALL if query == Query() else f"{conditions.records()} {_PAGE_OF_SELECTED}"
        ((total, bodies),) = self.read(cypher, **conditions.parameters, **window(limit, offset))
        return Page(total=total, records=tuple(map(unpack, filter(None, bodies))))

    def records(self, query: Query) -> Iterator[AnnotatedRecord]:
        conditions = Conditions(query)
        cypher = f"{conditions.records()} {_NEWEST_FIRST} RETURN collect(r.id)"
        (ids,) = self.column(cypher, **conditions.parameters)
        for start in range(0, len(ids), _BODIES_AT_ONCE):
            (bodies,) = self.column(_BODIES, ids=ids[start : start + _BODIES_AT_ONCE])
            yield from map(unpack, bodies)

    def group_records(self, query: Query, by: Sequence[RecordDimension] = ()) -> list[RecordGroup]:
        conditions = Conditions(query)
        rows = self._grouped(conditions, conditions.records(), by, _RECORD_TOTALS)
        return answers.record_groups(rows, len(by))

    def group_failures(
        self, query: Query, by: Sequence[FailureDimension] = ()
    ) -> list[FailureGroup]:
        conditions = Conditions(query)
        source = " ".join([conditions.joined(FAILURES), *_spread(by)])
        rows = self._grouped(conditions, source, by, _FAILURE_TOTALS)
        return answers.failure_groups(rows, len(by))

    def group_mentions(
        self, query: Query, by: Sequence[MentionDimension] = ()
    ) -> list[MentionGroup]:
        conditions = Conditions(query)
        rows = self._grouped(conditions, conditions.joined(MENTIONS), by, _MENTION_TOTALS)
        return answers.mention_groups(rows, len(by))

    def record_events(self, query: Query) -> Iterator[RecordEvent]:
        conditions = Conditions(query)
        rows = self._events(conditions, f"{conditions.records()} RETURN collect(r._event)")
        rows.sort(key=lambda row: (row[1] or "", row[3] or "", row[0]))
        return answers.record_events(rows)

    def record_times(self, query: Query) -> dict[str, list[datetime]]:
        conditions = Conditions(query)
        cypher = f"""{conditions.records()} WITH r WHERE r.asset IS NOT NULL AND r._time > ''
            RETURN r.asset, collect(r._time)"""
        rows = self.read(cypher, **conditions.parameters)
        return answers.record_times((asset, times) for asset, times in rows)

    def part_events(self, query: Query) -> Iterator[PartEvent]:
        conditions = Conditions(query)
        rows = self._events(conditions, f"{conditions.joined(PARTS)} RETURN collect(p._event)")
        rows.sort(key=lambda row: (row[1] or "", row[2] or "", row[0], row[-1]))
        return answers.part_events(row[:-1] for row in rows)

    def renewals(self, query: Query) -> Iterator[PartEvent]:
        return (event for event in self.part_events(query) if event.replaced)

    def _events(self, conditions: Conditions, cypher: str) -> list[list[Any]]:
        (texts,) = self.column(cypher, **conditions.parameters)
        return list(json.loads(f"[{','.join(texts)}]"))

    def _grouped(
        self, conditions: Conditions, source: str, by: Sequence[str], totals: str
    ) -> list[list[Any]]:
        keys = [f"{_KEYS[dimension]} AS key{index}" for index, dimension in enumerate(by)]
        cypher = f"{source} RETURN {', '.join([*keys, totals])}"
        # Reports, pages and suggestions all ask for the same few groupings of every record.
        return self.remembered(cypher, **conditions.parameters)


def _spread(by: Sequence[FailureDimension]) -> Iterator[str]:
    """Gives a failure a row for each group that it falls in."""
    if of_cause := sorted({name for name in by if name.startswith("cause_")}):
        fields = ", ".join(f"cause.{name.removeprefix('cause_')} AS {name}" for name in of_cause)
        yield f"OPTIONAL MATCH (p)-[:CAUSED_BY]->(cause) WITH DISTINCT r, p, {fields}"
    if "within" in by:
        yield "UNWIND CASE p.within WHEN [] THEN [null] ELSE p.within END AS whole"
    if "action" in by:
        yield "UNWIND CASE p.actions WHEN [] THEN [null] ELSE p.actions END AS fix"
