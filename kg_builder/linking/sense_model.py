"""A logistic model that picks the sense of an ambiguous name from its neighbours and the asset."""

import json
import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from kg_builder.linking.senses import CONTEXT, NO_MENTION, NONE
from kg_builder.linking.wording import WORDING
from kg_builder.vocabulary.index import Vocabulary

WEIGHTS_FILE = Path(__file__).with_name("sense_weights.json")
USUAL_START = 1.0
"""The head start of a name's usual sense, in log odds."""
_TYPE_START = 1.5
"""The same for the senses of the type that the tagger gave."""

_WORD = re.compile(r"\d+(?:\.\d+)?|[a-z]+(?:/[a-z]+)?|[一-鿿]")
_FILLING = re.compile(rf" ?(?:(?:{'|'.join(WORDING['linking_words'])}) ?){{0,2}}")
_CLAUSE_END = re.compile(r"[,;。\n]|\. ")
# Distances are in UTF-8 bytes, by which a Chinese word is about as long as an English one.
_HALF_STRENGTH_AT = 20
_CLAUSE_DISTANCE = 10


Weights = Mapping[str, Mapping[str, float]]
"""By row (see `row_of`), then by feature."""


class Occurrence(NamedTuple):
    """An ambiguous name in a folded text."""

    name: str
    before: str
    after: str
    asset_kind: str | None = None


@cache
def shipped_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_bytes())
    return weights


def row_of(name: str, sense: str) -> str:
    """A concept's weights serve all its names, so that 线圈 learns from "coil"."""
    return f"{sense} {name}" if sense in (NONE, NO_MENTION) else sense


def features_of(occurrence: Occurrence, vocabulary: Vocabulary) -> dict[str, float]:
    """The words and concepts around the name, each with a strength that falls with its distance."""
    before, after = occurrence.before[-CONTEXT:], occurrence.after[:CONTEXT]
    features: dict[str, float] = {}
    for side, text in (("before", before), ("after", after)):
        for start, end, names in _found_in(text, vocabulary):
            between = text[end:] if side == "before" else text[:start]
            distance = len(between.encode()) + _CLAUSE_DISTANCE * len(_CLAUSE_END.findall(between))
            strength = 1 / (1 + distance / _HALF_STRENGTH_AT)
            for name in names:
                if name not in WORDING["fillers"]:
                    features[name] = max(strength, features.get(name, 0))
                if _FILLING.fullmatch(between):
                    features[f"{side} {name}"] = 1
    if before[-1:].isdigit():
        features["joined to a number"] = 1
    if occurrence.asset_kind:
        for name in _remembered_kinds(vocabulary)((occurrence.asset_kind,)):
            features[name] = features[f"asset {name}"] = 1
    return features


def chances(
    occurrence: Occurrence,
    senses: Sequence[str],
    vocabulary: Vocabulary,
    tagged_as: str = "",
    weights: Weights | None = None,
) -> dict[str, float]:
    """The probability of each sense. The first is the usual one."""
    weights = shipped_weights() if weights is None else weights
    features, odds = features_of(occurrence, vocabulary), {}
    is_typed = len({sense.partition(":")[0] for sense in senses if ":" in sense}) > 1
    for sense in senses:
        row = weights.get(row_of(occurrence.name, sense), {})
        score = math.fsum(row.get(name, 0) * strength for name, strength in features.items())
        score += USUAL_START * (sense == senses[0])
        score += _TYPE_START * (is_typed and sense.startswith(f"{tagged_as}:"))
        odds[sense] = math.exp(score)
    total = sum(odds.values())
    return {sense: own / total for sense, own in odds.items()}


def _found_in(text: str, vocabulary: Vocabulary) -> Iterator[tuple[int, int, list[str]]]:
    kinds_of = _remembered_kinds(vocabulary)
    for word in _WORD.finditer(text):
        yield *word.span(), ["0" if word[0][0].isdigit() else word[0]]
    for match in vocabulary.scan(text):
        yield match.start, match.end, kinds_of(tuple(match.value.values()))


@lru_cache(maxsize=4)
def _remembered_kinds(vocabulary: Vocabulary) -> Callable[[tuple[str, ...]], list[str]]:
    return cache(partial(_kinds, vocabulary=vocabulary))


def _kinds(concepts: Iterable[str], vocabulary: Vocabulary) -> list[str]:
    """With their broader concepts and systems, so that one example speaks for its kin."""
    kinds = [kind for concept in concepts for kind in (concept, *vocabulary.broader(concept))]
    systems = (vocabulary.system_of(kind) for kind in kinds[:1])
    measured = ["a parameter"] if any(kind.startswith("parameter:") for kind in kinds) else []
    return [*kinds, *measured, *(f"system {system}" for system in systems if system)]
