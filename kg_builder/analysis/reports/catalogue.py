"""The reports by name."""

from collections.abc import Callable
from typing import NamedTuple

from kg_builder.analysis.reports.between import growth, mtbf
from kg_builder.analysis.reports.fmea import fmea
from kg_builder.analysis.reports.pareto import MEASURES, heatmap, pareto
from kg_builder.analysis.reports.parts import chronic, part_lives
from kg_builder.analysis.reports.ranking import bad_actors, booking_code_report
from kg_builder.analysis.reports.repairs import mttr
from kg_builder.analysis.reports.trend import trend
from kg_builder.analysis.scope import EVERYTHING, Scope
from kg_builder.analysis.wording import say
from kg_builder.collecting import collector_paused
from kg_builder.store.protocol import Store
from schemas.errors import InputError, NotFoundError
from schemas.filters import Filters
from schemas.report import Language, ReportInfo, ReportOptions, Table


class _Report(NamedTuple):
    make: Callable[[Scope, ReportOptions], Table]
    by: tuple[str, ...] = ()
    measure: tuple[str, ...] = ()
    options: tuple[str, ...] = ()


_AMOUNTS = tuple(MEASURES)
_EVENTS = "merge_same_day", "leave_out"
_DEFAULTS = ReportOptions()
_REPORTS = {
    "pareto": _Report(pareto, ("component", "fault", "failure", "mode"), _AMOUNTS),
    "bad-actors": _Report(bad_actors, ("asset", "year"), _AMOUNTS, _EVENTS),
    "mtbf": _Report(mtbf, ("asset", "type"), (), ("confidence", *_EVENTS)),
    "mttr": _Report(mttr, ("asset", "type"), (), ("confidence", "leave_out")),
    "heatmap": _Report(heatmap, (), _AMOUNTS),
    "trend": _Report(trend, ("month", "year"), _AMOUNTS, ("merge_same_day",)),
    "chronic": _Report(chronic, options=("days", *_EVENTS)),
    "growth": _Report(growth, options=("confidence", *_EVENTS)),
    "weibull": _Report(part_lives, options=("confidence", "leave_out")),
    "fmea": _Report(fmea),
    "booking-codes": _Report(booking_code_report),
}
REPORT_NAMES = tuple(_REPORTS)


def list_reports(*, language: Language = "en") -> list[ReportInfo]:
    return [
        ReportInfo(
            name=name,
            title=say(language, f"title.{name}"),
            description=say(language, f"description.{name}"),
            by={choice: say(language, f"column.{choice}") for choice in entry.by},
            measure={
                choice: say(language, f"column.{MEASURES[choice]}") for choice in entry.measure
            },
            options=(*entry.options, "limit"),
        )
        for name, entry in _REPORTS.items()
    ]


def report(
    store: Store,
    name: str,
    filters: Filters = EVERYTHING,
    options: ReportOptions = _DEFAULTS,
    *,
    language: Language = "en",
) -> Table:
    if name not in _REPORTS:
        raise NotFoundError(f"no report is named {name}. Choose from {', '.join(_REPORTS)}.")
    entry = _REPORTS[name]
    options = options.where(
        by=_chosen(name, "by", options.by, entry.by),
        measure=_chosen(name, "measure", options.measure, entry.measure),
    )
    with collector_paused():
        return entry.make(Scope(store, filters, language), options)


def _chosen(name: str, option: str, given: str, choices: tuple[str, ...]) -> str:
    if given and given not in choices:
        advice = f"Choose from {', '.join(choices)}." if choices else "Leave it out."
        raise InputError(f"the report {name} does not take {option}={given}. {advice}")
    return given or next(iter(choices), "")
