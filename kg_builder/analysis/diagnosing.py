"""From a symptom to its likely causes and fixes, by this plant's own history."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

import polars as pl
from rapidfuzz import fuzz

from kg_builder.analysis.hits import hit
from kg_builder.analysis.scope import Scope
from kg_builder.analysis.service import PLACE, days_between, service_windows
from kg_builder.analysis.statistics import FEWEST_FOR_MEAN
from kg_builder.analysis.tables import Draft, Field, Value
from kg_builder.analysis.understanding import ANY_FAULT
from kg_builder.store.facts.selection import IS_FAILURE
from kg_builder.store.protocol import Store
from kg_builder.text.folding import fold
from schemas.annotation import AnnotatedRecord
from schemas.errors import InputError
from schemas.filters import Filters
from schemas.report import Chart, Language, Table
from schemas.search import Diagnosis

_MOST_CASES_READ = 2000
_RECORDS, _SHARE = Field("records", "count"), Field("share", "percent")


def diagnose(
    store: Store, filters: Filters, *, days: int = 30, limit: int = 10, language: Language = "en"
) -> Diagnosis:
    """`filters.q` is the symptom. A fault has come back if it does so within `days`."""
    if not filters.q.strip():
        raise InputError("describe the symptom, as in 电机发热冒烟 or 'motor running hot'.")
    if days < 1 or limit < 1:
        raise InputError("days and limit must be at least 1.")
    with store.held_still():
        return _diagnosis(Scope(store, filters, language), days, limit)


def _diagnosis(asked: Scope, days: int, limit: int) -> Diagnosis:
    scope, passed_over = _evidence(asked)
    total = scope.total
    cases = list(islice(asked.store.records(scope.query), _MOST_CASES_READ))
    cases.sort(key=lambda case: _likeness(asked, case), reverse=True)
    notes = [asked.say("note.evidence" if total else "note.no_evidence", records=total)]
    if total and passed_over:
        notes.append(asked.say("note.passed_over", words=" ".join(passed_over)))
    causes = causes_table(scope, limit)
    if total and not causes.rows:
        notes.append(asked.say("note.no_causes"))
    return Diagnosis(
        understood=asked.understood,
        total=total,
        note=" ".join(notes),
        causes=causes,
        parts=_parts_table(scope, limit),
        actions=_actions_table(scope, cases, days, limit),
        cases=tuple(hit(scope, case) for case in cases[:limit]),
    )


def causes_table(scope: Scope, limit: int) -> Table:
    draft = Draft(scope, "causes", Field("cause", "text"), _RECORDS, _SHARE)
    groups = scope.store.group_failures(scope.query, ["cause_component", "cause_fault"])
    total = scope.total
    for group in sorted(groups, key=lambda group: -group.records):
        component, fault = group.key
        if fault:
            values: dict[str, Value] = {
                "cause": scope.failure_name(component, fault),
                "records": group.records,
                "share": 100 * group.records / total,
            }
            draft.add(values, scope.link(cause_component=component, cause_fault=fault))
    draft.assume("causes")
    return draft.table(limit, Chart(kind="bar", x="cause", y=("records",)))


def _evidence(asked: Scope) -> tuple[Scope, list[str]]:
    """Failures of the named parts that show any of the named faults; and the words passed over."""
    parts, wholes, faults, words = [], [], [], []
    for piece in asked.pieces:
        things = [c for c in piece.concepts if c.startswith(("component:", "parameter:"))]
        shown = [c for c in piece.concepts if c.startswith("fault:")]
        parts += things[-1:]
        wholes += things[:-1]
        faults += shown
        if not things and not shown and not piece.rules_out:
            words.append(f'"{piece.text}"')
    if parts:
        faults = [fault for fault in faults if fault != ANY_FAULT]
    if not parts and not faults:
        return asked.where(has_failure=True), []
    scope = asked.where(
        q=" ".join(words),
        component=tuple(dict.fromkeys(parts)) or asked.filters.component,
        fault=tuple(dict.fromkeys(faults)) or asked.filters.fault,
        concept=asked.filters.concept or tuple(dict.fromkeys(wholes)),
    )
    return (scope.where(q=""), words) if words and not scope.total else (scope, [])


def _likeness(asked: Scope, case: AnnotatedRecord) -> tuple[int, float]:
    """How many of the symptom's concepts its failures have, then how alike it is worded."""
    has = {c for f in case.annotation.failures for c in (f.component, f.fault, *f.within)}
    wanted = {concept for piece in asked.pieces for concept in piece.concepts}
    shared = sum(not has.isdisjoint(asked.vocabulary.narrower(concept)) for concept in wanted)
    return shared, fuzz.ratio(fold(asked.filters.q), fold(case.record.passages[0].text))


