"""A vocabulary while decisions are carried out on it."""

from collections import defaultdict
from collections.abc import Iterable

from kg_builder.decisions.settled_findings import after_choice
from kg_builder.vocabulary.index import Vocabulary, alias_key, alias_keys, provisional_id
from kg_builder.vocabulary.rulings import NO_MENTION, Rulings, Wording
from kg_builder_schemas.concept import CONCEPT_TYPES, PROVISIONAL_MARK, Concept
from kg_builder_schemas.errors import InputError, NotFoundError
from kg_builder_schemas.review import (
    Accept,
    AliasChange,
    ChangeFinding,
    Choice,
    ClassifyWork,
    ConfirmFindings,
    Correct,
    Merge,
    Naming,
    RegisteredAsset,
    Reject,
    Rename,
    Split,
)


def type_of(concept_id: str) -> str:
    return concept_id.partition(":")[0]


def spellings(concept: Concept) -> list[str]:
    return [text for text in (concept.zh, concept.en, *concept.aliases) if text]


class VocabularyDraft:
    """A vocabulary being edited.

    A step that needs a missing concept raises NotFoundError before it changes anything.
    """

    def __init__(self, vocabulary: Vocabulary) -> None:
        rulings = vocabulary.rulings
        self.concepts = dict(vocabulary.concepts)
        """Their aliases may be out of date. `concept` gives one whole."""
        self._aliases: dict[str, dict[str, str]] = {}
        """Those of the concepts whose aliases were edited, by key, so that an edit is one step."""
        self.register: dict[str, RegisteredAsset] = dict(rulings.register)
        self._wordings, self._merged = dict(rulings.wordings), dict(rulings.merged)
        self._confirmed = set(rulings.confirmed)
        self._corrections = dict(rulings.corrections)
        self._findings = dict(rulings.findings)
        self._work_types = dict(rulings.work_types)
        self._spelled: dict[Wording, set[str]] = defaultdict(set)
        for concept in self.concepts.values():
            concept_type = concept.type
            for key in alias_keys(tuple(spellings(concept))):
                self._spelled[concept_type, key].add(concept.id)

    def concept(self, concept_id: str) -> Concept:
        concept = self.concepts[concept_id]
        if concept_id not in self._aliases:
            return concept
        return concept.model_copy(update={"aliases": tuple(self._aliases[concept_id].values())})

    def vocabulary(self) -> Vocabulary:
        rulings = Rulings(
            self._wordings,
            frozenset(self._confirmed),
            self._merged,
            self._corrections,
            self.register,
            self._findings,
            self._work_types,
        )
        return Vocabulary(map(self.concept, self.concepts), rulings)

    def carry_out(self, choice: Choice) -> None:
        match choice:
            case Accept() if PROVISIONAL_MARK in choice.concept:
                self._found(choice, [choice.text])
            case Accept():
                wording = self._rule(choice, self.known(choice.concept).id)
                self._confirmed.add(wording)
            case Merge() if choice.text:
                self._mean(choice.text, self.known(choice.into).id)
                self._rule(choice, self.known(choice.into).id)
            case Merge():
                self._merge(self.known(choice.concept), self.known(choice.into))
            case Split():
                self._found(choice, choice.texts)
            case Rename():
                self.overlay(Concept(id=self.known(choice.concept).id, zh=choice.zh, en=choice.en))
            case Reject():
                unlinked = provisional_id(type_of(choice.concept), choice.text)
                self._rule(choice, unlinked if choice.link_only else NO_MENTION)
            case AliasChange(kind="alias"):
                self._spell(choice.alias, self.known(choice.concept).id)
            case AliasChange():
                self._unspell(choice.alias, self.known(choice.concept).id)
            case Correct():
                self._correct(choice)
            case ChangeFinding() | ConfirmFindings():
                self._settle(choice)
            case ClassifyWork() if choice.work_class:
                self._work_types[alias_key(choice.work_type)] = choice.work_class
            case ClassifyWork():
                self._work_types.pop(alias_key(choice.work_type), None)

    def known(self, concept_id: str) -> Concept:
        concept = self.concepts.get(self._merged.get(concept_id, concept_id))
        if concept is None:
            raise NotFoundError(f"no concept has the id {concept_id}")
        return concept

    def owners(self, concept_type: str, text: str) -> list[str]:
        """The concepts that have these words as a name or an alias."""
        return sorted(self._spelled.get((concept_type, alias_key(text)), ()))

    def overlay(self, given: Concept) -> None:
        """Add a concept, or give one the fields that are stated. Its old names become aliases."""
        self._merged.pop(given.id, None)
        old = self.concepts.get(given.id, Concept(id=given.id))
        fields = {"zh", "en", "description", "kind", "iso_mode", "iso_mechanism"}
        new = old.model_copy(update={k: v for k, v in given if v and k in fields})
        self._put(new)
        for name in filter(None, (new.zh, new.en)):
            self._spelled[new.type, alias_key(name)].add(new.id)
        for former in (old.zh, old.en):
            if former and alias_key(former) not in _names(new):
                self._add_alias(former, new.id)
        for text in spellings(given):
            self._spell(text, given.id)

    def attach(self, concept_id: str, is_a: str | None, part_of: Iterable[str] = ()) -> None:
        concept = self.known(concept_id)
        wholes = [self.known(whole).id for whole in part_of]
        parent = self.known(is_a).id if is_a else concept.is_a
        if is_a and concept.id in self._chain(parent):
            raise InputError(f"{concept.id} would be a kind of itself")
        self._put(concept, is_a=parent, part_of=tuple(dict.fromkeys((*concept.part_of, *wholes))))

    def _found(self, naming: Naming, texts: Iterable[str]) -> None:
        self.overlay(Concept(id=naming.id, zh=naming.zh, en=naming.en))
        for text in texts:
            self._mean(text, naming.id)
        # The concept is worth keeping even if the one above it has gone.
        parent = self._merged.get(naming.is_a, naming.is_a)
        if parent in self.concepts and naming.id not in self._chain(parent):
            self.attach(naming.id, parent)

    def _merge(self, old: Concept, into: Concept) -> None:
        if old.id == into.id:
            return

        def moved(concept_id: str) -> str:
            return into.id if concept_id == old.id else concept_id

        parent = old.is_a if old.id in self._chain(into.id) else into.is_a
        self._put(into, is_a=parent, part_of=tuple(dict.fromkeys((*into.part_of, *old.part_of))))
        for text in spellings(self.concept(old.id)):
            owners = self._spelled[old.type, alias_key(text)]
            owners.discard(old.id)
            if into.id not in owners:
                self._add_alias(text, into.id)
        del self.concepts[old.id]
        self._aliases.pop(old.id, None)
        for other in list(self.concepts.values()):
            if other.id == into.id or old.id in (other.is_a, *other.part_of):
                wholes = tuple(w for w in dict.fromkeys(map(moved, other.part_of)) if w != other.id)
                self._put(other, is_a=other.is_a and moved(other.is_a), part_of=wholes)
        self._merged = {key: moved(meant) for key, meant in self._merged.items()}
        self._merged[old.id] = into.id
        self._wordings = {key: moved(meant) for key, meant in self._wordings.items()}
        self._corrections = {
            record: tuple(c.model_copy(update={"concept": moved(c.concept)}) for c in made)
            for record, made in self._corrections.items()
        }

    def _correct(self, choice: Correct) -> None:
        if choice.concept:
            choice = choice.model_copy(update={"concept": self.known(choice.concept).id})
        earlier = self._corrections.get(choice.record, ())
        others = (c for c in earlier if (c.start, c.text) != (choice.start, choice.text))
        self._corrections[choice.record] = (*others, choice)

    def _settle(self, choice: ChangeFinding | ConfirmFindings) -> None:
        settled = after_choice(self._findings.get(choice.record), choice)
        if isinstance(choice, ChangeFinding):
            for concept in (choice.part, choice.fault):
                if concept and PROVISIONAL_MARK not in concept:
                    self.known(concept)
            for mark in choice.marks:
                self._correct(mark)
        self._findings[choice.record] = settled

    def _mean(self, text: str, concept_id: str) -> None:
        # As an alias, one character would be found inside other words.
        if alias_key(text)[1:]:
            self._spell(text, concept_id)
        self._set((type_of(concept_id), alias_key(text)), concept_id)

    def _spell(self, text: str, concept_id: str) -> None:
        """Give the words to one concept, whatever had them before."""
        wording = type_of(concept_id), alias_key(text)
        for rival in self._spelled[wording] - {concept_id}:
            self._drop_alias(text, rival)
        if concept_id not in self._spelled[wording]:
            self._add_alias(text, concept_id)
        # A rival's name cannot be taken from it, so there it takes a ruling.
        if self._spelled[wording] != {concept_id} or wording in self._wordings:
            self._set(wording, concept_id)

    def _add_alias(self, text: str, concept_id: str) -> None:
        self._edited_aliases(concept_id).setdefault(alias_key(text), text)
        self._spelled[type_of(concept_id), alias_key(text)].add(concept_id)

    def _drop_alias(self, text: str, concept_id: str) -> None:
        key = alias_key(text)
        owners = self._spelled[type_of(concept_id), key]
        if concept_id in owners:
            self._edited_aliases(concept_id).pop(key, None)
            if key not in _names(self.concepts[concept_id]):
                owners.remove(concept_id)

    def _edited_aliases(self, concept_id: str) -> dict[str, str]:
        if concept_id not in self._aliases:
            aliases = self.concepts[concept_id].aliases
            self._aliases[concept_id] = {alias_key(alias): alias for alias in aliases}
        return self._aliases[concept_id]

    def _unspell(self, text: str, concept_id: str) -> None:
        self._drop_alias(text, concept_id)
        for wording in ((concept_type, alias_key(text)) for concept_type in CONCEPT_TYPES):
            if self._wordings.get(wording) == concept_id:
                del self._wordings[wording]
                self._confirmed.discard(wording)

    def _rule(self, choice: Accept | Merge | Reject, meant: str) -> Wording:
        wording = type_of(choice.concept), alias_key(choice.text)
        self._set(wording, meant)
        return wording

    def _set(self, wording: Wording, meant: str) -> None:
        """Words that were ruled to be of this type follow."""
        for other in ((concept_type, wording[1]) for concept_type in CONCEPT_TYPES):
            if type_of(self._wordings.get(other, "")) == wording[0]:
                self._wordings[other] = meant
        self._wordings[wording] = meant
        self._confirmed.discard(wording)

    def _chain(self, concept_id: str | None) -> list[str]:
        chain: list[str] = []
        while concept_id and concept_id in self.concepts and concept_id not in chain:
            chain.append(concept_id)
            concept_id = self.concepts[concept_id].is_a
        return chain

    def _put(self, concept: Concept, **changes: object) -> None:
        self.concepts[concept.id] = concept.model_copy(update=changes)


def _names(concept: Concept) -> set[str]:
    return {alias_key(concept.zh), alias_key(concept.en)}
