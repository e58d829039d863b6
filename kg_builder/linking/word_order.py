"""Names whose item comes first, as in many languages and in catalogues: "bolt liner hopper"."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from kg_builder.linking.spelling import is_english
from kg_builder.linking.wording import QUALIFIERS, WORD_ORDER, WORDING, kinds_of
from kg_builder.text.phrases import Match, without_overlaps
from kg_builder.text.positions import without_positions
from kg_builder.vocabulary.index import Vocabulary

_Item = Match[Mapping[str, str]]

_ASIDE = re.compile(rf"(?<=\S) (?:{'|'.join(WORD_ORDER['asides'])})(?![a-z])")
_PREPOSITION = re.compile(rf" (?:{'|'.join(WORD_ORDER['prepositions'])}) ")
_IN_ORDER = re.compile("|".join(WORD_ORDER["in_order"]))
_BARE_HEAD = rf"(?:{'|'.join(WORDING['bare_heads'])})\b"
_TAG = re.compile(rf"(?<![a-z])(?!{_BARE_HEAD})(?:[a-z]{{1,3}}[-. #]{{0,2}})?\d\S*")
_WORD = re.compile("[a-z]{2,}")
_LONGEST_NAME = 100


class Turned(NamedTuple):
    name: str
    """In the order of English, with its item last."""
    is_sure: bool
    """Whether every word that was moved is known to say only which item is meant."""


class WordOrder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def turned(self, key: str) -> Turned | None:
        """None where the name is in order already, or may end in a part that is unknown."""
        if not key.isascii() or len(key) > _LONGEST_NAME:
            return None
        name, *places = _PREPOSITION.split(_ASIDE.sub("", key))
        if not (items := self._items(name)):
            return None
        item = self._head(items, name)
        if item.end == len(key):
            return None
        whole_name = f"{name[item.end :]} {name[: item.end]}".strip()
        if self._vocabulary.lookup(whole_name, "component"):
            return Turned(" ".join((*places[::-1], whole_name)), True)
        words = self._words(name[items[-1].end :])
        is_sure = self._qualify(words, name[items[-1].start : items[-1].end])
        if not (is_sure or self._outweighs(item, words)):
            return None
        # Each whole takes the words before it along: "bolt feed chute mill".
        ends = [later.end for later in items if later.end >= item.end]
        wholes = [name[start:end] for start, end in pairwise(ends)]
        pieces = (*places[::-1], name[: item.start], *words, *wholes[::-1])
        return Turned(" ".join(" ".join((*pieces, name[item.start : item.end])).split()), is_sure)

    def _items(self, name: str) -> list[_Item]:
        found = self._vocabulary.finder.find_all(without_positions(name))
        return [match for match in without_overlaps(found) if "component" in match.value]

    def _head(self, items: Sequence[_Item], name: str) -> _Item:
        """The last item, unless the name opens with a part of it."""
        first = items[0]
        if _IN_ORDER.search(name) or _has_telling_english(self._words(name[: first.start])):
            return items[-1]
        # It may be a part of the last only through those between: "cable motor hoist".
        head = last = items[-1]
        for item in reversed(items[:-1]):
            if any(_is_part(self._kinds(item), self._kinds(whole)) for whole in (head, last)):
                head = item
        return head if head == first else last

    def _words(self, text: str) -> list[str]:
        """Those that say something: no tag, position or empty head."""
        words = _WORD.findall(_TAG.sub(" ", without_positions(text)))
        return [word for word in words if word in QUALIFIERS or word not in WORDING["empty_heads"]]

    def _qualify(self, words: list[str], item: str) -> bool:
        lookup = self._vocabulary.lookup
        return lookup(" ".join((*words, item)), "component") is not None or all(
            word in QUALIFIERS or lookup(word, "parameter") for word in words
        )

    def _outweighs(self, item: _Item, words: list[str]) -> bool:
        """Whether unknown words after it are likelier a make or a place than a part of it."""
        if words[-1] in WORDING["bare_heads"]:
            return False
        if item.value["component"].partition(":")[2] in WORD_ORDER["plain_parts"]:
            return True
        is_branded = not self._kinds(item).isdisjoint(WORD_ORDER["branded_parts"])
        return is_branded and not _has_telling_english(words)

    def _kinds(self, item: _Item) -> set[str]:
        return kinds_of(item.value["component"], self._vocabulary)


def _has_telling_english(words: list[str]) -> bool:
    return any(is_english(word) for word in words if word not in QUALIFIERS)


def _is_part(first: set[str], last: set[str]) -> bool:
    return (first | last).isdisjoint(WORD_ORDER["never_part_first"]) and any(
        first.intersection(rule["parts"]) and last.intersection(rule["before"])
        for rule in WORD_ORDER["part_first"]
    )
