"""A fault's sense by the thing that it is said of: a jammed chute is blocked, not seized."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from kg_builder.linking.dictionary import plant_aliases
from kg_builder.linking.linker import Link
from kg_builder.linking.wording import WORDING
from kg_builder.relations.layout import Layout
from kg_builder.text.wordlists import read_lists
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.annotation import Relation

FAULT_SENSES = read_lists(Path(__file__).with_suffix(".yaml"))["senses"]

_AUXILIARY = re.compile(f"(?:{'|'.join(WORDING['auxiliaries'])}) ")
_PLAIN = re.compile(r"[\w ']+")


def with_fault_senses(
    links: Sequence[Link], layout: Layout, relations: Sequence[Relation], vocabulary: Vocabulary
) -> list[Link]:
    settled = list(links)
    said_of = [(r.head, r.tail) for r in relations if r.type == "has_fault"]
    # The nearest thing comes last, and so decides.
    for thing, fault in sorted(said_of, key=lambda pair: -abs(pair[0] - pair[1])):
        words, link = layout.words[fault], links[fault]
        if (rows := _rows_for(words, link.concept)) and words not in plant_aliases(vocabulary):
            settled[fault] = _sense(link, links[thing].concept, rows, vocabulary)
    return settled


@lru_cache(maxsize=20_000)
def _rows_for(words: str, usual: str) -> list[dict[str, Any]]:
    by_word, patterns = _row_numbers()
    wordings = [words]
    while auxiliary := _AUXILIARY.match(wordings[-1]):
        wordings.append(wordings[-1][auxiliary.end() :])
    numbers = {number for wording in wordings for number in by_word.get(wording, ())}
    numbers.update(number for number, pattern in patterns if any(map(pattern.fullmatch, wordings)))
    rows = (FAULT_SENSES[number] for number in sorted(numbers))
    return [row for row in rows if row.get("usually", usual) == usual]


@cache
def _row_numbers() -> tuple[dict[str, list[int]], list[tuple[int, re.Pattern[str]]]]:
    """Most words are plain, and looking them up is far quicker than trying a pattern a row."""
    by_word, patterns = defaultdict(list), []
    for number, row in enumerate(FAULT_SENSES):
        for word in row["words"]:
            if _PLAIN.fullmatch(word):
                by_word[word].append(number)
            else:
                patterns.append((number, re.compile(word)))
    return by_word, patterns


def _sense(link: Link, thing: str, rows: list[dict[str, Any]], vocabulary: Vocabulary) -> Link:
    kinds = {thing, thing.partition(":")[0], *vocabulary.broader(thing)}
    fault = next((row["mean"] for row in rows if not kinds.isdisjoint(row["of"])), link.concept)
    fault = vocabulary.rulings.merged.get(fault, fault)
    return Link(fault, "head") if fault != link.concept and fault in vocabulary.concepts else link
