"""The stages, in order: tag, link, relate, find failures."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import starmap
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
from kg_builder.text.folding import Folded, fold_with_offsets
from kg_builder.vocabulary.index import Vocabulary, alias_key
from schemas.annotation import Annotation, Mention, Relation, RelationType, Span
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


@lru_cache(maxsize=4096)
def _relation(head: int, tail: int, kind: RelationType) -> Relation:
    return Relation(head=head, tail=tail, type=kind)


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
        return self._interpret(records, tagged, model)

    def interpret(self, record: Record, spans: Sequence[Span], model: str) -> Annotation:
        """Everything after the tagger. It needs no torch, so stored spans can be linked again."""
        return self._interpret([record], [spans], model)[0]

    def _interpret(
        self, records: Sequence[Record], tagged: Sequence[Sequence[Span]], model: str
    ) -> list[Annotation]:
        # A stage at a time, since each then finds its code and tables in the processor's cache.
        folded = [fold_with_offsets(record.text) for record in records]
        roles = list(map(Roles, records, folded))
        kept = [self._kept(*own, model) for own in zip(records, tagged, folded, roles, strict=True)]
        layouts = list(map(Layout, folded, kept))
        mentions = list(map(self._link, records, kept, layouts))
        relations = [list(starmap(_relation, relate(layout))) for layout in layouts]
        conclude = partial(self._conclude, model)
        return list(map(conclude, records, tagged, roles, layouts, mentions, relations))

    def _kept(
        self, record: Record, spans: Sequence[Span], folded: Folded, roles: Roles, model: str
    ) -> list[Span]:
        kept = [span for span in spans if span.type in CONCEPT_TYPES]
        if self._dictionary and model != NO_MODEL:
            kept = with_missed_aliases(kept, folded, self.vocabulary)
        kept = whole_compounds(roles.outside_labels(kept), folded)
        return decided_spans(record, kept, self.vocabulary.rulings)

    def _conclude(
        self,
        model: str,
        record: Record,
        spans: Sequence[Span],
        roles: Roles,
        layout: Layout,
        mentions: list[Mention],
        relations: list[Relation],
    ) -> Annotation:
        work_class, basis = classify_work(record, layout.text, mentions, self._work_types)
        parts = Parts(layout, mentions, relations, self.vocabulary, self._asset_kind(record))
        finder = FailureFinder(
            layout, mentions, relations, roles.of(mentions), parts, self.vocabulary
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

    def _link(self, record: Record, spans: Sequence[Span], layout: Layout) -> list[Mention]:
        text, links, checks = record.text, [], []
        for index, span in enumerate(spans):
            name = text[span.start : span.end]
            link = self.linker.link(name, span.type)
            if span.sense:
                link = self._models.senses.settled(link, name, span)
            if self.vocabulary.is_a(link.concept, "action:inspect"):
                checks.append(index)
            links.append(link)
        negated = find_negated(layout, checks)
        mentions = [
            Mention(
                start=start,
                end=end,
                text=text[start:end],
                type=cast(ConceptType, kind),
                concept=concept,
                broader=self.vocabulary.broader(concept),
                within=within,
                basis=basis,
                negated=index in negated,
                confidence=confidence,
            )
            for index, ((start, end, kind, confidence, _), (concept, basis, within)) in enumerate(
                zip(spans, links, strict=True)
            )
        ]
        return decided_links(record, mentions, self.vocabulary)

    def _asset_kind(self, record: Record) -> str | None:
        for name in filter(None, (record.asset_type, record.asset_name)):
            link = self.linker.link(name, "component")
            if link.basis in ("exact", "head"):
                return link.concept
        return None
