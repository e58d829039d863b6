"""The plain values that a store keeps for an annotated record.

Money and durations are whole numbers, so that every store adds them up to the same total. Times
are ISO 8601 text to the second, which sorts as time does.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from hashlib import blake2b
from typing import Literal, NamedTuple, TypeVar

from kg_builder.coding.order_status import is_cancelled
from kg_builder.store.packing import pack, pack_all
from kg_builder.text.folding import fold
from kg_builder.values.search_keys import keys_that_find, values_of
from kg_builder_schemas.annotation import (
    AnnotatedRecord,
    Annotation,
    Failure,
    FindingRole,
    Mention,
    Part,
)
from kg_builder_schemas.query import LOCATION_SEPARATOR
from kg_builder_schemas.record import Record

COST_DECIMALS = 4
SECONDS_PER_HOUR = 3600
_TO_THE_SECOND = len("2020-01-01T00:00:00")
BLANK = "\n"
"""Stands in the searchable text for what is blanked out, and parts its pieces."""
ASSET_FROM_TEXT = "asset=from-text"
"""Among a record's concepts if its log gave no asset, and the register found one in its text."""

Item = TypeVar("Item")


class PartRow(NamedTuple):
    """A failure or, with no fault, a renewed part that has no main finding in its record.

    A record with no main finding also has rows in the role "work", which share its cost: the parts
    that it worked on or, if it names none, one row with no component.
    """

    component: str | None
    within: tuple[str, ...]
    position: str | None
    fault: str | None
    role: FindingRole | Literal["work"] | None = None
    parameter: str | None = None
    actions: tuple[str, ...] = ()
    fixes: tuple[str, ...] = ()
    """Its own actions, and those of all that led to it."""
    caused_by: tuple[int, ...] = ()
    replaced: bool = True
    cost: int = 0
    downtime: int = 0


class MentionRow(NamedTuple):
    concept: str
    text: str
    """Folded."""
    basis: str
    confidence: float


class RecordRow(NamedTuple):
    id: str
    annotated: AnnotatedRecord
    body: bytes
    """What `packing.unpack` turns back into `annotated`."""
    asset: str | None
    asset_name: str | None
    asset_type: str | None
    location: str | None
    time: str | None
    started: str | None
    finished: str | None
    work_class: str
    status: str | None
    model: str | None
    cost: int | None
    downtime: int | None
    waiting: int | None
    main_findings: int
    """A cancelled order has none, whatever its text says."""
    breakdown: bool
    text: str
    """What `Term.literal` is looked for in."""
    full_text: str
    """The same with negated mentions left in, for `Query.ruled_out`."""
    concepts: tuple[str, ...]
    """What `Term.concepts` is looked for in."""
    negated: tuple[str, ...]
    """The concepts of negated mentions."""
    failures: tuple[PartRow, ...]
    renewals: tuple[PartRow, ...]
    work: tuple[PartRow, ...]
    mentions: tuple[MentionRow, ...]

    @property
    def parts(self) -> tuple[PartRow, ...]:
        return self.failures + self.renewals + self.work


def record_row(annotated: AnnotatedRecord) -> RecordRow:
    return _row(annotated, pack(annotated))


def record_rows(records: Sequence[AnnotatedRecord]) -> list[RecordRow]:
    return list(map(_row, records, pack_all(records)))


def _row(annotated: AnnotatedRecord, body: bytes) -> RecordRow:
    record, annotation = annotated.record, annotated.annotation
    cost, downtime = _cost_units(record.cost), _seconds(record.downtime_hours)
    negated = [mention for mention in annotation.mentions if mention.negated]
    text = record.text
    full_text = _searchable(record, text)
    if negated:
        characters = list(text)
        for mention in negated:
            characters[mention.start : mention.end] = BLANK * (mention.end - mention.start)
        text = "".join(characters)
    cancelled = is_cancelled(record.status)
    if cancelled:
        downtime = downtime and 0
        annotation = annotation.model_copy(update={"replaced": ()})
    failures, renewals = _parts(annotation, cost or 0, downtime or 0)
    mains = 0 if cancelled else sum(failure.role == "main" for failure in failures)
    worked_on = [] if mains or cancelled else _worked_on(annotation)
    return RecordRow(
        id=record.id,
        annotated=annotated,
        body=body,
        asset=record.asset or None,
        asset_name=record.asset_name or None,
        asset_type=record.asset_type or None,
        location=location_text(record.location) or None,
        time=time_text(record.time),
        started=time_text(record.started),
        finished=time_text(record.finished),
        work_class=annotation.work_class,
        status=record.status or None,
        model=annotation.model or None,
        cost=cost,
        downtime=downtime,
        waiting=_seconds(record.waiting_hours),
        main_findings=mains,
        breakdown=mains > 0 and annotation.work_class != "preventive",
        text=_searchable(record, text) if negated else full_text,
        full_text=full_text,
        concepts=_concepts(record, annotation),
        negated=tuple(sorted({mention.concept for mention in negated})) if negated else (),
        failures=failures,
        renewals=renewals,
        work=() if mains else _work(worked_on, cost or 0, downtime or 0),
        mentions=tuple(map(_mention_row, annotation.mentions)),
    )


