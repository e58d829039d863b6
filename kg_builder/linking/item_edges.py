"""An item that the tagger marked with more than its name: "cut belt", "pump C shift"."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from kg_builder.linking.linker import shared_linker
from kg_builder.linking.wording import QUALIFIERS, WORD_ORDER, WORDING, kinds_of
from kg_builder.text.folding import Folded
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.annotation import Span

_Piece = tuple[int, int, str]
"""A start and an end within the item's words, and a type."""

_EDGES = WORD_ORDER["edges"]
_STAMPED = re.compile(
    rf"(?:(?:{_EDGES['stamp']})(?: |$))?(.*?)(?: (?:{_EDGES['stamp']}))?", re.DOTALL
)
_DENIAL = re.compile(_EDGES["denial"])
_PARTS_OF_NAMES = QUALIFIERS.union(WORDING["only_alone"], _EDGES["parts_of_names"])
_WATCHERS = WORD_ORDER["named_for_faults"]
_LONGEST_NAME = 100


def with_exact_items(spans: Sequence[Span], folded: Folded, vocabulary: Vocabulary) -> list[Span]:
    if " " not in folded.text:
        return list(spans)
    pieces_of, kept = _remembered_pieces(vocabulary), []
    for span in spans:
        if span.type == "component":
            start, end = folded.from_original(span.start, span.end)
            if (pieces := pieces_of(folded.text[start:end])) is not None:
                kept += [
                    Span(*folded.to_original(start + first, start + last), kind, span.confidence)
                    for first, last, kind in pieces
                ]
                continue
        kept.append(span)
    return kept


@lru_cache(maxsize=4)
def _remembered_pieces(vocabulary: Vocabulary) -> Callable[[str], list[_Piece] | None]:
    return lru_cache(maxsize=20_000)(partial(_pieces, vocabulary=vocabulary))


def _pieces(words: str, vocabulary: Vocabulary) -> list[_Piece] | None:
    """None where the words stay as they are."""
    if " " not in words or not words.isascii() or len(words) > _LONGEST_NAME:
        return None
    if shared_linker(vocabulary).is_name(words, "component"):
        return None
    if (name := _STAMPED.fullmatch(words)) and name[1] != words:
        return [(*name.span(1), "component")] if name[1] else []
    for space in re.finditer("(?<=\\S) (?=\\S)", words):
        before, after = words[: space.start()], words[space.end() :]
        if kind := _opening(before, after, vocabulary):
            return [(0, space.start(), kind), (space.end(), len(words), "component")]
        if _is_fault_after(before, after, vocabulary):
            return [(0, space.start(), "component"), (space.end(), len(words), "fault")]
    return None


def _opening(word: str, item: str, vocabulary: Vocabulary) -> str | None:
    """The type of a first word that says what happened to the item, or what was done to it."""
    linker = shared_linker(vocabulary)
    if word in _EDGES["faults_before"]:
        return "fault" if _is_one_of(item, _EDGES["faults_before"][word], vocabulary) else None
    if word in _PARTS_OF_NAMES:
        return None
    for kind, form in _EDGES["openings"].items():
        if re.fullmatch(form, word) and linker.is_name(word, kind):
            whole, alone = (linker.link(name, "component") for name in (f"{word} {item}", item))
            # A "blocked chute probe" is named for the fault that it watches.
            is_named_so = " " in item and _is_one_of(item, _WATCHERS, vocabulary)
            return kind if whole.concept == alone.concept and not is_named_so else None
    return None


def _is_fault_after(item: str, words: str, vocabulary: Vocabulary) -> bool:
    linker = shared_linker(vocabulary)
    if words in _EDGES["faults_after"]:
        return _is_one_of(item, _EDGES["faults_after"][words], vocabulary)
    if _DENIAL.match(words):
        return True
    if words in _PARTS_OF_NAMES or not linker.is_name(words, "fault"):
        return False
    whole, alone = (linker.link(name, "component") for name in (f"{item} {words}", item))
    return (
        alone.basis in ("exact", "head")
        and (whole.basis == "provisional" or whole.concept == alone.concept)
        and not linker.is_name(words, "component")
        and not _is_one_of(item, _WATCHERS, vocabulary)
    )


def _is_one_of(name: str, kinds: Sequence[str], vocabulary: Vocabulary) -> bool:
    concept = shared_linker(vocabulary).link(name, "component").concept
    return not kinds_of(concept, vocabulary).isdisjoint(kinds)
