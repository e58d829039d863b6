"""One part in its place, over time: failures that come back, and lives between renewals."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from kg_builder.analysis.booking import asset_groups
from kg_builder.analysis.reports.machines import (
    BOOKING_CODE,
    assume_events,
    back_link,
    interval,
    interval_fields,
    machines,
    percent,
)
from kg_builder.analysis.scope import Scope
from kg_builder.analysis.service import by_place, days_between, occasions, service_windows
from kg_builder.analysis.statistics import FEWEST_FOR_WEIBULL, Weibull, weibull
from kg_builder.analysis.tables import Draft, Field, Value
from schemas.query import PartEvent
from schemas.report import Chart, ReportOptions, Table

_Run = list[tuple[datetime, list[PartEvent]]]
_ABOUT_PARTS = "since", "until", "component", "exact_component", "position"


class _Life(NamedTuple):
    days: float
    failed: bool
    record: str
    """The one that ended it or, for a part still in service, began it."""


def chronic(scope: Scope, options: ReportOptions) -> Table:
    draft = Draft(
        scope,
        "chronic",
        Field("asset", "asset"),
        Field("component", "concept"),
        Field("position", "text"),
        Field("failures", "count", "breakdowns", adds_up=True),
        Field("records", "count"),
        Field("first", "date"),
        Field("last", "date"),
        Field("median_days", "number"),
        Field("faults", "text"),
        BOOKING_CODE,
    )
    scope, codes = machines(draft, options)
    draft.describe(scope.store.group_records(scope.query))
    assume_events(draft, options)
    draft.assume("chronic", days=options.days)
    events = [e for e in scope.store.part_events(scope.query) if e.fault]
    placed = [event for event in events if event.component]
    vague = {event.record for event in events} - {event.record for event in placed}
    draft.leave_out("no_component", len(vague), scope.link_to(vague, exact_component=None))
    same = _same_parts(scope, placed)
    merged = (
        e
        if (general := same[e.asset, e.component][0]) == e.component
        else e._replace(component=general)
        for e in placed
    )
    runs = [
        (place, run)
        for place, history in by_place(merged).items()
        if len(history) > 1
        for run in _runs(occasions(history, options.merge_same_day), options.days)
    ]
    runs.sort(key=lambda pair: (-len(pair[1]), [step or "" for step in pair[0]]))
    linking = back_link(draft, scope)
    for (asset, component, position), run in runs:
        times = [time for time, _ in run]
        failures = [event for _, occasion in run for event in occasion]
        faults = Counter(event.fault for event in failures).most_common()
        values: dict[str, Value] = {
            "asset": asset,
            "component": component,
            "position": position and scope.position_name(position),
            "failures": len(run),
            "records": len({event.record for event in failures}),
            "first": times[0],
            "last": times[-1],
            "median_days": median(days_between(*pair) for pair in pairwise(times)),
            "faults": "; ".join(f"{scope.name(fault)} ({count})" for fault, count in faults),
            "booking_code": asset in codes,
        }
        place = {"asset": asset, "exact_component": same[asset, component], "position": position}
        draft.add(values, linking.link_within(times[0].date(), times[-1].date(), **place))
    if not any(position for (_, _, position), _ in runs):
        draft.hide("position")
    return draft.table(options.limit)


def part_lives(scope: Scope, options: ReportOptions) -> Table:
    draft = Draft(
        scope,
        "weibull",
        Field("component", "concept"),
        Field("failures", "count", adds_up=True),
        Field("suspensions", "count", adds_up=True),
        *interval_fields("shape"),
        *interval_fields("scale_days"),
        Field("b10_days", "number"),
        Field("pattern", "text"),
    )
    scope, _ = machines(draft, options)
    draft.describe(asset_groups(scope.store, scope.only("since", "until").query))
    draft.assume("calendar_time", "lives")
    draft.assume("weibull", fewest=FEWEST_FOR_WEIBULL, confidence=percent(options))
    renewals = scope.store.renewals(scope.query)
    lives = _lives(scope, {(e.record, e.component, e.position) for e in renewals if e.fault})
    used = {life.record for part in lives.values() for life in part if life.failed}
    unused = sum(group.records for group in scope.store.group_failures(scope.query)) - len(used)
    link = None
    if 0 < unused <= 100:
        link = scope.link_to(
            {e.record for e in scope.store.part_events(scope.query) if e.fault} - used
        )
    draft.leave_out("no_life", unused, link)

    for component in sorted(lives, key=lambda c: (-sum(life.failed for life in lives[c]), c)):
        ended = [life for life in lives[component] if life.failed]
        suspended = [life for life in lives[component] if not life.failed]
        ages = [life.days for life in ended], [life.days for life in suspended]
        fit = weibull(*ages, options.confidence)
        values: dict[str, Value] = {
            "component": component,
            "failures": len(ended),
            "suspensions": len(suspended),
            **interval("shape", fit and fit.shape),
            **interval("scale_days", fit and fit.scale),
            "b10_days": fit and fit.b10,
            "pattern": fit and scope.say(f"word.{_pattern(fit)}"),
        }
        about = scope.only("since", "until").where(concept=component)
        links = {
            "failures": scope.link_to((life.record for life in ended), exact_component=component),
            "suspensions": about.link_to(life.record for life in suspended),
        }
        draft.add(values, about.link_to(life.record for life in lives[component]), **links)
    return draft.table(
        options.limit, Chart(kind="bar", x="component", y=("scale_days", "b10_days"))
    )


def _same_parts(
    scope: Scope, events: list[PartEvent]
) -> dict[tuple[str | None, str | None], tuple[str, ...]]:
    """The names of each asset's parts, the general one first.

    Where an asset has just one kind of chain, "the chain" is that one.
    """
    named: dict[str | None, set[str]] = defaultdict(set)
    for event in events:
        named[event.asset].add(str(event.component))
    same: dict[tuple[str | None, str | None], tuple[str, ...]] = {}
    for asset, parts in named.items():
        for part in sorted(parts, key=lambda part: len(scope.vocabulary.broader(part))):
            kinds = parts & scope.vocabulary.narrower(part) - {part}
            names = (part, *kinds) if len(kinds) == 1 else (part,)
            for name in names:
                same.setdefault((asset, name), names)
    return same


def _runs(history: _Run, days: int) -> Iterator[_Run]:
    run = history[:1]
    for occasion in history[1:]:
        if (occasion[0].date() - run[-1][0].date()).days > days:
            if len(run) > 1:
                yield run
            run = []
        run.append(occasion)
    if len(run) > 1:
        yield run


def _lives(scope: Scope, failed: set[tuple[str, str | None, str | None]]) -> dict[str, list[_Life]]:
    """A renewal for any reason other than the selected failures ends a life as a suspension."""
    windows = service_windows(scope)
    events = scope.store.renewals(scope.only(*_ABOUT_PARTS).query)
    renewals = (event for event in events if event.component)
    lives: dict[str, list[_Life]] = defaultdict(list)
    for (asset, component, position), history in by_place(renewals).items():
        days = occasions(history, merge_same_day=True)
        for (start, _), (end, same_day) in pairwise(days):
            breaking = [e.record for e in same_day if (e.record, component, position) in failed]
            record = breaking[0] if breaking else same_day[0].record
            lives[str(component)].append(_Life(days_between(start, end), bool(breaking), record))
        fitted, last = days[-1]
        if (age := days_between(fitted, windows[asset].end)) > 0:
            lives[str(component)].append(_Life(age, False, last[0].record))
    return lives


def _pattern(fit: Weibull) -> str:
    return "wear_out" if fit.shape.low > 1 else "early" if fit.shape.high < 1 else "random"
