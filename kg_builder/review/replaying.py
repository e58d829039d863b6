"""The stored form of decisions, and the vocabulary that they give."""

import hashlib
import json
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from pydantic import JsonValue, TypeAdapter

from kg_builder.review.draft import Draft
from kg_builder.store.decisions import decide, decisions_in_force
from kg_builder.store.protocol import Store
from kg_builder.vocabulary.index import Vocabulary
from schemas.concept import Concept
from schemas.decision import Decision
from schemas.errors import InputError, NotFoundError, StoreError
from schemas.review import Choice, RegisteredAsset, read_choice
from schemas.shape import Shape

FORMAT = 1
"""In a decision's details. Those without it, such as booking codes, do not bear on linking."""

VOCABULARY, REGISTER = "vocabulary", "register"

_Reader = Callable[[str], bytes | None]
_CONCEPTS = TypeAdapter(list[Concept])
_ASSETS = TypeAdapter(list[RegisteredAsset])


class Replayed(NamedTuple):
    vocabulary: Vocabulary
    dormant: frozenset[int]


def log_choice(store: Store, choice: Choice, author: str) -> Decision:
    details = choice.model_dump(mode="json", exclude={"kind"}, exclude_defaults=True)
    return decide(store, choice.kind, {"format": FORMAT, **details}, author)


def log_import(
    store: Store, kind: str, name: str, entries: Sequence[Shape], author: str
) -> Decision:
    """The entries are kept apart, since every search reads the log."""
    content = json.dumps([e.model_dump(mode="json", exclude_defaults=True) for e in entries])
    document = f"{kind}-import/{hashlib.sha256(content.encode()).hexdigest()[:32]}"
    store.put_document(document, zlib.compress(content.encode()))
    details: dict[str, JsonValue] = {"name": name, "entries": len(entries), "document": document}
    return decide(store, kind, {"format": FORMAT, **details}, author)


def replay(store: Store, base: Vocabulary) -> Replayed:
    """The same objects for as long as the vocabulary and the decisions stay the same."""
    log = [d for d in decisions_in_force(store) if "format" in d.details]
    if not log:
        return Replayed(base, frozenset())
    return _replay(store.document, base, tuple((d.id, d.kind, json.dumps(d.details)) for d in log))


@lru_cache(maxsize=4)
def _replay(read: _Reader, base: Vocabulary, log: tuple[tuple[int, str, str], ...]) -> Replayed:
    draft, dormant = Draft(base), set()
    for number, kind, stored in log:
        details = json.loads(stored)
        if details.pop("format") > FORMAT:
            raise StoreError(f"decision {number} was written by a newer kg-builder. Upgrade it.")
        if kind == VOCABULARY:
            _overlay(draft, _CONCEPTS.validate_json(_imported(read, details["document"])))
        elif kind == REGISTER:
            for entry in _ASSETS.validate_json(_imported(read, details["document"])):
                draft.register[entry.asset] = updated(draft.register.get(entry.asset), entry)
        else:
            try:
                draft.carry_out(read_choice(kind=kind, **details))
            except NotFoundError:
                dormant.add(number)
    return Replayed(draft.vocabulary(), frozenset(dormant))


def updated(old: RegisteredAsset | None, given: RegisteredAsset) -> RegisteredAsset:
    """A blank cell leaves what was known."""
    return old.model_copy(update={k: v for k, v in given if v}) if old else given


def _overlay(draft: Draft, concepts: Sequence[Concept]) -> None:
    for concept in concepts:
        draft.overlay(concept)
    for concept in concepts:
        # A link to a concept that has gone since the import is left out.
        for is_a, wholes in [(concept.is_a, []), *((None, [whole]) for whole in concept.part_of)]:
            with suppress(NotFoundError, InputError):
                draft.attach(concept.id, is_a, wholes)


def _imported(read: _Reader, document: str) -> bytes:
    content = read(document)
    if content is None:
        raise StoreError(f"the store has lost {document}. Restore it from a backup.")
    return zlib.decompress(content)
