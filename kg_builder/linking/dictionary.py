"""Mentions found by the vocabulary alone: all of them, or those that a tagger missed."""

from collections.abc import Mapping, Sequence

from kg_builder.text.folding import Folded
from kg_builder.text.phrases import Match, without_overlaps
from kg_builder.vocabulary.index import Vocabulary
from schemas.annotation import Span

_CONFIDENCE = 0.5
_PREFERRED_TYPES = ("parameter", "component", "fault", "action")


def dictionary_spans(folded: Folded, vocabulary: Vocabulary) -> list[Span]:
    """For queries, and wherever no model runs."""
    spans: list[Span] = []
    for match in vocabulary.scan(folded.text):
        previous = spans[-1] if spans else None
        adjoins = previous is not None and not folded.text[previous.end : match.start].strip(" ")
        follows_thing = adjoins and previous is not None and previous.type in _PREFERRED_TYPES[:2]
        kind = _type_of(match, prefer_fault=follows_thing)
        if match.end - match.start == 1 and kind != "component":
            # 高 and 换 are words only beside a thing: not in 高压 or 换向.
            stands_alone = not folded.text[match.end : match.end + 1].strip(" 了,.。;!\n")
            if not (stands_alone or follows_thing or kind == "action"):
                continue
        if previous and adjoins and kind == previous.type == "component":
            spans[-1] = previous._replace(end=match.end)
        else:
            spans.append(Span(match.start, match.end, kind, _CONFIDENCE))
    return _in_original(spans, folded)


def with_missed_aliases(
    spans: Sequence[Span], folded: Folded, vocabulary: Vocabulary
) -> list[Span]:
    """Adds long aliases where the tagger marked nothing, so that a plant's own words are found."""
    marked = {at for span in spans for at in range(*folded.from_original(span.start, span.end))}
    missed = without_overlaps(
        match
        for match in vocabulary.finder.find_all(folded.text)
        if match.end - match.start > 1 and marked.isdisjoint(range(match.start, match.end))
    )
    added = [Span(m.start, m.end, _type_of(m, prefer_fault=False), _CONFIDENCE) for m in missed]
    return sorted([*spans, *_in_original(added, folded)])


def _type_of(match: Match[Mapping[str, str]], prefer_fault: bool) -> str:
    if prefer_fault and "fault" in match.value:
        return "fault"
    return next(kind for kind in _PREFERRED_TYPES if kind in match.value)


def _in_original(spans: list[Span], folded: Folded) -> list[Span]:
    return [Span(*folded.to_original(s.start, s.end), s.type, s.confidence) for s in spans]