def time_text(time: datetime | None) -> str | None:
    return time.isoformat()[:_TO_THE_SECOND] if time else None


def location_text(path: tuple[str, ...]) -> str:
    """Join a location's path into text, so that a path within another has that one as a prefix."""
    return LOCATION_SEPARATOR.join(path)


def cell_digest(header: str, value: str) -> bytes:
    """What a filter on a kept column looks for. Both stores keep it: a change is a new format."""
    return blake2b(f"{header}\0{value}".encode(), digest_size=8).digest()


def shares(amount: int, count: int) -> list[int]:
    """Nearly equal whole parts that add up to the amount. The first ones take the remainder."""
    each, remainder = divmod(amount, count or 1)
    return [each + 1] * remainder + [each] * (count - remainder)


def _cost_units(cost: Decimal | None) -> int | None:
    return None if cost is None else round(cost.scaleb(COST_DECIMALS))


def _seconds(hours: float | None) -> int | None:
    return None if hours is None else round(hours * SECONDS_PER_HOUR)


def _searchable(record: Record, text: str) -> str:
    return BLANK.join(map(fold, filter(None, (text, record.asset, record.order))))


def _concepts(record: Record, annotation: Annotation) -> tuple[str, ...]:
    found: set[str | None] = set()
    if record.logged and not record.logged.asset:
        found.add(ASSET_FROM_TEXT)
    for mention in annotation.mentions:
        if not mention.negated:
            found.update((mention.concept, *mention.within))
    for failure in annotation.failures:
        found.update((failure.component, failure.parameter, failure.fault))
        found.update((*failure.within, *failure.actions))
    for value in values_of(annotation):
        found.update(keys_that_find(value))
    return tuple(sorted(filter(None, found)))


def _mention_row(mention: Mention) -> MentionRow:
    return MentionRow(mention.concept, fold(mention.text), mention.basis, mention.confidence)


def _place(part: Part) -> tuple[str | None, str | None]:
    return part.component, part.position or None


def _parts(
    annotation: Annotation, cost: int, downtime: int
) -> tuple[tuple[PartRow, ...], tuple[PartRow, ...]]:
    """Return the failures and the renewals. Main findings share the cost and the downtime."""
    replaced = set(map(_place, annotation.replaced))
    mains = [failure for failure in annotation.failures if failure.role == "main"]
    amounts = zip(shares(cost, len(mains)), shares(downtime, len(mains)), strict=True)
    failures = [
        PartRow(
            failure.component,
            _distinct(failure.within),
            failure.position or None,
            failure.fault,
            failure.role,
            failure.parameter,
            _distinct(failure.actions),
            fixes,
            _distinct(failure.caused_by),
            bool(replaced) and _place(failure) in replaced,
            *(next(amounts) if failure.role == "main" else (0, 0)),
        )
        for failure, fixes in zip(annotation.failures, _fixes(annotation.failures), strict=True)
    ]
    if not replaced:
        return tuple(failures), ()
    failed = set(map(_place, mains))
    return tuple(failures), tuple(
        PartRow(part.component, _distinct(part.within), part.position or None, None)
        for part in annotation.replaced
        if _place(part) not in failed
    )


def _worked_on(annotation: Annotation) -> Sequence[Part]:
    """Return the parts that were renewed, or else acted on, or else the first that is named."""
    if annotation.replaced:
        return annotation.replaced
    mentions, relations = annotation.mentions, annotation.relations
    wholes = {each.head: each.tail for each in relations if each.type == "part_of"}
    named = [at for at, m in enumerate(mentions) if m.type == "component" and not m.negated]
    targets = {each.tail for each in relations if each.type == "acts_on"}.intersection(named)
    innermost = [at for at in named if at not in wholes.values()]
    parts = []
    for at in sorted(targets) or innermost[:1]:
        around = (mentions[wholes[at]].concept,) if at in wholes else ()
        parts.append(Part(component=mentions[at].concept, within=mentions[at].within + around))
    return parts


def _work(parts: Sequence[Part], cost: int, downtime: int) -> tuple[PartRow, ...]:
    places = _distinct(tuple((p.component, _distinct(p.within), p.position or None) for p in parts))
    places = places or ((None, (), None),)
    amounts = zip(places, shares(cost, len(places)), shares(downtime, len(places)), strict=True)
    return tuple(
        PartRow(*place, None, "work", replaced=False, cost=money, downtime=seconds)
        for place, money, seconds in amounts
    )


def _fixes(failures: Sequence[Failure]) -> Iterator[tuple[str, ...]]:
    """Follow `caused_by` from an effect to its main findings, and from those to their causes."""
    # Once for each, since many effects may lead to a finding that has many causes.
    on_causes = [
        _distinct(tuple(action for at in failure.caused_by for action in failures[at].actions))
        for failure in failures
    ]
    for failure, nearer in zip(failures, on_causes, strict=True):
        further = (action for at in failure.caused_by for action in on_causes[at])
        yield _distinct((*failure.actions, *nearer, *further))


def _distinct(items: tuple[Item, ...]) -> tuple[Item, ...]:
    return items if len(items) < 2 else tuple(dict.fromkeys(items))
