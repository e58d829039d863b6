"""Guesses at what a mistyped word meant. A guess is made only where there is exactly one."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container
from functools import cache, cached_property, lru_cache
from itertools import takewhile

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kg_builder.linking.wording import QUALIFIERS, WORDING
from kg_builder.text.tokens import has_chinese
from kg_builder.vocabulary.index import Vocabulary

_WORD = re.compile("[a-z]+(?![a-z]|'t)")
"""The "didn" of "didn't" is no typo."""
_GLUED = re.compile(rf"(?<=...)({'|'.join(WORDING['glued_heads'])})$")
_SHORTEST_CORRECTED = 4
_SHORTEST_WITH_TWO_SLIPS = 9
_SHORTEST_BY_EAR = 5
_LONGEST_SPLIT = 24
_LONGEST_ACRONYM = 4


class Spelling:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._nearest = lru_cache(maxsize=4096)(self._nearest_known)
        self._within_reach = lru_cache(maxsize=1024)(self._about_as_long)

    def corrected(self, key: str) -> str:
        """Replaces each Latin word that the vocabulary lacks by the one word a typo away."""
        return _WORD.sub(lambda word: self._nearest(word[0]), key)

    def homophone(self, key: str, concept_type: str) -> str | None:
        """Returns the concept whose alias sounds the same and shares half of the characters."""
        # One character and a particle sound like too much: 跑了 is no typo of 泡了.
        if len(key.rstrip(WORDING["word_endings"])) < 2 or not has_chinese(key):
            return None
        concepts = {
            self._vocabulary.lookup(alias, concept_type)
            for alias in self._by_sound.get(_sound(key), ())
            if 2 * sum(a == b for a, b in zip(alias, key, strict=True)) >= len(key)
        } - {None}
        return concepts.pop() if len(concepts) == 1 else None

    def _nearest_known(self, word: str) -> str:
        # A first letter is seldom mistyped, and changing it makes other words: bearing, wearing.
        known = self._words.get(word[0], set())
        if len(word) < _SHORTEST_CORRECTED or word in known or word in QUALIFIERS:
            return word
        if alias := next((two for two in _halves(word) if two in self._vocabulary.aliases), None):
            return alias
        inflected = next((stem for stem in _stems(word) if stem in known), None)
        if word in _english():
            # A real word is no typo of another: a fender is not a feeder.
            return inflected or word
        others = self._within_reach(word[0], len(word))
        near = process.extract(
            word, others, scorer=OSA.distance, score_cutoff=_slips(len(word)), limit=None
        )
        best = sorted(other for other, distance, _ in near if distance == near[0][1])
        if not best and len(word) > 4:
            # Work-order systems cut a long text off in the middle of a word.
            ordered = self._in_order.get(word[0], [])
            following = ordered[bisect_left(ordered, word) :]
            best = list(takewhile(lambda other: other.startswith(word), following))
        meanings = {
            tuple(self._vocabulary.aliases.get(other, {"": other}).values()) for other in best
        }
        if len(meanings) == 1 or (best and all(other.startswith(best[0]) for other in best)):
            return best[0]
        return inflected or self._split(word) or self._by_ear(word) or _GLUED.sub(r" \1", word)

    def _by_ear(self, word: str) -> str | None:
        """The name that it spells as another language would: konveyor, kapasitor."""
        alike = self._by_skeleton.get(_skeleton(word), ()) if len(word) >= _SHORTEST_BY_EAR else ()
        near = [name for name in alike if 3 * OSA.distance(word, name) < len(word)]
        meanings = {tuple(self._vocabulary.aliases[name].values()) for name in near}
        return near[0] if len(meanings) == 1 else None

    def _split(self, word: str) -> str | None:
        """Two known words that were run together, as in "wornbelt"."""
        return next((two for two in _halves(word) if all(map(self._is_known, two.split()))), None)

    def _is_known(self, word: str) -> bool:
        return len(word) > 2 and word in self._words.get(word[0], ()) and word in _english()

    def _about_as_long(self, initial: str, length: int) -> list[str]:
        known = self._words.get(initial, ())
        near = (word for word in known if abs(len(word) - length) <= _slips(length))
        # Any few letters are one slip from some acronym.
        return [word for word in near if len(word) > _LONGEST_ACRONYM or word in _english()]

    @cached_property
    def _words(self) -> dict[str, set[str]]:
        by_initial = defaultdict(set)
        for word in _WORD.findall(" ".join(self._vocabulary.aliases)):
            by_initial[word[0]].add(word)
        return by_initial

    @cached_property
    def _in_order(self) -> dict[str, list[str]]:
        return {initial: sorted(words) for initial, words in self._words.items()}

    @cached_property
    def _by_skeleton(self) -> dict[str, list[str]]:
        by_skeleton = defaultdict(list)
        for name in filter(_WORD.fullmatch, self._vocabulary.aliases):
            if len(name) >= _SHORTEST_BY_EAR and is_english(name):
                by_skeleton[_skeleton(name)].append(name)
        return by_skeleton

    @cached_property
    def _by_sound(self) -> dict[tuple[str, ...], list[str]]:
        by_sound = defaultdict(list)
        for alias in filter(has_chinese, self._vocabulary.aliases):
            by_sound[_sound(alias)].append(alias)
        return by_sound


def is_english(word: str) -> bool:
    return word in _english()


@cache
def _english() -> Container[str]:
    from spellchecker import SpellChecker

    return SpellChecker().word_frequency.dictionary


def _halves(word: str) -> list[str]:
    """Each way to put one space in it."""
    cuts = range(2, len(word) - 1) if len(word) <= _LONGEST_SPLIT else ()
    return [f"{word[:cut]} {word[cut:]}" for cut in cuts]


def _slips(length: int) -> int:
    return 2 if length >= _SHORTEST_WITH_TWO_SLIPS else 1


def _stems(word: str) -> list[str]:
    stem = re.sub("(?<=...)(?:ing|ed|es|s)$", "", word)
    return [stem, stem + "e", stem + "ed", stem + "ing"] if stem != word else []


def _skeleton(word: str) -> str:
    for letters, sound in WORDING["spelt_by_ear"]:
        word = re.sub(letters, sound, word)
    return word


def _sound(text: str) -> tuple[str, ...]:
    return tuple(map(_syllable, text))


@cache
def _syllable(character: str) -> str:
    from pypinyin import lazy_pinyin

    return lazy_pinyin(character)[0]
