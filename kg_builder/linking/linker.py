"""Finds a mention's concept.

It tries an exact alias, then shorthand and typos, then a compound's head and Chinese homophones.
What matches nothing becomes a provisional concept.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from kg_builder.linking.predicates import Predicates
from kg_builder.linking.shorthand import Shorthand
from kg_builder.linking.spelling import Spelling
from kg_builder.linking.word_order import WordOrder
from kg_builder.linking.wording import (
    BARE_WORDS,
    MODEL_NUMBER,
    OWNED_HEADS,
    WORDING,
    by_form,
    kinds_of,
)
from kg_builder.text.positions import without_positions
from kg_builder.text.tokens import has_chinese
from kg_builder.vocabulary.index import Vocabulary, alias_key, provisional_id
from kg_builder_schemas.annotation import LinkBasis
from kg_builder_schemas.record import Record

_EMPTY_HEAD = re.compile(rf"(?<=.)(?:(?<![a-z])|(?![a-z]))(?:{'|'.join(WORDING['empty_heads'])})$")
_TAG = re.compile(
    r"(?: (?:no\.? ?|[a-z]{1,4}-?))?\d\S{0,20}$"  # pump P-101, motor no.2
    r"|(?:[ -]|(?<=[一-鿿]))[a-z]$"  # pump B
    r"|\([^()]*\)$|['`]s$"
)
_PADDING = re.compile(
    rf"^(?:(?:{'|'.join(WORDING['auxiliaries'])}) )+|(?: (?:{'|'.join(WORDING['adverbs'])}))+$"
)
_JOINT = re.compile(r"[-_./]")
_JOINT_OR_SPACE = re.compile(r"[-_./' ]")
_STRAY_SPACE = re.compile("""(?<=[一-鿿])[ "'“”‘’「」]+|[ "'“”‘’「」]+(?=[一-鿿])""")
_CAPITALS = re.compile("(?<![A-Za-z])[A-Z]{2,4}(?![A-Za-z])")
_LONGEST_GUESS = 6
_MOST_TRAILING = 4


def without_stray_spaces(key: str) -> str:
    """Chinese has no spaces, but scans and hurried typing leave some: 电 机 轴 承.

    Quotation marks go too, since they break a name in the same way: “定位控制”板.
    """
    return _STRAY_SPACE.sub("", key)


def _without_trailing(key: str) -> str:
    """Less its last position, empty head or tag."""
    unplaced = key[: len(without_positions(key).rstrip("_"))]
    shorter = (unplaced, _EMPTY_HEAD.sub("", key), _TAG.sub("", key))
    return next((rest for rest in shorter if rest != key), key).rstrip(" #-.")


class Link(NamedTuple):
    concept: str
    basis: LinkBasis
    within: tuple[str, ...] = ()


class Linker:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._spelling = Spelling(vocabulary)
        self._shorthand = Shorthand(vocabulary)
        self._word_order = WordOrder(vocabulary)
        self._predicates = Predicates(vocabulary, self._spelling)
        self._bare_words = {
            (word, concept.partition(":")[0]): kept
            for concept, words in BARE_WORDS.items()
            if (kept := vocabulary.rulings.merged.get(concept, concept)) in vocabulary.concepts
            for word in words
        }
        self.link = lru_cache(maxsize=50_000)(self._link)

    def asset_kind(self, record: Record) -> str | None:
        """The component that the record's asset is, by its type or else by its name."""
        return self.kind_named(record.asset_type, record.asset_name)

    def kind_named(self, *names: str | None) -> str | None:
        """The component that the first known one of these names stands for."""
        for name in filter(None, names):
            link = self.link(name, "component")
            if link.basis in ("exact", "head"):
                return link.concept
        return None

    def is_name(self, key: str, concept_type: str) -> bool:
        """Whether the words name a concept as they stand. It is quick, since it guesses nothing."""
        return bool(self._exact(key, concept_type) or self._bare(key, concept_type))

    def _link(self, text: str, concept_type: str, in_chinese: bool = False) -> Link:
        """`in_chinese` says that the words around the mention are Chinese."""
        key = alias_key(text)
        if link := self._exact(key, concept_type):
            return link
        key = without_stray_spaces(key)
        if link := self._exact(key, concept_type):
            return link
        if link := self._bare(key, concept_type):
            return link
        if (in_chinese or has_chinese(key)) and _CAPITALS.search(text):
            # There, capitals are an acronym or begin a model number, and are no English shorthand.
            corrected = key
            if not by_form(key, "tags", self._vocabulary):
                corrected = key = MODEL_NUMBER.sub("0", key)
        else:
            corrected = self._spelling.corrected(self._shorthand.written_out(key))
        if corrected != key and (link := self._known(corrected, concept_type)):
            as_typed = self._known(key, concept_type)
            return link if as_typed and as_typed[0] == link[0] else link._replace(basis="fuzzy")
        return self._known(key, concept_type) or Link(
            provisional_id(concept_type, text), "provisional"
        )

    def _exact(self, key: str, concept_type: str) -> Link | None:
        for spelled in (key, _JOINT.sub(" ", key).strip(), _JOINT_OR_SPACE.sub("", key)):
            if concept := self._vocabulary.lookup(spelled, concept_type):
                return Link(concept, "exact")
        return None

    def _bare(self, key: str, concept_type: str) -> Link | None:
        concept = self._bare_words.get((key.rstrip(WORDING["word_endings"]), concept_type))
        return Link(concept, "exact") if concept else None

    def _known(self, key: str, concept_type: str) -> Link | None:
        if link := self._exact(key, concept_type):
            return link
        if concept_type == "component" and (link := self._item_first(key)):
            return link
        if concept_type not in ("fault", "action"):
            return self._thing(key, concept_type) or self._by_bare_head(key, concept_type)
        if guess := self._predicates.guess(key, concept_type):
            return Link(*guess)
        link = self._bare(_PADDING.sub("", key), concept_type)
        return link and link._replace(basis="head")

    def _item_first(self, key: str) -> Link | None:
        if (turned := self._word_order.turned(key)) is None:
            return None
        link = self._by_head(turned.name, "component")
        return link and link._replace(basis="head" if turned.is_sure else "fuzzy")

    def _thing(self, key: str, concept_type: str) -> Link | None:
        """By its head, which may stand before a few words that add nothing."""
        if concept_type == "component" and (tagged := by_form(key, "tags", self._vocabulary)):
            return Link(tagged, "fuzzy")
        link = self._by_head(key, concept_type)
        for _ in range(_MOST_TRAILING):
            if link or (shorter := _without_trailing(key)) in ("", key):
                break
            key = shorter
            link = self._exact(key, concept_type) or self._by_head(key, concept_type)
        return link

    def _by_bare_head(self, key: str, concept_type: str) -> Link | None:
        modifiers, _, head = _TAG.sub("", key).rstrip(" #-.").rpartition(" ")
        is_head = head in WORDING["bare_heads"] and not re.fullmatch(WORDING["settings"], key)
        link = self._bare(head, concept_type) if is_head else None
        return link and Link(link.concept, "head", self._wholes(modifiers, link.concept))

    def _by_head(self, key: str, concept_type: str) -> Link | None:
        heads = [
            match
            for match in self._vocabulary.finder.find_all(key)
            if match.end == len(key) and concept_type in match.value
        ]
        head = min(heads, key=lambda match: match.start, default=None)
        if concept_type == "component" and (
            link := self._by_owner(key, head.start if head else None)
        ):
            return link
        if head is None or head.end - head.start == 1:
            # One character says little: 电池阀 ends in 阀, but sounds like 电磁阀.
            for start in range(max(0, len(key) - _LONGEST_GUESS), len(key) - 1):
                # Two characters sound like many things, unless a known word stands before them.
                if start and start == len(key) - 2 and key[:start] not in self._vocabulary.aliases:
                    continue
                guess = self._spelling.homophone(key[start:], concept_type)
                if guess and (not head or self._vocabulary.is_a(guess, head.value[concept_type])):
                    return Link(guess, "pinyin", self._wholes(key[:start], guess))
        if head:
            concept = head.value[concept_type]
            return Link(concept, "head", self._wholes(key[: head.start], concept))
        return None

    def _by_owner(self, key: str, head_start: int | None) -> Link | None:
        """A "conveyor drive" is no inverter, and a "card" is known only by its owner."""
        for rule in WORDING["owned_heads"] if key.endswith(OWNED_HEADS) else ():
            for word in filter(key.endswith, rule["heads"]):
                start = len(key) - len(word)
                is_glued = word.isascii() and key[start - 1 : start].isalpha()
                if is_glued or (head_start is not None and head_start < start):
                    continue
                concept = f"component:{rule['means']}"
                concept = self._vocabulary.rulings.merged.get(concept, concept)
                wholes = self._wholes(key[:start], concept)
                if not (wholes and kinds_of(wholes[0], self._vocabulary) & set(rule["after"])):
                    continue
                if rule["means"] == "owner":
                    return Link(wholes[0], "head", wholes[1:])
                if concept in self._vocabulary.concepts:
                    return Link(concept, "head", wholes)
        return None

    def _wholes(self, modifiers: str, part: str) -> tuple[str, ...]:
        matches = self._vocabulary.scan(without_positions(modifiers))
        word_starts = {len(modifiers), *(match.start for match in matches)}
        named = [
            match.value.get("component")
            for match in reversed(matches)
            # One character may only begin another word: 模拟电压 has no mould.
            if match.end - match.start > 1
            or match.end in word_starts
            or not has_chinese(modifiers[match.end])
            or modifiers[match.end] in WORDING["places"]
        ]
        return tuple(
            whole
            for whole in dict.fromkeys(named)
            if whole
            and whole != part
            and not any(self._vocabulary.is_a(whole, kind) for kind in WORDING["never_wholes"])
        )


@lru_cache(maxsize=4)
def shared_linker(vocabulary: Vocabulary) -> Linker:
    """Returns one linker for all the chunks of a job, since its indexes are slow to build."""
    return Linker(vocabulary)
