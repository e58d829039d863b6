"""How long repairs take."""

from collections import defaultdict
from datetime import time, timedelta
from functools import cache, lru_cache
from statistics import fmean, median

from kg_builder.analysis.reports.machines import (
    BOOKING_CODE,
    back_link,
    interval,
    interval_fields,
    machines,
    percent,
)
from kg_builder.analysis.scope import Scope
from kg_builder.analysis.statistics import FEWEST_FOR_MEAN, mean_duration
from kg_builder.analysis.tables import Draft, Field, Value
from kg_builder.analysis.wording import cues
from kg_builder.text.folding import fold
from kg_builder.text.phrases import PhraseFinder
from schemas.filters import NONE
from schemas.query import RecordEvent
from schemas.report import Chart, ReportOptions, Table

_MIDNIGHT = time()
_HOUR = timedelta(hours=1)


def mttr(scope: Scope, options: ReportOptions) -> Table:
    pooled = options.by == "type"
    draft = Draft(
        scope,
        "mttr",
        Field(options.by, "text" if pooled else "asset"),
        Field("repairs", "count", adds_up=True),
        *interval_fields("mttr_hours"),
        Field("median_hours", "number"),
        Field("waiting_hours", "number"),
        *([] if pooled else [BOOKING_CODE]),
    )
    scope, codes = machines(draft, options, dated=False)
    draft.describe(scope.store.group_records(scope.query))
    draft.assume("breakdowns", "mttr", fewest=FEWEST_FOR_MEAN, confidence=percent(options))
    repairs: dict[str | None, list[tuple[RecordEvent, float]]] = defaultdict(list)
    unfinished, untimed = [], []
    for event in scope.store.record_events(scope.query):
        if is_open(event.status):
            unfinished.append(event)
        elif hours := repair_hours(event):
            repairs[event.asset_type if pooled else event.asset].append((event, hours))
        else:
            untimed.append(event.record)
    statuses = tuple(sorted({str(event.status) for event in unfinished}))
    draft.leave_out("open", len(unfinished), scope.link(status=statuses))
    draft.leave_out("no_duration", len(untimed), scope.link_to(untimed))

    estimates = {
        key: mean_duration([hours for _, hours in repairs[key]], options.confidence)
        for key in sorted(repairs, key=lambda key: (key is None, key))
    }
    linking = scope if pooled else back_link(draft, scope)
    for key, estimate in sorted(
        estimates.items(), key=lambda item: -item[1].value if item[1] else 0
    ):
        events, durations = zip(*repairs[key], strict=True)
        waits = [event.waiting_hours for event in events if event.waiting_hours is not None]
        values: dict[str, Value] = {
            options.by: key or scope.name(None),
            "repairs": len(events),
            "median_hours": median(durations) if estimate else None,
            "waiting_hours": fmean(waits) if len(waits) >= FEWEST_FOR_MEAN else None,
            "booking_code": key in codes,
            **interval("mttr_hours", estimate),
        }
        closed = tuple(sorted({event.status or NONE for event in events}))
        nearest = {"asset_type" if pooled else "asset": key, "status": closed}
        draft.add(values, linking.link_to((event.record for event in events), **nearest))
    if not any(event.waiting_hours for pairs in repairs.values() for event, _ in pairs):
        draft.hide("waiting_hours")
    return draft.table(options.limit, Chart(kind="bar", x=options.by, y=("mttr_hours",)))


def repair_hours(event: RecordEvent) -> float | None:
    """Start to finish or else the downtime, less the waiting that fell within it."""
    hours = event.downtime_hours
    start, end = event.started, event.finished
    # Two bare dates say too little: most repairs would come out as nothing, and be lost.
    if start and end and end > start and not start.time() == end.time() == _MIDNIGHT:
        hours = (end - start) / _HOUR
    if not hours or hours < 0:
        return None
    waiting = event.waiting_hours or 0
    return hours - waiting if 0 < waiting < hours else hours


@lru_cache(maxsize=1000)
def is_open(status: str | None) -> bool:
    states = {match.value for match in _statuses().find_longest(fold(status or ""))}
    return "cancelled" in states or states == {"open"}


@cache
def _statuses() -> PhraseFinder[str]:
    states = "open", "finished", "cancelled"
    return PhraseFinder((word, state) for state in states for word in cues(f"{state}_statuses"))
