"""The properties of the graph's nodes and relationships.

Plain names are for people who write Cypher. Those with an underscore hold what the store's own
answers need.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, TypedDict

from kg_builder.store.rows import COST_DECIMALS, SECONDS_PER_HOUR, PartRow, RecordRow
from kg_builder_schemas.concept import PROVISIONAL_MARK, Concept

Properties = dict[str, Any]

NEWEST_FIRST = "ORDER BY r.time IS NULL, r.time DESC, r.id"
"""Cypher for the order in which `find` gives records `r`."""

_CAPTION_CHARACTERS = 30
_LONGEST_ID = 1000


class RecordNode(TypedDict):
    """A value of None makes no property. Times are text here, and the statement converts them."""

    id: str
    name: str
    text: str
    order: str | None
    source: str
    time: str | None
    started: str | None
    finished: str | None
    asset: str | None
    asset_name: str | None
    asset_type: str | None
    location: list[str] | None
    work_class: str
    status: str | None
    cost: float | None
    downtime_hours: float | None
    waiting_hours: float | None
    columns: list[str]
    model: str
    vocabulary: str
    _body: bytes
    _jobs: list[int]
    _failures: int


class FailureNode(TypedDict):
    name: str
    role: str | None
    component: str | None
    parameter: str | None
    within: list[str]
    position: str | None
    fault: str | None
    actions: list[str]
    replaced: bool
    cost: float | None
    downtime_hours: float | None


class MentionEdge(TypedDict):
    start: int
    end: int
    text: str
    confidence: float
    negated: bool
    basis: str


def node_id(name: str) -> str:
    """An asset's or concept's id, cut short if need be: an index refuses values over 8 kB."""
    if len(name) <= _LONGEST_ID:
        return name
    return f"{name[:_LONGEST_ID]}…{sha256(name.encode(errors='replace')).hexdigest()[:16]}"


def plain_name(concept_id: str) -> str:
    name = concept_id.partition(":")[2]
    return name[1:] if PROVISIONAL_MARK in concept_id else name.replace("_", " ")


def concept_node(concept: Concept) -> Properties:
    properties = concept.model_dump(mode="json", exclude={"is_a", "part_of"})
    name = " ".join(dict.fromkeys(filter(None, (concept.zh, concept.en))))
    return properties | {"name": name or plain_name(concept.id)}


def unlisted_node(concept_id: str) -> Properties:
    """A concept that records name and the vocabulary does not hold."""
    provisional = PROVISIONAL_MARK in concept_id
    return {"id": concept_id, "name": plain_name(concept_id), "provisional": provisional or None}


def record_node(row: RecordRow, jobs: Sequence[int]) -> RecordNode:
    record, annotation = row.annotated.record, row.annotated.annotation
    text = record.text
    return {
        "id": row.id,
        "name": " ".join(text[:_CAPTION_CHARACTERS].split()),
        "text": text,
        "order": record.order,
        "source": record.source,
        "time": row.time,
        "started": row.started,
        "finished": row.finished,
        "asset": row.asset,
        "asset_name": row.asset_name,
        "asset_type": row.asset_type,
        "location": list(record.location) or None,
        "work_class": row.work_class,
        "status": row.status,
        "cost": None if row.cost is None else row.cost / 10**COST_DECIMALS,
        "downtime_hours": record.downtime_hours,
        "waiting_hours": record.waiting_hours,
        "columns": [f"{header}: {value}" for header, value in record.columns.items()],
        "model": annotation.model,
        "vocabulary": annotation.vocabulary,
        "_body": row.body,
        "_jobs": list(jobs),
        "_failures": row.main_findings,
    }


def mention_edges(row: RecordRow) -> list[tuple[str, MentionEdge]]:
    return [
        (
            mention.concept,
            {
                "start": mention.start,
                "end": mention.end,
                "text": mention.text,
                "confidence": mention.confidence,
                "negated": mention.negated,
                "basis": mention.basis,
            },
        )
        for mention in row.annotated.annotation.mentions
    ]


def failure_node(row: RecordRow, part: PartRow) -> FailureNode:
    named = filter(None, (part.component, part.parameter, part.fault))
    has_cost = part.role == "main" and row.cost is not None
    has_downtime = part.role == "main" and row.downtime is not None
    return {
        "name": " ".join(map(plain_name, named)),
        "role": part.role,
        "component": part.component,
        "parameter": part.parameter,
        "within": list(part.within),
        "position": part.position,
        "fault": part.fault,
        "actions": list(part.actions),
        "replaced": part.replaced,
        "cost": part.cost / 10**COST_DECIMALS if has_cost else None,
        "downtime_hours": part.downtime / SECONDS_PER_HOUR if has_downtime else None,
    }
