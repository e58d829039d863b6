"""A fault's sense by the thing that it stands beside: a jammed chute is blocked, not seized."""

import re
from pathlib import Path

import yaml

from kg_builder.linking.dictionary import plant_aliases
from kg_builder.linking.linker import Link
from kg_builder.linking.wording import WORDING
from kg_builder.relations.layout import Layout
from kg_builder.vocabulary.index import Vocabulary

FAULT_SENSES = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)

_WORDS = frozenset(word for row in FAULT_SENSES for word in row["words"])
# As in "chute 2A is jammed".
_NEAR = re.compile(
    rf"(?:[ #-]*(?:no\.? ?)?\d+[a-z]?| [a-z])?(?: (?:{'|'.join(WORDING['auxiliaries'])}))* "
)
_THINGS = ("component", "parameter")


def with_fault_senses(links: list[Link], layout: Layout, vocabulary: Vocabulary) -> list[Link]:
    if _WORDS.isdisjoint(layout.words):
        return links
    return [_sense(at, links, layout, vocabulary) or link for at, link in enumerate(links)]


def _sense(at: int, links: list[Link], layout: Layout, vocabulary: Vocabulary) -> Link | None:
    words, thing = layout.words[at], _thing_beside(at, layout)
    if layout.types[at] != "fault" or thing is None or words in plant_aliases(vocabulary):
        return None
    for row in FAULT_SENSES:
        if words in row["words"] and any(
            vocabulary.is_a(links[thing].concept, kind) for kind in row["of"]
        ):
            fault = vocabulary.rulings.merged.get(row["mean"], row["mean"])
            is_other = fault != links[at].concept and fault in vocabulary.concepts
            return Link(fault, "head") if is_other else None
    return None


def _thing_beside(fault: int, layout: Layout) -> int | None:
    types, gaps, following = layout.types, layout.gaps, fault + 1
    if fault and types[fault - 1] in _THINGS and _NEAR.fullmatch(gaps[fault]):
        return fault - 1
    if following < len(types) and types[following] in _THINGS and gaps[following] in (" ", " in "):
        return following
    return None
