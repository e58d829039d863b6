"""A fault that the tagger marked with more than its name: "cracked foot", "low flow", 断了."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from kg_builder.linking.linker import shared_linker
from kg_builder.linking.wording import WORDING
from kg_builder.text.folding import Folded
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.annotation import Span

_Piece = tuple[int, int, str]
"""A start and an end within the fault's words, and a type."""

_PADDED = re.compile(
    rf"(?:(?:{'|'.join(WORDING['degrees'])}) ?)*(.+?)(?:(?<![不得])了)?", re.DOTALL
)


def with_exact_faults(spans: Sequence[Span], folded: Folded, vocabulary: Vocabulary) -> list[Span]:
    pieces_of, kept = _remembered_pieces(vocabulary), []
    for span in spans:
        pieces = []
        if span.type == "fault":
            start, end = folded.from_original(span.start, span.end)
            pieces = [
                Span(*folded.to_original(start + first, start + last), kind, span.confidence)
                for first, last, kind in pieces_of(folded.text[start:end])
            ]
        kept += pieces or [span]
    return kept


@lru_cache(maxsize=4)
def _remembered_pieces(vocabulary: Vocabulary) -> Callable[[str], list[_Piece]]:
    """Each decision makes a new vocabulary, and an old one must not be kept alive by its words."""
    return lru_cache(maxsize=20_000)(partial(_pieces, vocabulary=vocabulary))


def _pieces(words: str, vocabulary: Vocabulary) -> list[_Piece]:
    """Nothing where the words stay as they are."""
    return _item_and_fault(words, vocabulary) or _without_padding(words, vocabulary)


def _item_and_fault(words: str, vocabulary: Vocabulary) -> list[_Piece]:
    link = shared_linker(vocabulary).link
    if link(words, "fault").basis == "exact":
        return []
    for start, end, concepts in vocabulary.scan(words):
        before, after = words[:start].rstrip(), words[end:].lstrip()
        kind = next((kind for kind in ("parameter", "component") if kind in concepts), None)
        is_item = "fault" not in concepts and end - start > 1
        is_at_one_end = bool(before) != bool(after)
        if kind and is_item and is_at_one_end and link(before + after, "fault").basis == "exact":
            fault = (0, len(before)) if before else (len(words) - len(after), len(words))
            return sorted([(start, end, kind), (*fault, "fault")])
    return []


def _without_padding(words: str, vocabulary: Vocabulary) -> list[_Piece]:
    link, name = shared_linker(vocabulary).link, _PADDED.fullmatch(words)
    if name and name[1] != words and link(name[1], "fault")[0] == link(words, "fault")[0]:
        return [(*name.span(1), "fault")]
    return []
