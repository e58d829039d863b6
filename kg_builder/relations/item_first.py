"""Names with the item first, which a tagger takes apart: "bearing no 2 pulley", "lamp warning"."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from kg_builder.linking.linker import shared_linker
from kg_builder.linking.wording import QUALIFIERS, WORD_ORDER, kinds_of
from kg_builder.text.folding import Folded
from kg_builder.text.positions import without_positions
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.annotation import Span

_SIDE = re.compile(rf"(?<=[a-z]) {WORD_ORDER['side']}$")
_TAG_OR_POSITION = re.compile(r"[#a-z.-]{0,5}\d[\da-z.-]{0,8}|no\.|[b-z]|_+")
_MOST_WORDS_BETWEEN = 3
_NO_VERBS = QUALIFIERS.difference(WORD_ORDER["qualifiers"]["duty"])
"""So that "switch off conveyor" stays apart."""


def with_whole_names(spans: Sequence[Span], folded: Folded, vocabulary: Vocabulary) -> list[Span]:
    names, kept = _Names(folded, vocabulary), list(spans[:1])
    for span, following in zip_longest(spans[1:], spans[2:]):
        item = kept[-1]
        if item.type == "component" and names.goes_on(item, span, following):
            kept[-1] = item._replace(end=span.end, confidence=min(item.confidence, span.confidence))
        else:
            kept.append(span)
    if " side" not in folded.text:
        return kept
    return [names.without_side(span) if span.type == "component" else span for span in kept]


class _Names:
    def __init__(self, folded: Folded, vocabulary: Vocabulary) -> None:
        self._folded, self._vocabulary = folded, vocabulary

    def goes_on(self, item: Span, span: Span, following: Span | None) -> bool:
        """Whether the span is the rest of the item's name."""
        if span.type == "component":
            return _say_which(self._text(item.end, span.start)) and self._is_part_first(item, span)
        # In "sensor vibration faulty" the vibration is what the sensor watches.
        if not following or following.type != "fault":
            return False
        if not self._text(item.end, span.start) == self._text(span.end, following.start) == " ":
            return False
        whole = self._concept(item, span)
        return whole != self._concept(item, item) and self._is_watcher(whole)

    def without_side(self, span: Span) -> Span:
        """A "belt motor side" is no motor."""
        start, end = self._folded.from_original(span.start, span.end)
        side = _SIDE.search(self._folded.text, start, end + len(" side"))
        if side is None or side.start() == start:
            return span
        return span._replace(end=self._folded.to_original(start, side.start())[1])

    def _is_part_first(self, item: Span, span: Span) -> bool:
        part, last = self._concept(item, item), self._concept(span, span)
        return None not in (part, last) and part != last and part == self._concept(item, span)

    def _is_watcher(self, concept: str | None) -> bool:
        kinds = kinds_of(concept, self._vocabulary) if concept else set()
        return not kinds.isdisjoint(WORD_ORDER["named_for_faults"])

    def _concept(self, first: Span, last: Span) -> str | None:
        link = shared_linker(self._vocabulary).link(self._text(first.start, last.end), "component")
        return link.concept if link.basis in ("exact", "head") else None

    def _text(self, start: int, end: int) -> str:
        start, end = self._folded.from_original(start, end)
        return self._folded.text[start:end]


def _say_which(between: str) -> bool:
    if not (between.startswith(" ") and between.endswith(" ")) or "\n" in between:
        return False
    words = without_positions(between).split()
    return len(words) <= _MOST_WORDS_BETWEEN and all(
        word in _NO_VERBS or _TAG_OR_POSITION.fullmatch(word) for word in words
    )
