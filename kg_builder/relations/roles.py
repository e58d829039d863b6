"""Whether a mention stands under symptom, cause or action, by its column or a label."""

from bisect import bisect_right
from collections.abc import Sequence

from kg_builder.relations.cues import CUES
from kg_builder.text.folding import Folded
from kg_builder.text.wordlists import any_of, meanings
from schemas.annotation import Span
from schemas.record import Record

_ROLES = meanings(CUES["roles"])
_LABEL = any_of(_ROLES, then=" *[:】\\]]")


class Roles:
    def __init__(self, record: Record, folded: Folded) -> None:
        changes: dict[int, str] = {}
        start = 0
        for passage in record.passages:
            changes[start] = passage.role
            start += len(passage.text) + 1
        self._labels = []
        for label in _LABEL.finditer(folded.text):
            # In "earth fault: reset" the word is the fault, not a label.
            if label[1].isascii() and folded.text[: label.start()].rstrip(" ")[-1:].isalpha():
                continue
            self._labels.append(folded.to_original(*label.span()))
            changes[self._labels[-1][0]] = _ROLES[label[1]]
        self._starts = sorted(changes)
        self._roles = [changes[start] for start in self._starts]

    def at(self, offset: int) -> str:
        return self._roles[bisect_right(self._starts, offset) - 1]

    def outside_labels(self, spans: Sequence[Span]) -> list[Span]:
        return [s for s in spans if not any(a <= s.start and s.end <= b for a, b in self._labels)]
