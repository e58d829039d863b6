"""A fault that the tagger marked with more than its name: "cracked foot", "torn replaced", 断了."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from kg_builder.linking.linker import shared_linker
from kg_builder.linking.wording import WORDING
from kg_builder.text.folding import Folded
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.annotation import Span

_Piece = tuple[int, int, str]
"""A start and an end within a mention's words, and a type."""

_PADDED = re.compile(
    rf"(?:(?:{'|'.join(WORDING['degrees'])}) ?)*(.+?)(?:(?<![不得])了)?", re.DOTALL
)
_REMARK = re.compile(rf"(?:{'|'.join(WORDING['remarks'])})\b")
_REASON = re.compile(rf"(?:{'|'.join(WORDING['reasons'])}) ")
_DELAYS = tuple(WORDING["delays"])
_DELAY = re.compile(rf"(?:^| )(?:{'|'.join(_DELAYS)})$")
_DURATION_BEFORE = re.compile(rf"{WORDING['duration']} ?$")
_DURATION_AFTER = re.compile(rf"[ :=-]*{WORDING['duration']}")
_NEARBY_MENTIONS = 4
_NEARBY_CHARACTERS = 16
_LONGEST_FAULT = 40
"""In characters."""


def with_exact_faults(spans: Sequence[Span], folded: Folded, vocabulary: Vocabulary) -> list[Span]:
    pieces_of, kept = _remembered_pieces(vocabulary), []
    for at, span in enumerate(spans):
        if span.type != "fault":
            kept.append(span)
            continue
        start, end = folded.from_original(span.start, span.end)
        words = folded.text[start:end]
        if words.endswith(_DELAYS) and _ends_in_time_lost(spans, at, folded, vocabulary):
            words = _DELAY.sub("", words)
            if not words:
                continue
            span = span._replace(end=folded.to_original(start, start + len(words))[1])
        kept += [
            Span(*folded.to_original(start + first, start + last), kind, span.confidence)
            for first, last, kind in pieces_of(words)
        ] or [span]
    return kept


def _ends_in_time_lost(
    spans: Sequence[Span], at: int, folded: Folded, vocabulary: Vocabulary
) -> bool:
    """As in "45 mins lost" and "belt torn lost 45 mins", but not "tooth lost 45 mins"."""
    start, end = folded.from_original(spans[at].start, spans[at].end)
    text, words = folded.text, folded.text[start:end]
    if " " in words and vocabulary.lookup(words, "fault"):
        return False
    if _DURATION_AFTER.match(text, end):
        before = spans[max(0, at - _NEARBY_MENTIONS) : at]
        if " " in words or not before or spans[at].start - before[-1].end > 1:
            return True
        return before[-1].type != "parameter" and any(s.type != "component" for s in before)
    nearby = max(0, start - _NEARBY_CHARACTERS)
    return " " not in words and bool(_DURATION_BEFORE.search(text, nearby, start))


@lru_cache(maxsize=4)
def _remembered_pieces(vocabulary: Vocabulary) -> Callable[[str], list[_Piece]]:
    """Each decision makes a new vocabulary, and an old one must not be kept alive by its words."""
    return lru_cache(maxsize=20_000)(_Splitter(vocabulary).pieces)


class _Splitter:
    """Each method returns nothing where the words stay as they are."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._link = vocabulary, shared_linker(vocabulary).link

    def pieces(self, words: str) -> list[_Piece]:
        if self._is_fault(words):
            return self._without_padding(words)
        return self._item_and_fault(words) or self._run_on(words) or self._without_padding(words)

    def _is_fault(self, words: str) -> bool:
        return self._link(words, "fault").basis == "exact"

    def _is_only(self, words: str, kind: str) -> bool:
        return self._vocabulary.aliases.get(words, {}).keys() == {kind}

    def _item_and_fault(self, words: str) -> list[_Piece]:
        for start, end, concepts in self._vocabulary.scan(words):
            kind = next((kind for kind in ("parameter", "component") if kind in concepts), None)
            if not kind or "fault" in concepts or end - start == 1:
                continue
            before, after = words[:start].rstrip(), words[end:].lstrip()
            first, last = (0, len(before), "fault"), (len(words) - len(after), len(words), "fault")
            item = (start, end, kind)
            if not after and before and self._is_fault(before):
                return [first, item]
            if not before and after and self._is_fault(after):
                return [item, last]
            if kind == "component" and self._stands_alone(before) and self._is_only(after, "fault"):
                return [first, item, last]
        return []

    def _run_on(self, words: str) -> list[_Piece]:
        """Where a line has no commas, a fault runs on into its reason, its fix or a remark."""
        if (" " in words or words.endswith("ed")) and self._is_only(words, "action"):
            return [(0, len(words), "action")]
        for left, right in _halves(words):
            at, end = len(left) + 1, len(words)
            fault = (0, len(left), "fault")
            if _REMARK.match(right) and self._link(left, "fault").basis != "provisional":
                return [fault]
            if not self._stands_alone(left):
                continue
            if (reason := _REASON.match(right)) and self._is_only(right[reason.end() :], "fault"):
                return [fault, (at + reason.end(), end, "fault")]
            for work in self._vocabulary.scan(right)[:1]:
                if work.start == 0 and work.value.keys() == {"action"}:
                    return [fault, (at, at + work.end, "action")]
        return []

    def _stands_alone(self, words: str) -> bool:
        """Whether they are a whole English fault, and no mere opening as in "slow filling"."""
        return words.isascii() and words not in WORDING["openings"] and self._is_fault(words)

    def _without_padding(self, words: str) -> list[_Piece]:
        link, name = self._link, _PADDED.fullmatch(words)
        if name and name[1] != words and link(name[1], "fault")[0] == link(words, "fault")[0]:
            return [(*name.span(1), "fault")]
        return []


def _halves(words: str) -> Iterator[tuple[str, str]]:
    """The words on each side of every space, the last space first."""
    for at in reversed(range(min(len(words), _LONGEST_FAULT))):
        if words[at] == " ":
            yield words[:at], words[at + 1 :]
