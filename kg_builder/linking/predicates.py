"""Faults and actions that no alias names whole, read from their form or the aliases inside."""

import re
from collections.abc import Iterator, Mapping

from kg_builder.linking.spelling import Spelling
from kg_builder.linking.wording import BARE_WORDS, WORDING, by_form
from kg_builder.text.phrases import Match, without_overlaps
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.annotation import LinkBasis

_DENIALS = "|".join(WORDING["reversals"] + WORDING["inability"])
_OMISSIONS = "|".join(WORDING["omissions"])
_INABILITY = re.compile(rf"(?:{'|'.join(WORDING['inability'])})(?![a-z])")
_NOT_DONE = re.compile(rf"{_INABILITY.pattern}|{_OMISSIONS}")
_OMISSION = re.compile(_OMISSIONS)
_REVERSAL = re.compile(rf"(?<![a-z])(?:{_DENIALS}) ?$")
_DENIAL = re.compile(rf"(?<![a-z])(?:{_DENIALS})(?![a-z])")
_DECIMAL = re.compile(r"\d\.\d")
_DENIAL_LAST = re.compile("^([a-z]+) not$")
"""As German and Dutch writers put it: "pumps not"."""
_LACK = re.compile(f"^(?:{'|'.join(WORDING['lacks'])}) ")
_LEAD_IN = re.compile("^(?:want to|able to|to be|be|being|get|getting) ")
_FILLERS = frozenset(WORDING["auxiliaries"] + WORDING["adverbs"] + WORDING["articles"])
_TELLING_WORDS = {
    word: concept
    for concept, words in BARE_WORDS.items()
    for word in words
    if concept.startswith("fault:") and word not in WORDING["only_alone"]
}
_LONGEST_PHRASE = 4
"""In words. In a longer mention one common word is no evidence."""
_SHORTEST_VERB = 3
"""In letters."""
_LONGEST_VERB = 4
"""In words, as in "go all the way"."""

_Alias = Match[Mapping[str, str]]


def has_denial(key: str) -> bool:
    return _DENIAL.search(key) is not None


class Predicates:
    def __init__(self, vocabulary: Vocabulary, spelling: Spelling) -> None:
        self._vocabulary, self._spelling = vocabulary, spelling

    def guess(self, key: str, concept_type: str) -> tuple[str, LinkBasis] | None:
        if key in WORDING["reversals"]:
            # A bare 没有 is no typo of 没油.
            return None
        vocabulary, is_fault = self._vocabulary, concept_type == "fault"
        if is_fault and (
            concept := by_form(key, "telling_forms", vocabulary)
            or self._reworded(key)
            or self._rearranged(key)
        ):
            return concept, "head"
        inside = without_overlaps(
            match for match in vocabulary.finder.find_all(key) if concept_type in match.value
        )
        stated = [match for match in inside if _is_stated(match, key, concept_type)]
        best = max(stated, key=lambda match: self._weight(match, concept_type), default=None)
        if best is None or best.end - best.start == 1:
            if concept := self._spelling.homophone(key, concept_type):
                return concept, "pinyin"
            if is_fault and _INABILITY.match(key):
                return WORDING["inability_means"], "head"
        if best:
            return best.value[concept_type], "head"
        if inside and key.isascii():
            # "Not leaking" has the form of "not slurping", but denies a fault.
            return None
        concept = self._inflected(key, concept_type)
        if is_fault:
            concept = concept or by_form(key, "fault_forms", vocabulary) or self._by_bare_word(key)
        return (concept, "head") if concept else None

    def _weight(self, match: _Alias, concept_type: str) -> tuple[bool, bool, int, int]:
        """Of "trip fault" the trip counts, of 卡死不动 the damage, and of 老化断裂 the outcome."""
        concept, length = match.value[concept_type], match.end - match.start
        is_exact = length > 1 and concept not in WORDING["vague"]
        is_damage = is_exact and self._vocabulary.fault_kind(concept) == "damage"
        return is_exact, is_damage, length, match.end

    def _reworded(self, key: str) -> str | None:
        """Reads "doesn't charge" as "not charging", "lost air" as "no air", 不能加热 as 不加热."""
        key = _LACK.sub("no ", _DENIAL_LAST.sub(r"not \1", key))
        if concept := self._vocabulary.lookup(key, "fault"):
            return concept
        if not (opening := _NOT_DONE.match(key)):
            return None
        wordings = _rewordings(_LEAD_IN.sub("", key[opening.end() :].strip()).split())
        return next(filter(None, (self._vocabulary.lookup(w, "fault") for w in wordings)), None)

    def _rearranged(self, key: str) -> str | None:
        """Reads "megger is very poor" as "poor megger", and "lost its prime" as "lost prime"."""
        words = [word for word in key.split() if word not in _FILLERS]
        if len(words) < 2:
            return None
        orders = [words] if has_denial(key) or len(words) > 2 else [words, words[::-1]]
        return next(
            filter(None, (self._vocabulary.lookup(" ".join(o), "fault") for o in orders)), None
        )

    def _by_bare_word(self, key: str) -> str | None:
        """The last resort: "sound very big" is a noise, and "taking less current" too low."""
        words, vocabulary = key.split(), self._vocabulary
        if not 1 < len(words) <= _LONGEST_PHRASE or has_denial(key):
            return None
        named = filter(None, map(_TELLING_WORDS.get, words))
        concept = min(named, key=WORDING["vague"].__contains__, default="")
        concept = vocabulary.rulings.merged.get(concept, concept)
        return concept if concept in vocabulary.concepts else None

    def _inflected(self, key: str, concept_type: str) -> str | None:
        """Reads "buckle" as "buckled", and "grinds" as "grinding"."""
        verb, space, rest = key.partition(" ")
        if len(verb) < _SHORTEST_VERB or key in self._vocabulary.aliases:
            # A sink that the tagger took for a fault is not sinking.
            return None
        forms = (stem + ending + space + rest for stem in _stems(verb) for ending in ("ed", "ing"))
        return next(filter(None, (self._vocabulary.lookup(f, concept_type) for f in forms)), None)


def _rewordings(words: list[str]) -> Iterator[str]:
    """The most words first, since "go up" says more than "go"."""
    for count in range(min(len(words), _LONGEST_VERB), 0, -1):
        verb, *rest = words[:count]
        plain = " ".join([verb, *rest])
        yield from (f"won't {plain}", f"not {plain}", f"不{plain}")
        for stem in _stems(verb):
            yield " ".join([f"not {stem}ing", *rest])


def _stems(verb: str) -> tuple[str, ...]:
    """What "ed" or "ing" may be added to."""
    stem = re.sub("(?<=..)(?:ed|es|e|s)$", "", verb)
    return stem, verb, stem + stem[-1:]


def _is_stated(match: _Alias, key: str, concept_type: str) -> bool:
    if _REVERSAL.search(key, 0, match.start) or (match.start and _OMISSION.match(key)):
        return False
    if _DECIMAL.match(key, match.end - 1):
        # 为0.4mm is not 为0.
        return False
    # The 长 of 长满青苔 and the 高 of 高压 only begin other words.
    is_vague = match.value[concept_type] in WORDING["vague"]
    goes_on = key[match.end :].strip(WORDING["word_endings"])
    return not (is_vague and match.end - match.start == 1 and goes_on)
