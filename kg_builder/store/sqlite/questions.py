"""Finding, grouping and scanning."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from sqlite3 import Connection
from typing import Any, get_args

from kg_builder.store import answers
from kg_builder.store.packing import unpack
from kg_builder.store.sqlite.conditions import Conditions, all_of
from kg_builder.store.sqlite.database import Database
from kg_builder.store.sqlite.names import Lists, Texts
from kg_builder.store.sqlite.pages import NEWEST_FIRST, total_and_page
from kg_builder.store.sqlite.recall import remembered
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

_EVENT_ORDER = "ORDER BY r.asset, r.time, r.id"

_KEYS = {
    "asset": "r.asset",
    "asset_name": "r.asset_name",
    "asset_type": "r.asset_type",
    "location": "r.location",
    "year": "substr(r.time, 1, 4)",
    "month": "substr(r.time, 1, 7)",
    "work_class": "r.work_class",
    "status": "r.status",
    "component": "p.component",
    "fault": "p.fault",
    "position": "p.position",
    "within": "w.member",
    "action": "a.member",
    "cause_component": "c.component",
    "cause_fault": "c.fault",
    "concept": "m.concept",
    "text": "m.text",
    "basis": "m.basis",
}

_RECORD_TOTALS = """
    count(*), sum(r.failures), count(r.event), count(DISTINCT r.event), sum(r.cost),
    sum(r.downtime), count(r.cost), count(r.downtime), min(nullif(r.time, '')), max(r.time)
"""
# No event spans two assets, and counting them one asset at a time is several times quicker.
_OVER_ASSETS = """
    WITH assets (asset, records, failures, breakdowns, events, cost, downtime, costed, timed, since,
        until) AS ({})
    SELECT sum(records), sum(failures), sum(breakdowns), sum(events), sum(cost), sum(downtime),
        sum(costed), sum(timed), min(since), max(until) FROM assets
