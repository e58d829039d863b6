"""Which parts and faults account for most failures, cost or downtime."""

from collections import defaultdict
from collections.abc import Iterator

from kg_builder.analysis.scope import Scope
from kg_builder.analysis.tables import COST, DOWNTIME, Draft, Field, Value
from kg_builder.analysis.wording import is_worded
from schemas.filters import Filters
from schemas.query import FailureGroup, RecordGroup
from schemas.report import Chart, ReportOptions, Table

MEASURES = {"failures": "failures", "cost": "cost", "downtime": "downtime_hours"}
FAILURES = Field("failures", "count", adds_up=True)

_MAP_COMPONENTS, _MAP_FAULTS = 20, 15
_Entry = tuple[dict[str, Value], FailureGroup, Filters]


def pareto(scope: Scope, options: ReportOptions) -> Table:
    by, measure = options.by, MEASURES[options.measure]
    draft = Draft(
        scope,
        "pareto",
        Field(by, "concept" if by in ("component", "fault") else "text"),
        FAILURES,
        Field("records", "count"),
        COST,
        DOWNTIME,
        Field("share", "percent"),
        Field("cumulative", "percent"),
    )
    draft.describe(scope.store.group_records(scope.query))
    draft.assume("failures", "shared_cost")
    entries = sorted(_entries(scope, by), key=lambda entry: -getattr(entry[1], measure))
    entries += _without_failure(scope, by)
    whole, so_far = sum(float(getattr(group, measure)) for _, group, _ in entries), 0.0
    for label, group, link in entries:
        amount = float(getattr(group, measure))
        so_far += amount
        shares = (
            {"share": 100 * amount / whole, "cumulative": 100 * so_far / whole} if whole else {}
        )
        draft.add({**label, **amounts(group), **shares}, link)
    return draft.table(options.limit, Chart(kind="pareto", x=by, y=(measure, "cumulative")))


def heatmap(scope: Scope, options: ReportOptions) -> Table:
    measure = MEASURES[options.measure]
    fields = Field("component", "concept"), Field("fault", "concept"), FAILURES
    draft = Draft(scope, "heatmap", *fields, Field("records", "count"), COST, DOWNTIME)
    draft.describe(scope.store.group_records(scope.query))
    draft.assume("failures", "shared_cost")
    draft.assume("heatmap", components=_MAP_COMPONENTS, faults=_MAP_FAULTS)
    # The two edges first, since a large log has far more pairs than the map has cells.
    rows = scope.store.group_failures(scope.query, ["component"])
    columns = scope.store.group_failures(scope.query, ["fault"])
    on_map = {
        "components": _greatest(rows, measure, _MAP_COMPONENTS),
        "faults": _greatest(columns, measure, _MAP_FAULTS),
    }
    cells = scope.group_failures(["component", "fault"], **on_map) if rows else []
    for group in sorted(cells, key=lambda group: -getattr(group, measure)):
        component, fault = group.key
        link = scope.link(exact_component=component, exact_fault=fault)
        draft.add({"component": component, "fault": fault, **amounts(group)}, link)
    if len(rows) > _MAP_COMPONENTS or len(columns) > _MAP_FAULTS:
        every, shown = scope.group_failures(), scope.group_failures((), **on_map)
        draft.leave_out("off_the_map", _records(every) - _records(shown))
    chart = Chart(kind="heatmap", x="fault", y=("component",), value=measure)
    return draft.table(options.limit, chart)


def amounts(group: FailureGroup | RecordGroup) -> dict[str, Value]:
    return {name: getattr(group, name) for name in ("records", *MEASURES.values())}


def mode_name(scope: Scope, mode: str | None) -> str:
    if mode and is_worded(f"mode.{mode}"):
        return f"{mode} {scope.say(f'mode.{mode}')}"
    return mode or scope.name(None)


def _entries(scope: Scope, by: str) -> Iterator[_Entry]:
    store, query = scope.store, scope.query
    if by == "failure":
        for group in store.group_failures(query, ["component", "fault"]):
            link = scope.link(exact_component=group.key[0], exact_fault=group.key[1])
            yield {by: scope.failure_name(*group.key)}, group, link
    elif by == "mode":
        modes = defaultdict(list)
        for group in store.group_failures(query, ["fault"]):
            modes[scope.mode(group.key[0])].append(group.key[0])
        for mode in sorted(modes, key=lambda mode: (mode is None, mode)):
            # Asked again as one group, since a record may show two faults of one mode.
            for group in scope.group_failures(faults=tuple(modes[mode])):
                yield {by: mode_name(scope, mode)}, group, scope.link(mode=mode)
    else:
        for group in store.group_failures(query, ["component" if by == "component" else "fault"]):
            yield {by: group.key[0]}, group, scope.link(**{f"exact_{by}": group.key[0]})


def _without_failure(scope: Scope, by: str) -> Iterator[_Entry]:
    """The row that makes the costs add up to the file's."""
    if scope.filters.has_failure:
        return
    rest = scope.where(has_failure=False)
    for group in scope.store.group_records(rest.query):
        label = f"{by}_name" if by in ("component", "fault") else by
        as_failures = FailureGroup((), group.records, 0, group.cost, group.downtime_hours)
        yield {label: scope.say("word.no_failure")}, as_failures, rest.filters


def _greatest(groups: list[FailureGroup], measure: str, most: int) -> tuple[str | None, ...]:
    ranked = sorted(groups, key=lambda group: -getattr(group, measure))
    return tuple(group.key[0] for group in ranked[:most])


def _records(groups: list[FailureGroup]) -> int:
    return sum(group.records for group in groups)
