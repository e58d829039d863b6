"""Which mentions can mean several concepts, and what a verdict on one does to its link."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from kg_builder.linking.dictionary import builtin_vocabulary, plant_aliases
from kg_builder.linking.linker import Link, without_stray_spaces
from kg_builder.linking.wording import BARE_WORDS
from kg_builder.vocabulary.index import Vocabulary, alias_key, provisional_id
from kg_builder_schemas.annotation import Span

NONE = "none"
"""The sense of a name that means a thing outside the vocabulary."""
NO_MENTION = "no_mention"
"""The sense of a name that means no equipment, fault or work at all, as in "Terminal 3"."""
CONTEXT = 40
"""How many characters on each side of a mention are read."""

_TRAILING_NUMBER = re.compile(r"(?<=[a-z]) ?[-#]?\d+$")


class Ambiguity(NamedTuple):
    name: str
    """As senses.yaml or the plant lists it."""
    before: str
    """What the mention has before the name, as "steel " in "steel coil"."""
    after: str
    senses: tuple[str, ...]


@cache
def builtin_senses() -> dict[str, tuple[str, ...]]:
    listed = yaml.load(Path(__file__).with_name("senses.yaml").read_bytes(), yaml.CBaseLoader)
    return {name: tuple(candidates) for name, candidates in listed.items()}


def neural_senses(senses: Iterable[str]) -> tuple[str, ...]:
    """The neural model knows one way to mean no concept."""
    return tuple(NONE if sense == NO_MENTION else sense for sense in senses)


class Senses:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.ambiguity = lru_cache(maxsize=50_000)(self._ambiguity)

    def candidates(self, text: str, concept_type: str) -> tuple[str, ...]:
        """Empty unless the mention is an ambiguous name, or a compound that ends in one."""
        ambiguity = self.ambiguity(text, concept_type)
        return ambiguity.senses if ambiguity else ()

    def settled(self, link: Link, text: str, span: Span) -> Link:
        """A verdict holds only while it is a candidate: the plant may have decided since."""
        if not span.sense or span.sense == link.concept:
            return link
        if span.sense not in self.candidates(text, span.type):
            return link
        if span.sense == NONE:
            return link._replace(concept=provisional_id(span.type, text), basis="provisional")
        within = tuple(whole for whole in link.within if whole != span.sense)
        return Link(span.sense, "model", within)

    def _ambiguity(self, text: str, concept_type: str) -> Ambiguity | None:
        whole = without_stray_spaces(alias_key(text))
        key = whole if whole in self._vocabulary.aliases else _TRAILING_NUMBER.sub("", whole)
        if not key.endswith(self._spellings):
            return None
        heads = [m.start for m in self._vocabulary.finder.find_all(key) if m.end == len(key)]
        start = min(heads, default=0)
        name, senses = self._by_spelling.get(key[start:], ("", ()))
        if start:
            # The tagger has read the whole compound, so its type stands.
            kept = (NONE, NO_MENTION, f"{concept_type}:")
            senses = tuple(sense for sense in senses if sense.startswith(kept))
        if len(senses) < 2 or not any(sense.startswith(f"{concept_type}:") for sense in senses):
            return None
        return Ambiguity(name, key[:start], whole[len(key) :], senses)

    @cached_property
    def _spellings(self) -> tuple[str, ...]:
        return tuple(self._by_spelling)

    @cached_property
    def _by_spelling(self) -> dict[str, tuple[str, tuple[str, ...]]]:
        concepts, own = self._vocabulary.concepts, plant_aliases(self._vocabulary)
        bare = {word for words in BARE_WORDS.values() for word in words}
        senses = {
            spelled: (name, tuple(c for c in candidates if c in concepts or ":" not in c))
            for name, candidates in builtin_senses().items()
            for spelled in (name, f"{name}s", f"{name}es")
            if (spelled in self._vocabulary.aliases or spelled in bare) and spelled not in own
        }
        # What a plant gives to one concept is decided. What it gives to several is a question.
        holders: dict[str, set[str]] = defaultdict(set)
        for concept in concepts.values():
            builtin = builtin_vocabulary().concepts.get(concept.id)
            if concept != builtin and not concept.provisional:
                shipped = (builtin.zh, builtin.en, *builtin.aliases) if builtin else ()
                for name in {concept.zh, concept.en, *concept.aliases}.difference(shipped, [""]):
                    holders[alias_key(name)].add(concept.id)
        return senses | {name: (name, tuple(sorted(ids))) for name, ids in holders.items()}


@lru_cache(maxsize=4)
def shared_senses(vocabulary: Vocabulary) -> Senses:
    return Senses(vocabulary)
