"""The log of people's decisions. What a decision means is up to the code that reads its kind."""

from collections.abc import Mapping
from datetime import UTC, datetime

from pydantic import JsonValue

from kg_builder.store.protocol import Store
from schemas.decision import Decision
from schemas.errors import NotFoundError


def decide(store: Store, kind: str, details: Mapping[str, JsonValue], author: str = "") -> Decision:
    decision = Decision(kind=kind, details=dict(details), author=author, made=datetime.now(UTC))
    return store.put_decision(decision)


def undo_decision(store: Store, decision_id: int) -> Decision:
    """Undoing it a second time changes nothing."""
    for decision in store.decisions():
        if decision.id == decision_id:
            undone = decision.undone or datetime.now(UTC)
            return store.put_decision(decision.model_copy(update={"undone": undone}))
    raise NotFoundError(f"no decision has the id {decision_id}")


def decisions_in_force(store: Store, *kinds: str) -> list[Decision]:
    """Oldest first. With no kinds given, those of every kind."""
    return [d for d in store.decisions() if not d.undone and (not kinds or d.kind in kinds)]
