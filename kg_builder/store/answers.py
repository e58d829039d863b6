"""Turns a database's rows, in the units of `rows.py`, into the protocol's answers.

A row of a group holds the key's values and then the group's other fields, in their order.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Any

from kg_builder.store.rows import COST_DECIMALS, SECONDS_PER_HOUR
from schemas.query import FailureGroup, MentionGroup, PartEvent, RecordEvent, RecordGroup

Rows = Iterable[Sequence[Any]]


def record_groups(rows: Rows, width: int) -> list[RecordGroup]:
    return [
        RecordGroup._make(
            (key, *counts, _money(cost), _hours(seconds), costed, timed, _time(first), _time(last))
        )
        for key, (*counts, cost, seconds, costed, timed, first, last) in _by_key(rows, width)
    ]


def failure_groups(rows: Rows, width: int) -> list[FailureGroup]:
    return [
        FailureGroup(key, records, failures, _money(cost), _hours(seconds))
        for key, (records, failures, cost, seconds) in _by_key(rows, width)
    ]


def mention_groups(rows: Rows, width: int) -> list[MentionGroup]:
    return [MentionGroup(key, *fields) for key, fields in _by_key(rows, width)]


def record_events(rows: Rows) -> Iterator[RecordEvent]:
    parse = datetime.fromisoformat
    for record, asset, kind, time, breakdown, status, started, finished, down, waiting in rows:
        yield RecordEvent(
            record,
            asset,
            kind,
            time and parse(time),
            bool(breakdown),
            status,
            started and parse(started),
            finished and parse(finished),
            None if down is None else down / SECONDS_PER_HOUR,
            None if waiting is None else waiting / SECONDS_PER_HOUR,
        )


def record_times(rows: Iterable[tuple[str, Iterable[str]]]) -> dict[str, list[datetime]]:
    return {asset: sorted(map(datetime.fromisoformat, times)) for asset, times in sorted(rows)}


def part_events(rows: Rows) -> Iterator[PartEvent]:
    parse = datetime.fromisoformat
    for record, asset, time, work, component, within, position, fault, actions, replaced in rows:
        yield PartEvent(
            record,
            asset,
            time and parse(time),
            work,
            component,
            tuple(within),
            position,
            fault,
            tuple(actions),
            bool(replaced),
        )


def _by_key(rows: Rows, width: int) -> list[tuple[tuple[str | None, ...], Sequence[Any]]]:
    # With no key, a database gives one row of zeros for no match.
    groups = [(tuple(row[:width]), row[width:]) for row in rows if row[width]]
    return sorted(groups, key=lambda group: [(value is None, value) for value in group[0]])


def _money(units: int | None) -> Decimal:
    amount = Decimal(units or 0).scaleb(-COST_DECIMALS)
    in_cents = round(amount, 2)
    return in_cents if in_cents == amount else amount


def _hours(seconds: int | None) -> float:
    return (seconds or 0) / SECONDS_PER_HOUR


def _time(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None
