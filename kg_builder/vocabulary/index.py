"""A set of concepts, indexed by id, alias and hierarchy."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from kg_builder.text.folding import fold
from kg_builder.text.phrases import Match, PhraseFinder
from kg_builder.text.tokens import has_chinese
from kg_builder.vocabulary.rulings import Rulings
from kg_builder.vocabulary.systems import system_among, system_rules
from kg_builder_schemas.concept import PROVISIONAL_MARK, Concept, FaultKind
from kg_builder_schemas.errors import NotFoundError

_ENDS_IN_WORD = re.compile("[a-z]{2}$")


def alias_key(text: str) -> str:
    """The form in which aliases and mentions are compared."""
    return " ".join(fold(text).split())


@lru_cache(maxsize=8192)
def alias_keys(texts: tuple[str, ...]) -> tuple[str, ...]:
    """Remembered, since each decision makes a new vocabulary in which few concepts differ."""
    return tuple(filter(None, map(alias_key, texts)))


def provisional_id(concept_type: str, text: str) -> str:
    return f"{concept_type}{PROVISIONAL_MARK}{alias_key(text)}"


class Vocabulary:
    def __init__(self, concepts: Iterable[Concept], rulings: Rulings | None = None) -> None:
        self.rulings = rulings or Rulings()
        self.concepts = {c.id: c for c in sorted(concepts, key=lambda c: c.id)}

    @cached_property
    def digest(self) -> str:
        content = "\n".join(c.model_dump_json() for c in self.concepts.values())
        return hashlib.sha256((content + self.rulings.digest).encode()).hexdigest()[:16]

    @cached_property
    def aliases(self) -> dict[str, dict[str, str]]:
        """Alias, then type, to concept id. Provisional concepts are never candidates."""
        found: dict[str, dict[str, str]] = defaultdict(dict)
        known = [c for c in self.concepts.values() if not c.provisional]
        # Names go first, so that a name outranks another concept's alias.
        spellings: list[tuple[tuple[str, ...], str, str]]
        spellings = [((c.zh, c.en), c.type, c.id) for c in known]
        spellings += [(c.aliases, c.type, c.id) for c in known]
        keyed = [(key, kind, id_) for texts, kind, id_ in spellings for key in alias_keys(texts)]
        for key, concept_type, concept_id in keyed:
            found[key].setdefault(concept_type, concept_id)
        for key, concept_type, concept_id in keyed:
            if _ENDS_IN_WORD.search(key):
                found[_plural(key)].setdefault(concept_type, concept_id)
        return dict(found)

    def concept(self, concept_id: str) -> Concept:
        if concept_id in self.concepts:
            return self.concepts[concept_id]
        _, mark, name = concept_id.partition(PROVISIONAL_MARK)
        if not mark:
            raise NotFoundError(f"no concept has the id {concept_id}")
        return Concept(id=concept_id, zh=name, en=name)

    def lookup(self, folded_alias: str, concept_type: str) -> str | None:
        return self.aliases.get(folded_alias, {}).get(concept_type)

    def broader(self, concept_id: str) -> tuple[str, ...]:
        """The IS_A chain, nearest first. It ends where an edit has left a gap or a cycle."""
        return self._chains.get(concept_id, ())

    def family(self, concept_id: str) -> str:
        """The broadest concept that it is a kind of, which may be itself."""
        return (self._chains.get(concept_id) or (concept_id,))[-1]

    def is_a(self, concept_id: str, kind: str) -> bool:
        return concept_id == kind or kind in self._chains.get(concept_id, ())

    def usual_wholes(self, concept_id: str) -> tuple[str, ...]:
        """What it is part of or, failing that, what the nearest broader concept is."""
        return self._wholes.get(concept_id, ())

    def fault_kind(self, concept_id: str) -> FaultKind | None:
        """Its own kind or, failing that, the nearest broader concept's."""
        return self._kinds.get(concept_id)

    @property
    def systems(self) -> tuple[str, ...]:
        """The components that are systems of a machine, such as its hydraulics."""
        return tuple(system for system in system_rules().systems if system in self.concepts)

    def system_of(
        self, component: str | None, within: Sequence[str] = (), asset_kind: str | None = None
    ) -> str | None:
        """The system that a part belongs to, given the wholes around it, nearest first.

        Where none of these decides, a part with just one usual whole goes with that, and any other
        with its asset, if that is a system in itself, as a motor or a conveyor is.
        """
        chain = [name for name in (component, *within) if name and name.startswith("component:")]
        machine = (asset_kind, *self.broader(asset_kind)) if asset_kind else ()
        while chain:
            if system := system_among([(name, *self.broader(name)) for name in chain], machine):
                system = self.rulings.merged.get(system, system)
                return system if system in self.concepts else None
            usual = (self.usual_wholes(name) for name in chain)
            implied = [wholes[0] for wholes in usual if len(wholes) == 1 and wholes[0] not in chain]
            if not implied:
                break
            chain.append(implied[0])
        return next((kind for kind in machine if kind in self.systems), None)

    def narrower(self, concept_id: str) -> frozenset[str]:
        """The concept and every kind of it."""
        return frozenset({concept_id, *self._descendants.get(concept_id, ())})

    def scan(self, folded_text: str) -> list[Match[Mapping[str, str]]]:
        """The longest aliases in a text. A match's value maps a type to a concept id."""
        return self.finder.find_longest(folded_text)

    @cached_property
    def finder(self) -> PhraseFinder[Mapping[str, str]]:
        return PhraseFinder(
            (alias, ids) for alias, ids in self.aliases.items() if alias[1:] or has_chinese(alias)
        )

    @cached_property
    def _chains(self) -> dict[str, tuple[str, ...]]:
        chains = {}
        for concept_id in self.concepts:
            chain = [concept_id]
            while (
                parent := self.concepts[chain[-1]].is_a
            ) in self.concepts and parent not in chain:
                chain.append(str(parent))
            chains[concept_id] = tuple(chain[1:])
        return chains

    @cached_property
    def _wholes(self) -> dict[str, tuple[str, ...]]:
        return {
            part: next(filter(None, (self.concepts[kind].part_of for kind in (part, *chain))), ())
            for part, chain in self._chains.items()
        }

    @cached_property
    def _kinds(self) -> dict[str, FaultKind | None]:
        return {
            fault: next(
                filter(None, (self.concepts[above].kind for above in (fault, *chain))), None
            )
            for fault, chain in self._chains.items()
        }

    @cached_property
    def _descendants(self) -> dict[str, set[str]]:
        below = defaultdict(set)
        for concept_id in self.concepts:
            for parent in self.broader(concept_id):
                below[parent].add(concept_id)
        return below


def _plural(word: str) -> str:
    if word.endswith(("s", "x", "ch", "sh")):
        return word + "es"
    if word.endswith("y") and word[-2] not in "aeiou":
        return word[:-1] + "ies"
    return word + "s"
