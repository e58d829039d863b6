"""Concepts that unknown words may mean. These are looser guesses than the linker dares to make."""

from rapidfuzz import fuzz, process

from kg_builder.analysis.scope import Scope
from kg_builder.decisions.vocabulary_draft import type_of
from kg_builder.linking.predicates import has_denial
from kg_builder.text.tokens import has_chinese
from kg_builder_schemas.review import Candidate

_MOST = 4
_LEAST_CHINESE, _LEAST_LATIN = 55, 75
_CONTAINED = 70
_ANOTHER_TYPE = 25
_SAME_ENDING = 5


class Suggester:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._aliases = list(scope.vocabulary.aliases)

    def like(self, text: str, linked: str) -> tuple[Candidate, ...]:
        """Return concepts like the words, best first, without their present one."""
        vocabulary = self._scope.vocabulary
        least = _LEAST_CHINESE if has_chinese(text) else _LEAST_LATIN
        near = process.extract(
            text, self._aliases, scorer=fuzz.ratio, score_cutoff=least, limit=None
        )
        scores = {alias: score for alias, score, _ in near}
        for match in vocabulary.finder.find_all(text):
            if (alias := text[match.start : match.end])[1:]:
                scores[alias] = max(scores.get(alias, 0), _CONTAINED + len(alias) / len(text))
        best: dict[str, tuple[float, str]] = {}
        for alias, score in scores.items():
            if has_denial(alias) != has_denial(text):
                # 不报警 is nearly 报警, and means the opposite.
                continue
            for kind, concept in vocabulary.aliases[alias].items():
                # A Chinese compound's last character says most about what it is.
                merit = score + _SAME_ENDING * (alias[-1] == text[-1])
                merit -= _ANOTHER_TYPE * (kind != type_of(linked))
                if concept != linked and merit >= least:
                    best[concept] = max(best.get(concept, (0, "")), (merit, alias))
        ranked = sorted(best, key=lambda concept: (-best[concept][0], concept))[:_MOST]
        return tuple(
            Candidate(id=c, name=self._scope.name(c), type=type_of(c), alias=best[c][1])
            for c in ranked
        )
