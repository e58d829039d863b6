"""The coding stage: candidates, their roles, the class of work, and then the findings."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice

from kg_builder.coding.candidates import find_candidates
from kg_builder.coding.consistency import consistent_roles
from kg_builder.coding.evidence import describe_candidates
from kg_builder.coding.evidence.story import Story
from kg_builder.coding.failures import FailureBuilder
from kg_builder.coding.parts import Parts
from kg_builder.coding.roles import NO_FINDING, Chances, RoleModel, choose_roles, doubted
from kg_builder.coding.work_class import classify_settled_work, classify_work, is_known_as_planned
from kg_builder.document import Document
from kg_builder.linking.linker import shared_linker
from kg_builder.vocabulary.index import Vocabulary, alias_key
from kg_builder_schemas.annotation import FindingRole, WorkClass


class Coder:
    """With no model, each fault that is not denied is a main finding, as it is in a query."""

    def __init__(
        self, vocabulary: Vocabulary, work_types: Mapping[str, WorkClass], model: RoleModel | None
    ) -> None:
        self._vocabulary, self._model = vocabulary, model
        self._work_types = {alias_key(code): kind for code, kind in work_types.items()}

    def code(self, documents: Sequence[Document]) -> None:
        # A step at a time over all the documents, which is quicker than a document at a time.
        stories = list(map(self.story, documents))
        evidence = chain.from_iterable(map(describe_candidates, stories))
        chances = iter(self._model.chances(evidence) if self._model else ())
        for document, story in zip(documents, stories, strict=True):
            own_chances = list(islice(chances, len(story.candidates)))
            self._conclude(document, story, self._roles(document, story, own_chances))

    def _conclude(self, document: Document, story: Story, roles: list[FindingRole | None]) -> None:
        candidates = story.candidates
        findings = [candidate for candidate, role in zip(candidates, roles, strict=True) if role]
        document.work_class, document.work_class_basis = classify_work(
            document, findings, self._work_types
        )
        builder = FailureBuilder(document, story.parts, self._vocabulary)
        document.failures, document.replaced = (
            builder.failures(candidates, roles),
            builder.replaced(),
        )

    def classify_as_settled(self, document: Document) -> None:
        """Class the work again, now that a person has said what the findings are."""
        work_class, basis = classify_settled_work(document, self._work_types)
        if work_class != document.work_class:
            document.work_class, document.work_class_basis = work_class, basis

    def story(self, document: Document) -> Story:
        parts = Parts(
            document, self._vocabulary, shared_linker(self._vocabulary).asset_kind(document.record)
        )
        candidates = find_candidates(document, parts, self._vocabulary)
        return Story(document, candidates, parts, self._vocabulary)

    def _roles(
        self, document: Document, story: Story, chances: list[Chances]
    ) -> list[FindingRole | None]:
        candidates = story.candidates
        if not self._model or not candidates:
            return ["main" if candidate.stated else None for candidate in candidates]
        any_unstated = not all(candidate.stated for candidate in candidates)
        planned = any_unstated and is_known_as_planned(document, self._work_types)
        for at, candidate in enumerate(candidates):
            mention = document.mentions[candidate.mention]
            if not candidate.stated and planned:
                # A part that is renewed as planned has not failed.
                chances[at] = NO_FINDING
            elif candidate.stated and mention.basis == "provisional":
                chances[at] = doubted(chances[at])
        return consistent_roles(story, chances, choose_roles(chances))
