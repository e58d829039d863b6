"""The stages, in order: tag, relate, link, code."""

import hashlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import starmap
from typing import cast

from kg_builder.coding.coder import Coder
from kg_builder.coding.roles import load_role_model
from kg_builder.decisions.finding_overrides import settle_findings
from kg_builder.decisions.overrides import decided_failures, decided_links, decided_spans
from kg_builder.document import Document
from kg_builder.linking.dictionary import dictionary_spans, with_missed_aliases
from kg_builder.linking.disambiguation import with_senses
from kg_builder.linking.fault_edges import with_exact_faults
from kg_builder.linking.item_edges import with_exact_items
from kg_builder.linking.linker import Link, shared_linker
from kg_builder.linking.models import LinkingModels, linking_digest
from kg_builder.linking.surroundings import in_surroundings
from kg_builder.relations.compounds import whole_compounds
from kg_builder.relations.fault_senses import with_fault_senses
from kg_builder.relations.layout import Layout
from kg_builder.relations.negation import find_negated
from kg_builder.relations.scorer import relate
from kg_builder.tagging.bundle import DEFAULT_MODEL, bundle_digest
from kg_builder.tagging.protocol import Tagger
from kg_builder.text.folding import fold_with_offsets
from kg_builder.text.tokens import has_chinese
from kg_builder.values.findings import ValueReader
from kg_builder.vocabulary.index import Vocabulary, alias_key
from kg_builder_schemas.annotation import Annotation, Mention, Relation, RelationType, Span
from kg_builder_schemas.concept import CONCEPT_TYPES, ConceptType
from kg_builder_schemas.record import Record
from kg_builder_schemas.settings import Settings

NO_MODEL = "dictionary"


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
    """With no tagger, mentions are found by the vocabulary alone.

    Without `finds_roles`, each fault that is not denied is a main finding, as a query needs.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        settings: Settings,
        tagger: Tagger | None = None,
        *,
        finds_roles: bool = True,
    ) -> None:
        self.vocabulary = vocabulary
        self.tagger = tagger
        self.linker = shared_linker(vocabulary)
        self._models = LinkingModels(vocabulary, self.linker, settings)
        self._dictionary = settings.dictionary
        self._values = ValueReader(vocabulary, settings.reading_limits)
        roles = load_role_model(settings.model) if finds_roles else None
        work_types = {alias_key(name): kind for name, kind in settings.work_types.items()}
        work_types |= vocabulary.rulings.work_types
        self.coder = Coder(vocabulary, work_types, roles)

    def annotate(self, records: Sequence[Record]) -> list[Annotation]:
        texts = [record.text for record in records]
        if self.tagger:
            tagged, model = self._models.settle(texts, self.tagger.tag(texts)), self.tagger.digest
        else:
            tagged = [dictionary_spans(fold_with_offsets(t), self.vocabulary) for t in texts]
            model = NO_MODEL
        documents = [Document(*own, model) for own in zip(records, tagged, strict=True)]
        return self._interpret(documents)

    def interpret(self, record: Record, spans: Sequence[Span], model: str) -> Annotation:
        """Everything after the tagger, so that stored spans can be linked again with no model."""
        return self._interpret([Document(record, spans, model)])[0]

    def _interpret(self, documents: Sequence[Document]) -> list[Annotation]:
        self.read(documents)
        self.coder.code(documents)
        for document in documents:
            document.failures = decided_failures(document.failures, self.vocabulary.rulings)
            settle_findings(document, self.coder, self.vocabulary)
        return list(map(self._annotation, documents))

    def read(self, documents: Sequence[Document]) -> None:
        """The stages between tagging and coding."""
        # A stage at a time, since each then finds its code and tables in the processor's cache.
        for stage in (self._choose_spans, self._relate, self._link):
            for document in documents:
                stage(document)

    def _choose_spans(self, document: Document) -> None:
        spans = [span for span in document.tagged if span.type in CONCEPT_TYPES]
        if self._dictionary and document.model != NO_MODEL:
            spans = with_missed_aliases(spans, document.folded, self.vocabulary)
        spans = with_exact_faults(spans, document.folded, self.vocabulary)
        spans = with_exact_items(spans, document.folded, self.vocabulary)
        spans = document.sections.outside_labels(spans)
        spans = whole_compounds(spans, document.folded, self.vocabulary)
        spans = with_senses(spans, document.record, self.vocabulary)
        document.values, spans = self._values.read(document.folded, spans)
        document.spans = decided_spans(document.record, spans, self.vocabulary.rulings)
        document.layout = Layout(document.folded, document.spans)

    def _relate(self, document: Document) -> None:
        document.relations = list(starmap(_relation, relate(document.layout)))

    def _link(self, document: Document) -> None:
        record, spans = document.record, document.spans
        text, links, checks = record.text, [], []
        in_chinese = has_chinese(text)
        for index, span in enumerate(spans):
            name = text[span.start : span.end]
            if stated := document.values.faults.get(span):
                link = Link(stated, "reading")
            else:
                link = self.linker.link(name, span.type, in_chinese)
            if span.sense:
                link = self._models.senses.settled(link, name, span)
            if self.vocabulary.is_a(link.concept, "action:inspect"):
                checks.append(index)
            links.append(link)
        if not in_chinese:
            links = in_surroundings(links, spans, record, self.vocabulary)
        links = with_fault_senses(links, document.layout, document.relations, self.vocabulary)
        negated = find_negated(document.layout, checks)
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
        document.mentions = decided_links(record, mentions, self.vocabulary)

    def _annotation(self, document: Document) -> Annotation:
        return Annotation(
            spans=tuple(document.tagged),
            mentions=tuple(document.mentions),
            relations=tuple(document.relations),
            failures=document.failures,
            replaced=document.replaced,
            readings=document.values.readings,
            codes=document.values.codes,
            work_class=document.work_class,
            work_class_basis=document.work_class_basis,
            model=document.model,
            vocabulary=self.vocabulary.digest,
        )
