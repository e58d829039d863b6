"""The records, parts and mentions that one query selects, as frames in the units of `rows.py`."""

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from operator import and_

import polars as pl

from kg_builder.store.report_blocks.conditions import (
    IS_WORK,
    in_places,
    on_causes,
    on_mentions,
    on_parts,
    on_records,
)
from kg_builder.store.report_blocks.encoding import CAUSES, EFFECTS
from kg_builder.store.report_blocks.snapshot import Snapshot
from kg_builder_schemas.query import (
    FailureDimension,
    FailurePattern,
    MentionDimension,
    MentionPattern,
    Query,
    RecordDimension,
)

IS_FAILURE = pl.col("fault").is_not_null()

_SOURCES = {"year": "time", "month": "time", "action": "actions", "fix": "fixes"}
_PERIODS = {"year": ("1y", "%Y"), "month": ("1mo", "%Y-%m")}
_DAYS_OF_ALL_TIME = 2**23

_RECORDS = pl.col("number").n_unique().alias("records")
# The sums are wide, since a thousand of the largest costs would silently wrap 64 bits round.
_AMOUNTS = pl.col("cost", "downtime").cast(pl.Int128).sum()
EVENT = (
    pl.col("asset").to_physical().cast(pl.Int64) * _DAYS_OF_ALL_TIME
    + pl.col("time").dt.date().to_physical()
    + _DAYS_OF_ALL_TIME // 2
).fill_null(-pl.col("number"))
"""One number for an asset's day, and one of its own for a record that lacks either."""


