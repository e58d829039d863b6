"""An unbroken noun compound is one mention. A position, or a word such as "needs", is none."""

import re
from collections.abc import Sequence

from kg_builder.linking.wording import MODEL_NUMBER
from kg_builder.relations.cues import CUES
from kg_builder.relations.item_first import with_whole_names
from kg_builder.text.folding import Folded
from kg_builder.text.positions import without_positions
from kg_builder.text.tokens import has_chinese
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.annotation import Span

_REQUESTS = frozenset(CUES["request"]["before"] + CUES["request"]["after"]) - {"没有", "not"}
_NO_FAULTS = _REQUESTS | frozenset(CUES["work"]["planned"])
# With no comma or "due to", which would part the work from a real fault.
_PLAIN_WORDS = re.compile(r"(?: (?!(?:due|for|after|because|as|on|to)\b)[\w/#]+)* ")
_LETTERS = re.compile("[a-z]+")
_DOTTED_LETTER = re.compile(r"(?<![a-z0-9])[a-z]\.")
_GUARDED_AGAINST = frozenset(CUES["guarded_against"])


def whole_compounds(spans: Sequence[Span], folded: Folded, vocabulary: Vocabulary) -> list[Span]:
    placed = without_positions(folded.text)
    kept: list[Span] = []
    passed = 0
    pieces = _pieces_of_model_numbers(folded.text)
    for at, span in enumerate(spans):
        start, end = folded.from_original(span.start, span.end)
        if span.type == "component" and _DOTTED_LETTER.match(folded.text, start):
            # A tagger may miss the start of "P.L.C."
            while start - 2 >= passed and _DOTTED_LETTER.match(folded.text, start - 2):
                start -= 2
            span = span._replace(start=folded.to_original(start, end)[0])
        words = placed[start:end]
        if span.type == "component" and not words.strip("_"):
            continue
        if span.type in ("component", "parameter") and (start, end) in pieces:
            continue
        if span.type == "fault" and words in _NO_FAULTS:
            continue
        if words in _GUARDED_AGAINST and _names_a_mended_part(spans, at, folded, vocabulary):
            span = span._replace(type="component")
        adjoins = start == passed or (folded.text[passed:start] == " " and words.isascii())
        passed = end
        if kept and adjoins and kept[-1].type == span.type == "component":
            first = kept.pop()
            span = span._replace(
                start=first.start, confidence=min(first.confidence, span.confidence)
            )
        kept.append(span)
    return with_whole_names(kept, folded, vocabulary)


def _pieces_of_model_numbers(text: str) -> set[tuple[int, int]]:
    """In Chinese text the DG of DG201 is no generator."""
    models = MODEL_NUMBER.finditer(text) if has_chinese(text) else ()
    return {piece.span() for model in models for piece in _LETTERS.finditer(text, *model.span())}


def _names_a_mended_part(
    spans: Sequence[Span], at: int, folded: Folded, vocabulary: Vocabulary
) -> bool:
    """In "replace engine shutdown timer" nothing shut down, and no engine is renewed."""
    action = at - 2 if at and spans[at - 1].type == "component" else at - 1
    if action < 0 or at + 1 == len(spans) or spans[at + 1].type != "component":
        return False
    work, word, part = (folded.from_original(*spans[i][:2]) for i in (action, at, at + 1))
    text = folded.text
    concept = vocabulary.lookup(text[work[0] : work[1]], "action")
    return (
        concept is not None
        and any(vocabulary.is_a(concept, kind) for kind in CUES["kinds"]["mending"])
        and text[word[1] : part[0]] == " "
        and _PLAIN_WORDS.fullmatch(text, work[1], word[0]) is not None
    )
