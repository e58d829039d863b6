"""A fault that the tagger marked with more than its name: "cracked foot", "torn replaced", 断了."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from kg_builder.linking.linker import shared_linker
from kg_builder.linking.predicates import has_denial
from kg_builder.linking.wording import WORDING, by_form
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
        linker = shared_linker(vocabulary)
        self._vocabulary, self._link, self._is_name = vocabulary, linker.link, linker.is_name

    def pieces(self, words: str) -> list[_Piece]:
        is_told = words.isascii() and by_form(words, "telling_forms", self._vocabulary)
        if is_told or self._is_fault(words):
            return self._without_padding(words)
        return (
            self._item_and_fault(words)
            or self._run_on(words)
            or self._item_inside(words)
            or self._without_padding(words)
        )

    def _is_fault(self, words: str) -> bool:
        # Linking is slow, and adds only the shorthand and typos of English.
        return self._is_name(words, "fault") or (
            words.isascii() and self._link(words, "fault").basis == "exact"
        )

    def _is_known(self, words: str, kind: str) -> bool:
        return self._link(words, kind).basis in ("exact", "head")

    def _is_only(self, words: str, kind: str) -> bool:
        return self._vocabulary.aliases.get(words, {}).keys() == {kind}

    def _item_and_fault(self, words: str) -> list[_Piece]:
        # Words that mean nothing together lose nothing, so a less sure fault will do.
        is_unknown = words.isascii() and self._link(words, "fault").basis == "provisional"
        for start, end, concepts in self._vocabulary.scan(words):
            kind = next((kind for kind in ("parameter", "component") if kind in concepts), None)
            before, after = words[:start].rstrip(), words[end:].lstrip()
            if not kind or "fault" in concepts or end - start == 1 or bool(before) == bool(after):
                continue
            rest, at = before + after, len(words) - len(after) if after else 0
            if self._is_fault(rest) or (is_unknown and self._is_known(rest, "fault")):
                return sorted([(start, end, kind), (at, at + len(rest), "fault")])
            if after and (tail := self._run_on(after)):
                return [(start, end, kind), *((at + a, at + b, its) for a, b, its in tail)]
        return []

    def _run_on(self, words: str) -> list[_Piece]:
        """Where a line has no commas, a fault runs on into its reason, its fix or a remark."""
        if (" " in words or words.endswith("ed")) and self._is_only(words, "action"):
            return [(0, len(words), "action")]
        for left, right in _halves(words):
            fault, at = (0, len(left), "fault"), len(left) + 1
            if _REMARK.match(right) and self._is_known(left, "fault"):
                return [fault]
            if left in WORDING["openings"] or not self._is_fault(left):
                continue
            if (reason := _REASON.match(right)) and self._is_only(right[reason.end() :], "fault"):
                return [fault, (at + reason.end(), len(words), "fault")]
            for work in self._vocabulary.scan(right)[:1]:
                if work.start == 0 and work.value.keys() == {"action"}:
                    return [fault, (at, at + work.end, "action")]
        return []

    def _item_inside(self, words: str) -> list[_Piece]:
        """As in "not start battery down", "abnormal gearbox noise" and "high bearing temp"."""
        for left, right in _halves(words):
            fault, at = (0, len(left), "fault"), len(left) + 1
            is_inability = has_denial(left.rpartition(" ")[0]) and self._is_known(left, "fault")
            if not (self._is_fault(left) or is_inability) or self._is_fault(right):
                continue
            is_opening = left in WORDING["openings"] and not left.endswith("ed")
            if is_opening and self._is_known(right, "parameter"):
                return [fault, (at, len(words), "parameter")]
            only_stresses = left in WORDING["stresses"]
            for item, last in _halves(right) if only_stresses or not is_opening else ():
                is_item = self._link(item, "component").basis == "exact"
                if is_item and last not in WORDING["particles"] and self._is_fault(last):
                    end = at + len(item)
                    found = [(at, end, "component"), (end + 1, len(words), "fault")]
                    return found if only_stresses else [fault, *found]
        return []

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