def _parts_table(scope: Scope, limit: int) -> Table:
    draft = Draft(scope, "parts", Field("component", "concept"), _RECORDS, _SHARE)
    total = scope.total
    groups = scope.store.group_failures(scope.query, ["component"])
    for group in sorted(groups, key=lambda group: -group.records):
        share = 100 * group.records / total
        values: dict[str, Value] = {"component": group.key[0], "records": group.records}
        draft.add(values | {"share": share}, scope.link(exact_component=group.key[0]))
    return draft.table(limit, Chart(kind="bar", x="component", y=("records",)))


def _actions_table(scope: Scope, cases: Sequence[AnnotatedRecord], days: int, limit: int) -> Table:
    draft = Draft(
        scope,
        "actions",
        Field("action", "concept"),
        Field("component", "concept", "target"),
        _RECORDS,
        Field("followed", "count"),
        Field("came_back", "count"),
        Field("came_back_share", "percent", estimate=True),
    )
    draft.assume("came_back", days=days)
    draft.leave_out("older", scope.total - len(cases))
    read = scope.store.select(scope.query.where(ids=tuple(case.record.id for case in cases)))
    symptoms = read.parts("id", "time", "actions", *PLACE, where=IS_FAILURE)
    done: dict[str, set[str]] = defaultdict(set)
    for record, actions in symptoms.select("id", "actions").iter_rows():
        done[record].update(actions)
    outcomes = _outcomes(scope, symptoms, days)
    fixes: dict[tuple[str, str], list[str]] = defaultdict(list)
    for case in cases:
        for fix in set(_fixes(case, done[case.record.id])):
            fixes[fix].append(case.record.id)
    for action, target in sorted(fixes, key=lambda fix: (-len(fixes[fix]), fix)):
        records = fixes[action, target]
        followed = [record for record in records if record in outcomes]
        back = [record for record in followed if outcomes[record]]
        enough = len(followed) >= FEWEST_FOR_MEAN
        values: dict[str, Value] = {
            "action": action,
            "component": target or None,
            "records": len(records),
            "followed": len(followed),
            "came_back": len(back),
            "came_back_share": 100 * len(back) / len(followed) if enough else None,
        }
        every, judged, failed = (
            scope.link_to(some, exact_action=action) for some in (records, followed, back)
        )
        draft.add(values, every, followed=judged, came_back=failed, came_back_share=judged)
    return draft.table(limit)


def _fixes(case: AnnotatedRecord, done: set[str]) -> Iterator[tuple[str, str]]:
    """Each action with what it was done to, or with "" where the text does not say."""
    mentions, relations = case.annotation.mentions, case.annotation.relations
    for index, mention in enumerate(mentions):
        if mention.concept in done:
            targets = [r.tail for r in relations if r.type == "acts_on" and r.head == index]
            for target in [mentions[at].concept for at in targets] or [""]:
                yield mention.concept, target


def _outcomes(scope: Scope, symptoms: pl.DataFrame, days: int) -> dict[str, bool]:
    """Whether the symptom came back after each record, where enough time has passed to tell."""
    # A later record counts even if it is outside the dates, or worded in another way.
    history = scope.store.select(scope.only("component", "fault").where(breakdown=True).query)
    dated = symptoms.drop_nulls(["asset", "time"])
    seen = history.parts("time", *PLACE, where=IS_FAILURE).drop_nulls("time")
    following = _by_day(dated).join_asof(
        _by_day(seen.join(dated, PLACE, "semi", nulls_equal=True)),
        on="day",
        by=PLACE,
        strategy="forward",
        allow_exact_matches=False,
        check_sortedness=False,
    )
    windows = service_windows(scope.only())
    outcomes: dict[str, bool] = {}
    for record, asset, time, again in following["id", "asset", "time", "time_right"].iter_rows():
        if again and (again.date() - time.date()).days <= days:
            outcomes[record] = True
        elif days_between(time, windows[asset].end) >= days:
            outcomes.setdefault(record, False)
    return outcomes


def _by_day(failures: pl.DataFrame) -> pl.DataFrame:
    """With no nulls in a place, since they would match nothing."""
    place = pl.col(PLACE).cast(pl.String).fill_null("")
    return failures.with_columns(place, day=pl.col("time").dt.date()).sort("day")
