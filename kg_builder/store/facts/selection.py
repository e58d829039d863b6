"""The records and parts that one query selects, as frames in the units of `rows.py`."""

from collections.abc import Iterable, Sequence
from functools import cached_property

import polars as pl

from kg_builder.store.facts.blocks import CAUSES
from kg_builder.store.facts.conditions import on_causes, on_parts, on_records
from kg_builder.store.facts.snapshot import Snapshot
from schemas.query import FailureDimension, FailurePattern, Query, RecordDimension

IS_FAILURE = pl.col("fault").is_not_null()

_SOURCES = {"year": "time", "month": "time", "action": "actions"}
_PERIODS = {"year": ("1y", "%Y"), "month": ("1mo", "%Y-%m")}
_DAYS_OF_ALL_TIME = 2**23

# The sums are wide, since a thousand of the largest costs would silently wrap 64 bits round.
_AMOUNTS = pl.col("cost", "downtime").cast(pl.Int128).sum()
_EVENT = (
    pl.col("asset").to_physical().cast(pl.Int64) * _DAYS_OF_ALL_TIME
    + pl.col("time").dt.date().to_physical()
    + _DAYS_OF_ALL_TIME // 2
).fill_null(-pl.col("number"))
"""One number for an asset's day, and one of its own for a record that lacks either."""


class Selection:
    """`numbers`, if given, are the records that meet what the database alone can settle."""

    def __init__(self, snapshot: Snapshot, query: Query, numbers: Sequence[int] | None) -> None:
        self._all = snapshot
        self._pattern = query.failure
        self._tests = list(on_records(query))
        if numbers is not None:
            self._tests.append(pl.col("number").is_in(pl.Series(numbers, dtype=pl.Int64).implode()))

    def records(self, *columns: str) -> pl.DataFrame:
        """In no order that the stores share. The columns are those of `blocks.py`."""
        records, chosen = self._all.records, self._records_chosen
        if self._pattern is not None:
            failed = self.parts("number", where=IS_FAILURE)["number"]
            chosen = records["number"].is_in(failed.implode())
        return records.select(columns) if chosen is None else records.select(columns).filter(chosen)

    def parts(self, *columns: str, where: pl.Expr | None = None) -> pl.DataFrame:
        """Failures and other renewals, with any column of their record's that they lack.

        A record's parts keep their order. A renewal meets a pattern that asks only about the part.
        """
        parts, chosen = self._all.parts, self._parts_chosen
        if where is not None:
            chosen = chosen & parts.select(where).to_series()
        found = parts.select("number", *{*columns} & {*parts.columns} - {"number"}).filter(chosen)
        if borrowed := [column for column in columns if column not in parts.columns]:
            found = found.hstack(
                self._all.records.select(borrowed)[self._all.owners.filter(chosen)]
            )
        return found.select(columns)

    def ids(self, numbers: pl.Series) -> pl.Series:
        records = self._all.records
        return records["id"].gather(records["number"].search_sorted(numbers))

    def record_totals(self, by: Sequence[RecordDimension]) -> pl.DataFrame:
        """The keys, then the other fields of a RecordGroup. Sorted as the groups are."""
        needed = "number", "asset", "time", "failures", "breakdown", "cost", "downtime"
        records = self.records(*_distinct(*needed, *_sources(by)))
        return _grouped(
            records.with_columns(event=pl.when("breakdown").then(_EVENT)),
            by,
            pl.len().alias("records"),
            pl.col("failures", "breakdown").sum(),
            pl.col("event").n_unique() - ~pl.col("breakdown").all(),
            _AMOUNTS,
            pl.col("cost", "downtime").count().name.prefix("with_"),
            pl.col("time").min().alias("first"),
            pl.col("time").max().alias("last"),
        )

    def failure_totals(self, by: Sequence[FailureDimension]) -> pl.DataFrame:
        """The keys, then `records`, `failures`, `cost` and `downtime`. Sorted as groups are."""
        columns = _distinct("number", "cost", "downtime", *_sources(by))
        failures = self.parts(*columns, where=IS_FAILURE)
        if causes := [name for name in CAUSES if name in by]:
            spread = _spread(failures.with_row_index(), *causes)
            failures = spread.filter(pl.struct("index", *causes).is_first_distinct())
        for listed in {"within", "actions"}.intersection(columns):
            failures = _spread(failures, listed)
        records = pl.col("number").n_unique().alias("records")
        return _grouped(failures, by, records, pl.len().alias("failures"), _AMOUNTS)

    @cached_property
    def _records_chosen(self) -> pl.Series | None:
        return _meeting(self._all.records, self._tests) if self._tests else None

    @cached_property
    def _parts_chosen(self) -> pl.Series:
        parts, pattern = self._all.parts, self._pattern or FailurePattern()
        tests = [pl.repeat(True, pl.len()), *on_parts(pattern)]
        if self._records_chosen is not None:
            tests.append(pl.lit(self._records_chosen.gather(self._all.owners)))
        if of_cause := on_causes(pattern):
            causes = (
                parts.select(CAUSES).with_row_index().filter(pl.col("cause_fault").list.len() > 0)
            )
            caused = _spread(causes, *CAUSES).filter(of_cause)["index"]
            tests.append(pl.row_index().is_in(caused.implode()))
        return _meeting(parts, tests)


def _meeting(frame: pl.DataFrame, tests: Iterable[pl.Expr]) -> pl.Series:
    return frame.select(pl.all_horizontal(tests).fill_null(False)).to_series()


def _spread(frame: pl.DataFrame, *lists: str) -> pl.DataFrame:
    return frame.explode(*lists, empty_as_null=True)


def _sources(by: Iterable[str]) -> list[str]:
    return [_SOURCES.get(dimension, dimension) for dimension in by]


def _distinct(*columns: str) -> list[str]:
    return list(dict.fromkeys(columns))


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
