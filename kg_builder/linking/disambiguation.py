"""Gives each ambiguous name in a record its sense, and drops those that are no mention."""

from collections.abc import Sequence

from kg_builder.linking.linker import shared_linker
from kg_builder.linking.sense_model import Occurrence, chances
from kg_builder.linking.senses import (
    CONTEXT,
    NO_MENTION,
    NONE,
    Ambiguity,
    builtin_senses,
    shared_senses,
)
from kg_builder.text.folding import fold
from kg_builder.vocabulary.index import Vocabulary, alias_key
from kg_builder_schemas.annotation import Span
from kg_builder_schemas.record import Record

_ODDS = 2
"""How many times likelier than the usual sense another must be, since logs mostly mean that one."""
_SURE = 0.8
"""The probability that it takes to overrule the tagger, by dropping or retyping its mention."""


def with_senses(spans: Sequence[Span], record: Record, vocabulary: Vocabulary) -> list[Span]:
    ambiguity_of, text, kept = shared_senses(vocabulary).ambiguity, record.text, []
    for span in spans:
        ambiguity = ambiguity_of(text[span.start : span.end], span.type)
        if not ambiguity or _is_settled(span, text, ambiguity, vocabulary):
            kept.append(span)
            continue
        before = fold(text[max(0, span.start - CONTEXT) : span.start]) + ambiguity.before
        after = ambiguity.after + fold(text[span.end : span.end + CONTEXT])
        asset_kind = shared_linker(vocabulary).asset_kind(record)
        occurrence = Occurrence(ambiguity.name, before, after, asset_kind)
        sense = likeliest(chances(occurrence, ambiguity.senses, vocabulary, span.type), span.type)
        if sense != NO_MENTION:
            concept_type = span.type if sense == NONE else sense.partition(":")[0]
            kept.append(span._replace(type=concept_type, sense=sense))
    return kept


def likeliest(by_sense: dict[str, float], tagged_as: str) -> str:
    """The usual sense of the tagger's type, unless another is likely enough."""
    usual = next(sense for sense in by_sense if sense.startswith(f"{tagged_as}:"))
    best = max(by_sense, key=by_sense.__getitem__)
    keeps_type = best.startswith((NONE, f"{tagged_as}:"))
    needed = _ODDS * by_sense[usual] if keeps_type else _SURE
    return best if by_sense[best] > needed else usual


def _is_settled(span: Span, text: str, ambiguity: Ambiguity, vocabulary: Vocabulary) -> bool:
    """Whether the neural model or a person has spoken, or the name is a plant's own."""
    if span.sense in ambiguity.senses:
        return True
    if not set(ambiguity.senses) <= set(builtin_senses().get(ambiguity.name, ())):
        return True
    name = text[span.start : span.end]
    if ambiguity.before and span.type == "component" and name.isascii():
        link = shared_linker(vocabulary).link
        whole, usual = link(name, span.type), link(ambiguity.name, span.type)
        if whole.basis == "head" and whole.concept != usual.concept:
            # Its owner has decided ("coupling plug"), or it is only the whole ("bearing screen").
            return True
    rulings, wording = vocabulary.rulings, (span.type, alias_key(name))
    return wording in rulings.wordings and wording not in rulings.confirmed