"""
_FAILURE_TOTALS = "count(DISTINCT p.record), count(*), sum(p.cost), sum(p.downtime)"
_MENTION_TOTALS = "count(DISTINCT m.record), count(*), min(m.confidence)"


class Questions(Database):
    def stats(self) -> Stats:
        with self.reading() as db:
            records, assets, failures = db.execute(
                """SELECT (SELECT count(*) FROM records),
                    (SELECT count(*) FROM (SELECT DISTINCT asset FROM records WHERE asset > '')),
                    (SELECT count(*) FROM parts WHERE fault)"""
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

    @remembered
    def group_records(self, query: Query, by: Sequence[RecordDimension] = ()) -> list[RecordGroup]:
        with self.reading() as db:
            conditions = Conditions(db, query)
            source = f"records r WHERE {all_of(conditions.on_records())}"
            sql = _grouping(source, by or ["asset"], _RECORD_TOTALS)
            rows = _groups(db, sql if by else _OVER_ASSETS.format(sql), conditions, len(by))
        return answers.record_groups(rows, len(by))

    @remembered
    def group_failures(
        self, query: Query, by: Sequence[FailureDimension] = ()
    ) -> list[FailureGroup]:
        with self.reading() as db:
            conditions = Conditions(db, query)
            on_records = conditions.on_records(joined="parts")
            tables = "parts p"
            if on_records or set(by) & set(get_args(RecordDimension)):
                tables = "records r JOIN parts p ON p.record = r.n"
            where = all_of(["p.fault", conditions.on_parts(), *on_records])
            source = f"{tables} {' '.join(_joins(by))} WHERE {where}"
            rows = _groups(db, _grouping(source, by, _FAILURE_TOTALS), conditions, len(by))
        return answers.failure_groups(rows, len(by))

    @remembered
    def group_mentions(
        self, query: Query, by: Sequence[MentionDimension] = ()
    ) -> list[MentionGroup]:
        with self.reading() as db:
            conditions = Conditions(db, query)
            on_records = conditions.on_records(joined="mentions")
            tables = "records r JOIN mentions m ON m.record = r.n" if on_records else "mentions m"
            source = f"{tables} WHERE {all_of([conditions.on_mentions(), *on_records])}"
            rows = _groups(db, _grouping(source, by, _MENTION_TOTALS), conditions, len(by))
        return answers.mention_groups(rows, len(by))

    def record_events(self, query: Query) -> Iterator[RecordEvent]:
        with self.reading() as db:
            conditions, text = Conditions(db, query), Texts(db)
            rows = db.execute(
                f"""SELECT id, asset, asset_type, time, event IS NOT NULL, status,
                    started, finished, downtime, waiting
                FROM records r WHERE {all_of(conditions.on_records())} {_EVENT_ORDER}""",
                conditions.parameters,
            )
            yield from answers.record_events(
                (record, asset or None, text[kind], time or None, broke, text[status], a, b, c, d)
                for record, asset, kind, time, broke, status, a, b, c, d in rows
            )

    def record_times(self, query: Query) -> dict[str, list[datetime]]:
        with self.reading() as db:
            conditions = Conditions(db, query)
            where = all_of(["r.asset != ''", "r.time != ''", *conditions.on_records()])
            sql = f"SELECT asset, group_concat(time) FROM records r WHERE {where} GROUP BY asset"
            rows = db.execute(sql, conditions.parameters)
            return answers.record_times((asset, times.split(",")) for asset, times in rows)

    def part_events(self, query: Query) -> Iterator[PartEvent]:
        return self._part_events(query)

    def renewals(self, query: Query) -> Iterator[PartEvent]:
        return self._part_events(query, "p.replaced")

    def _part_events(self, query: Query, *tests: str) -> Iterator[PartEvent]:
        with self.reading() as db:
            conditions, text, listed = Conditions(db, query), Texts(db), Lists(db)
            where = all_of([*tests, conditions.on_parts(), *conditions.on_records(joined="parts")])
            rows = db.execute(
                f"""SELECT r.id, r.asset, r.time, r.work_class,
                    p.component, p.within, p.position, p.fault, p.actions, p.replaced
                FROM records r JOIN parts p ON p.record = r.n WHERE {where} {_EVENT_ORDER}, p.i""",
                conditions.parameters,
            )
            yield from answers.part_events(
                (
                    record,
                    asset or None,
                    time or None,
                    text[work],
                    text[part],
                    listed[within],
                    text[side],
                    text[fault],
                    listed[fixes],
                    replaced,
                )
                for record, asset, time, work, part, within, side, fault, fixes, replaced in rows
            )


def read_record(db: Connection, number: int) -> AnnotatedRecord:
    return unpack(db.execute("SELECT body FROM bodies WHERE record = ?", (number,)).fetchone()[0])


def _joins(by: Sequence[FailureDimension]) -> Iterator[str]:
    if "within" in by:
        yield "CROSS JOIN members w ON w.list = p.within"
    if "action" in by:
        yield "CROSS JOIN members a ON a.list = p.actions"
    if of_cause := [name.removeprefix("cause_") for name in by if name.startswith("cause_")]:
        distinct = f"SELECT DISTINCT record, i, {', '.join(of_cause)} FROM causes"
        yield f"LEFT JOIN ({distinct}) c ON c.record = p.record AND c.i = p.i"


def _grouping(source: str, by: Sequence[str], totals: str) -> str:
    keys = [_KEYS[dimension] for dimension in by]
    grouping = f"GROUP BY {', '.join(keys)}" if keys else ""
    return f"SELECT {', '.join([*keys, totals])} FROM {source} {grouping}"


def _groups(db: Connection, sql: str, conditions: Conditions, width: int) -> list[list[Any]]:
    text = Texts(db)
    return [
        [text[key] if isinstance(key, int) else key or None for key in row[:width]]
        + list(row[width:])
        for row in db.execute(sql, conditions.parameters)
    ]