class Selection:
    """What a query selects from the blocks.

    `numbers`, if given, are the records that meet the conditions which only the store can test.
    """

    def __init__(self, snapshot: Snapshot, query: Query, numbers: pl.Series | None) -> None:
        self._all, self._query, self._numbers = snapshot, query, numbers

    def records(self, *columns: str) -> pl.DataFrame:
        """Return columns of the selected records, in no fixed order.

        `encoding.py` lists the columns.
        """
        records, chosen = self._all.records, self._records_chosen
        if self._query.failure is not None:
            counted = None if self._query.failure.replaced else IS_FAILURE | IS_WORK
            failed = self.parts("number", where=counted)["number"]
            chosen = [records["number"].is_in(failed.implode())]
        return _filtered(records.frame(columns), chosen)

    def newest(self, start: int, end: int | None) -> tuple[int, list[str]]:
        """Count the records, and give the ids from `start` to `end` in the order of `find`."""
        if start == end:
            return len(self.records("number")), []
        found = self.records("time", "id")
        ordered = found.lazy().sort("time", "id", descending=[True, False], nulls_last=True)
        first = ordered.head(len(found) if end is None else min(end, len(found))).collect()
        return len(found), first["id"][start:].to_list()

    def parts(self, *columns: str, where: pl.Expr | None = None) -> pl.DataFrame:
        """Failures and other renewals, with any column of their record's that they lack.

        A record's parts keep their order. A renewal meets a pattern that asks only about the part.
        """
        parts = self._all.parts
        every = parts.frame({"number", *columns} & parts.names)
        chosen = self._parts_chosen if where is None else [*self._parts_chosen, parts.meet(where)]
        found = _filtered(every, chosen)
        if borrowed := [column for column in columns if column not in parts.names]:
            owners = _filtered(self._all.owners.to_frame(), chosen).to_series()
            found = found.hstack(self._all.records.frame(borrowed)[owners])
        return found.select(list(dict.fromkeys(columns)))

    def ids(self, numbers: pl.Series) -> pl.Series:
        records = self._all.records
        return records["id"].gather(records["number"].search_sorted(numbers))

    def record_totals(self, by: Sequence[RecordDimension]) -> pl.DataFrame:
        """The keys, then the other fields of a RecordGroup. Sorted as the groups are."""
        needed = "number", "asset", "time", "failures", "breakdown", "cost", "downtime"
        records = self.records(*needed, *_sources(by))
        return _grouped(
            records.with_columns(event=pl.when("breakdown").then(EVENT)),
            by,
            pl.len().alias("records"),
            pl.col("failures", "breakdown").sum(),
            pl.col("event").n_unique() - ~pl.col("breakdown").all(),
            _AMOUNTS,
            pl.col("cost", "downtime").count().name.prefix("with_"),
            pl.col("time").min().alias("first"),
            pl.col("time").max().alias("last"),
        )

    def failure_totals(
        self, by: Sequence[FailureDimension], where: pl.Expr = IS_FAILURE
    ) -> pl.DataFrame:
        """The keys, then `records`, `failures`, `cost` and `downtime`. Sorted as groups are."""
        failures = self.parts("number", "cost", "downtime", *_sources(by), where=IS_FAILURE & where)
        for others in (CAUSES, EFFECTS):
            if lists := [name for name in others if name in by]:
                spread = _spread(failures.with_row_index(), *lists)
                distinct = pl.struct("index", *lists).is_first_distinct()
                failures = spread.filter(distinct).drop("index")
        for listed in {"within", "actions", "fixes"}.intersection(failures.columns):
            failures = _spread(failures, listed)
        return _grouped(failures, by, _RECORDS, pl.len().alias("failures"), _AMOUNTS)

    def mentions(self, *columns: str) -> pl.DataFrame:
        """Return columns of the selected records' mentions that meet the query's pattern."""
        mentions, chosen = self._all.mentions, self._mentions_chosen
        if self._query.where(mention=None) != Query():
            chosen = [*chosen, mentions["number"].is_in(self.records("number")["number"].implode())]
        return _filtered(mentions.frame(columns), chosen)

    def mention_totals(self, by: Sequence[MentionDimension]) -> pl.DataFrame:
        """The keys, then the other fields of a MentionGroup. Sorted as the groups are."""
        found = self.mentions("number", "confidence", *by)
        return _grouped(found, by, _RECORDS, pl.len(), pl.col("confidence").min())

    @cached_property
    def _mentions_chosen(self) -> list[pl.Series]:
        return list(
            map(self._all.mentions.meet, on_mentions(self._query.mention or MentionPattern()))
        )

    @cached_property
    def _records_chosen(self) -> list[pl.Series]:
        tests = list(on_records(self._query))
        if self._numbers is not None:
            tests.append(pl.col("number").is_in(self._numbers.implode()))
        if self._query.mention is not None:
            mentioning = _filtered(self._all.mentions.frame(["number"]), self._mentions_chosen)
            tests.append(pl.col("number").is_in(mentioning["number"].implode()))
        return [self._all.records.meet(pl.all_horizontal(tests))] if tests else []

    @cached_property
    def _parts_chosen(self) -> list[pl.Series]:
        parts, pattern = self._all.parts, self._query.failure or FailurePattern()
        chosen = [parts.meet(test) for test in on_parts(pattern, self._query.roles)]
        chosen += [records.gather(self._all.owners) for records in self._records_chosen]
        if pattern.places:
            assets = self._all.records["asset"].gather(self._all.owners)
            placed = parts.frame(["component", "within"]).with_columns(assets)
            chosen.append(placed.select(in_places(pattern)).to_series())
        if self._query.roles:
            # A cancelled order keeps its findings for a search, but is said to have none.
            counted = (self._all.records["failures"] > 0).gather(self._all.owners)
            chosen.append(counted | ~parts.meet(IS_FAILURE))
        if of_cause := on_causes(pattern):
            causes = parts.frame(CAUSES).with_row_index()
            caused = causes.explode(*CAUSES, empty_as_null=False).filter(of_cause)["index"]
            chosen.append(causes["index"].is_in(caused.implode()))
        return chosen


def _filtered(frame: pl.DataFrame, masks: Sequence[pl.Series]) -> pl.DataFrame:
    return frame.filter(reduce(and_, masks)) if masks else frame


def _spread(frame: pl.DataFrame, *lists: str) -> pl.DataFrame:
    return frame.explode(*lists, empty_as_null=True)


def _sources(by: Iterable[str]) -> list[str]:
    return [_SOURCES.get(dimension, dimension) for dimension in by]


def _grouped(frame: pl.DataFrame, by: Sequence[str], *totals: pl.Expr) -> pl.DataFrame:
    if not by:
        return frame.select(totals).filter(pl.col("records") > 0)
    keys, texts = [], []
    for name, source in zip(by, _sources(by), strict=True):
        key, text = pl.col(source).alias(name), pl.col(name).cast(pl.String)
        if name in _PERIODS:
            length, form = _PERIODS[name]
            key, text = key.dt.truncate(length), pl.col(name).dt.strftime(form)
        keys.append(key)
        texts.append(text)
    return frame.group_by(keys).agg(totals).with_columns(texts).sort(by, nulls_last=True)
