"""The words and kinds that linking treats specially. wording.yaml explains each list."""

import re
from pathlib import Path

import yaml

from kg_builder.vocabulary.index import Vocabulary

WORDING = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)
BARE_WORDS = yaml.load(Path(__file__).with_name("bare_words.yaml").read_bytes(), yaml.CBaseLoader)


def by_form(key: str, table: str, vocabulary: Vocabulary) -> str | None:
    """The first concept in one of the tables of forms whose pattern fits the whole key."""
    fitting = (concept for concept, form in WORDING[table].items() if re.fullmatch(form, key))
    kept = (vocabulary.rulings.merged.get(concept, concept) for concept in fitting)
    return next((concept for concept in kept if concept in vocabulary.concepts), None)
