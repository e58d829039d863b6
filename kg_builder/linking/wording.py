"""The words and kinds that linking treats specially. The YAML files explain each list."""

import re
from functools import cache
from pathlib import Path

import yaml

from kg_builder.vocabulary.index import Vocabulary

WORDING, BARE_WORDS, WORD_ORDER = (
    yaml.load(Path(__file__).with_name(f"{name}.yaml").read_bytes(), yaml.CBaseLoader)
    for name in ("wording", "bare_words", "word_order")
)
QUALIFIERS = frozenset(word for words in WORD_ORDER["qualifiers"].values() for word in words)
OWNED_HEADS = tuple({head for rule in WORDING["owned_heads"] for head in rule["heads"]})
MODEL_NUMBER = re.compile(r"(?<![a-z\d])[a-z]+-?\d{3}[a-z\d/.-]*")


def kinds_of(concept: str, vocabulary: Vocabulary) -> set[str]:
    """Its name and those of its broader concepts, without their type, as the lists have them."""
    return {kind.partition(":")[2] for kind in (concept, *vocabulary.broader(concept))}


def by_form(key: str, table: str, vocabulary: Vocabulary) -> str | None:
    """The first concept in one of the tables of forms whose pattern fits the whole key."""
    fitting = (concept for concept, form in _forms(table) if form.fullmatch(key))
    kept = (vocabulary.rulings.merged.get(concept, concept) for concept in fitting)
    return next((concept for concept in kept if concept in vocabulary.concepts), None)


@cache
def _forms(table: str) -> list[tuple[str, re.Pattern[str]]]:
    return [(concept, re.compile(form)) for concept, form in WORDING[table].items()]
