"""The stages, in order: tag, link, relate, find failures."""

import hashlib
from collections.abc import Sequence
from typing import Protocol, cast

from kg_builder.linking.dictionary import dictionary_spans, with_missed_aliases
from kg_builder.linking.linker import shared_linker
from kg_builder.linking.models import LinkingModels, linking_digest
from kg_builder.relations.compounds import whole_compounds
from kg_builder.relations.failures import FailureFinder
from kg_builder.relations.layout import Layout
from kg_builder.relations.negation import find_negated
from kg_builder.relations.parts import Parts
from kg_builder.relations.roles import Roles
from kg_builder.relations.scorer import relate
from kg_builder.relations.work_class import classify_work
from kg_builder.review.applying import decided_failures, decided_links, decided_spans
from kg_builder.tagging.bundle import DEFAULT_MODEL, bundle_digest
from kg_builder.text.folding import fold_with_offsets
from kg_builder.vocabulary.index import Vocabulary, alias_key
from schemas.annotation import Annotation, Mention, Relation, Span
from schemas.concept import CONCEPT_TYPES, ConceptType
from schemas.record import Record
from schemas.settings import Settings

NO_MODEL = "dictionary"


class Tagger(Protocol):
    digest: str

    def tag(self, texts: Sequence[str]) -> list[list[Span]]: ...


def load_tagger(settings: Settings) -> Tagger:
    from kg_builder.tagging.loading import load_bundle, tune_for_tagging

    folder = settings.model or DEFAULT_MODEL
    tune_for_tagging(folder)
    tagger = load_bundle(folder, settings.device)
    tagger.digest = model_digest(settings)
    return tagger


def model_digest(settings: Settings) -> str:
    """Names all that decides a record's stored spans: the tagger, and any linking model."""
    tagger, linking = bundle_digest(settings.model or DEFAULT_MODEL), linking_digest(settings)
    return hashlib.sha256(f"{tagger} {linking}".encode()).hexdigest()[:16] if linking else tagger


class Pipeline:
    """With no tagger, mentions are found by the vocabulary alone."""

    def __init__(
        self, vocabulary: Vocabulary, settings: Settings, tagger: Tagger | None = None
    ) -> None:
        self.vocabulary = vocabulary
        self.tagger = tagger
        self.linker = shared_linker(vocabulary)
        self._models = LinkingModels(vocabulary, self.linker, settings)
        self._dictionary = settings.dictionary
        self._work_types = {alias_key(code): kind for code, kind in settings.work_types.items()}

    def annotate(self, records: Sequence[Record]) -> list[Annotation]:
        texts = [record.text for record in records]
        if self.tagger:
            tagged, model = self._models.settle(texts, self.tagger.tag(texts)), self.tagger.digest
        else:
            tagged = [dictionary_spans(fold_with_offsets(t), self.vocabulary) for t in texts]
            model = NO_MODEL
        return [self.interpret(r, spans, model) for r, spans in zip(records, tagged, strict=True)]

    def interpret(self, record: Record, spans: Sequence[Span], model: str) -> Annotation:
        """Everything after the tagger. It needs no torch, so stored spans can be linked again."""
        text = record.text
        folded = fold_with_offsets(text)
        roles = Roles(record, folded)
        kept = [span for span in spans if span.type in CONCEPT_TYPES]
        if self._dictionary and model != NO_MODEL:
            kept = with_missed_aliases(kept, folded, self.vocabulary)
        kept = whole_compounds(roles.outside_labels(kept), folded)
        kept = decided_spans(record, kept, self.vocabulary.rulings)
        layout = Layout(folded, kept)
        mentions = decided_links(record, self._link(text, kept, layout), self.vocabulary)
        relations = [Relation(head=h, tail=t, type=kind) for h, t, kind in relate(layout)]
        work_class, basis = classify_work(record, folded.text, mentions, self._work_types)
        parts = Parts(layout, mentions, relations, self.vocabulary, self._asset_kind(record))
        finder = FailureFinder(
            layout, mentions, relations, [roles.at(s.start) for s in kept], parts, self.vocabulary
        )
        failures = finder.failures(corrective=work_class == "corrective")
        return Annotation(
            spans=tuple(spans),
            mentions=tuple(mentions),
            relations=tuple(relations),
            failures=decided_failures(failures, self.vocabulary.rulings),
            replaced=finder.replaced(),
            work_class=work_class,
            work_class_basis=basis,
            model=model,
            vocabulary=self.vocabulary.digest,
        )

    def _link(self, text: str, spans: Sequence[Span], layout: Layout) -> list[Mention]:
        names = [(text[span.start : span.end], span) for span in spans]
        settled = self._models.senses.settled
        links = [settled(self.linker.link(name, span.type), name, span) for name, span in names]
        is_a = self.vocabulary.is_a
        checks = [at for at, link in enumerate(links) if is_a(link.concept, "action:inspect")]
        negated = find_negated(layout, checks)
        return [
            Mention(
                start=span.start,
                end=span.end,
                text=text[span.start : span.end],
                type=cast(ConceptType, span.type),
                concept=link.concept,
                broader=self.vocabulary.broader(link.concept),
                within=link.within,
                basis=link.basis,
                negated=index in negated,
                confidence=span.confidence,
            )
            for index, (span, link) in enumerate(zip(spans, links, strict=True))
        ]

    def _asset_kind(self, record: Record) -> str | None:
        for name in filter(None, (record.asset_type, record.asset_name)):
            link = self.linker.link(name, "component")
            if link.basis in ("exact", "head"):
                return link.concept
        return None
