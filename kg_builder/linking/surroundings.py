"""A word whose surroundings say which item it is: the LT of LT-2207, a cyclone's spigot."""

import re
from collections.abc import Sequence

from kg_builder.linking.dictionary import plant_aliases
from kg_builder.linking.linker import Link, shared_linker
from kg_builder.linking.wording import OWNED_HEADS, WORDING, by_form, kinds_of
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.annotation import Span
from kg_builder_schemas.record import Record

_LOOP_NUMBER = re.compile(r"[- ]?\d{3,}[a-z]?\b", re.IGNORECASE)
_LONGEST_TAG = 4
# In mentions. It keeps the time linear in a record's length.
_REACH = 20


def in_surroundings(
    links: Sequence[Link], spans: Sequence[Span], record: Record, vocabulary: Vocabulary
) -> list[Link]:
    text, settled = record.text, list(links)
    for at, span in enumerate(spans):
        if span.type != "component":
            continue
        word, concept = text[span.start : span.end].lower(), None
        if len(word) <= _LONGEST_TAG and (number := _LOOP_NUMBER.match(text, span.end)):
            concept = by_form(word + number[0].lower(), "tags", vocabulary)
        elif word in OWNED_HEADS:
            first = max(0, at - _REACH)
            concept = _named_before(word, settled[first:at], spans[first:at], text)
            concept = concept or _by_nearby_owner(
                word, links[first : at + _REACH], record, vocabulary
            )
        is_new = concept and not vocabulary.is_a(links[at].concept, concept)
        if concept and is_new and word not in plant_aliases(vocabulary):
            settled[at] = Link(concept, "head")
    return settled


def _named_before(word: str, links: Sequence[Link], spans: Sequence[Span], text: str) -> str | None:
    """In "fusible plug blown, plug changed" both are one plug."""
    for link, span in reversed(list(zip(links, spans, strict=True))):
        is_known = span.type == "component" and link.basis in ("exact", "head")
        if is_known and text[span.start : span.end].lower().endswith(f" {word}"):
            return link.concept
    return None


def _by_nearby_owner(
    word: str, links: Sequence[Link], record: Record, vocabulary: Vocabulary
) -> str | None:
    named = [concept for link in links for concept in (link.concept, *link.within)]
    asset = shared_linker(vocabulary).asset_kind(record)
    kinds = {
        kind for concept in filter(None, (*named, asset)) for kind in kinds_of(concept, vocabulary)
    }
    for rule in WORDING["owned_heads"]:
        if word in rule["heads"] and kinds.intersection(rule.get("near", ())):
            concept = f"component:{rule['means']}"
            concept = vocabulary.rulings.merged.get(concept, concept)
            return concept if concept in vocabulary.concepts else None
    return None
