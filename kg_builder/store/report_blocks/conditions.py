"""A query as conditions on the columns of records, parts and mentions."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

import polars as pl

from kg_builder.store.rows import location_text
from kg_builder_schemas.errors import InputError
from kg_builder_schemas.query import (
    LOCATION_SEPARATOR,
    PLANNED_CLASSES,
    FailurePattern,
    MentionPattern,
    Query,
)

IS_PLANNED = pl.col("work_class").is_in(PLANNED_CLASSES) & ~pl.col("breakdown")
IS_WORK = pl.col("role").eq_missing("work")


def part_place(asset_kinds: Mapping[str, str]) -> pl.Expr:
    """Give a part, which has its record's `asset`, as `FailurePattern.places` lists it."""
    asset = pl.col("asset").cast(pl.String)
    return pl.concat_str(
        asset.replace_strict(asset_kinds, default="", return_dtype=pl.String),
        pl.col("component").cast(pl.String).fill_null(""),
        pl.col("within").list.join(LOCATION_SEPARATOR),
        separator=LOCATION_SEPARATOR,
    ).alias("place")


def in_places(pattern: FailurePattern) -> pl.Expr:
    return is_in(part_place(pattern.asset_kinds), pattern.places)


def on_records(query: Query) -> Iterator[pl.Expr]:
    """Give the conditions on a record's own columns that the blocks can settle."""
    yield from _among(
        {
            "id": query.ids,
            "asset": query.assets,
            "asset_type": query.asset_types,
            "work_class": query.work_classes,
            "status": query.statuses,
            "model": query.models,
        }
    )
    yield from (~test for test in _among({"asset": query.exclude_assets}))
    if query.location:
        path = pl.col("location").cast(pl.String).fill_null("") + 2 * LOCATION_SEPARATOR
        yield path.str.starts_with(location_text(query.location) + LOCATION_SEPARATOR)
    if query.since:
        yield pl.col("time") >= _to_the_second(query.since)
    if query.before:
        yield pl.col("time") < _to_the_second(query.before)
    for test, wanted in (
        (pl.col("time").is_not_null(), query.dated),
        (pl.col("failures") > 0, query.has_failure),
        (pl.col("breakdown"), query.breakdown),
        (IS_PLANNED, query.planned),
    ):
        if wanted is not None:
            yield test if wanted else ~test


def on_parts(pattern: FailurePattern, roles: Sequence[str]) -> Iterator[pl.Expr]:
    yield from _among(
        {
            "fault": pattern.faults,
            "component": pattern.components,
            "parameter": pattern.parameters,
            "position": pattern.positions,
        }
    )
    if roles:
        # A renewal has no role, and work stands in for main findings.
        yield is_in(pl.col("role"), [*roles, None, *(["work"] if "main" in roles else [])])
    if not pattern.with_work:
        yield ~IS_WORK
    if pattern.replaced:
        yield pl.col("replaced")
    if pattern.parts:
        own = (is_in(pl.col(name), pattern.parts) for name in ("component", "parameter"))
        yield pl.any_horizontal(*own, _lists("within", pattern.parts))
    if pattern.within:
        yield _lists("within", pattern.within)
    if pattern.actions:
        yield _lists("actions", pattern.actions)
    if pattern.fixes:
        yield _lists("fixes", pattern.fixes)


def on_causes(pattern: FailurePattern) -> list[pl.Expr]:
    """Give the conditions on a frame that has a row for each cause of a part."""
    return _among(
        {
            "cause_component": pattern.cause_components,
            "cause_parameter": pattern.cause_parameters,
            "cause_fault": pattern.cause_faults,
        }
    )


def on_mentions(pattern: MentionPattern) -> Iterator[pl.Expr]:
    yield from _among({"concept": pattern.concepts, "text": pattern.texts, "basis": pattern.bases})
    if pattern.confidence_below is not None:
        yield pl.col("confidence") < pattern.confidence_below


def _among(wanted: Mapping[str, Sequence[str | None]]) -> list[pl.Expr]:
    return [is_in(pl.col(column), values) for column, values in wanted.items() if values]


def is_in(column: pl.Expr, values: Sequence[str | None]) -> pl.Expr:
    try:
        listed = pl.Series([value or None for value in values], dtype=pl.String)
    except UnicodeEncodeError as error:
        raise InputError(f"a value cannot be looked for: {error}") from error
    return column.is_in(listed.implode(), nulls_equal=True)


def _lists(column: str, values: Sequence[str]) -> pl.Expr:
    return pl.col(column).list.eval(is_in(pl.element(), values)).list.any()


def _to_the_second(time: datetime) -> datetime:
    return time.replace(microsecond=0)
