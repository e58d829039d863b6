"""How a text's mentions lie: the words between them, their clauses and their lists."""

import re
from collections.abc import Sequence
from itertools import accumulate

from kg_builder.relations.cues import CUES
from kg_builder.text.folding import Folded
from kg_builder.text.wordlists import any_of
from schemas.annotation import Span

CLAUSE_END = re.compile(r"[,;。!?\n]|\.(?![0-9a-z])| - ")
_SENTENCE_END = re.compile(r"[;。!?\n]|\. ")
_CONJUNCTION = any_of(CUES["conjunctions"])
_LONGEST_LIST_GAP = 4


class Layout:
    """`gaps[i]` is the folded text before mention i, and the last gap ends the text."""

    def __init__(self, folded: Folded, spans: Sequence[Span]) -> None:
        places = [folded.from_original(span.start, span.end) for span in spans]
        starts = [*(start for start, _ in places), len(folded.text)]
        ends = [0, *(end for _, end in places)]
        self.text = folded.text
        self.types = [span.type for span in spans]
        self.words = [folded.text[start:end] for start, end in places]
        self.gaps = [folded.text[end:start] for end, start in zip(ends, starts, strict=True)]
        self.clauses = list(accumulate(bool(CLAUSE_END.search(gap)) + 0 for gap in self.gaps))
        self.sentences = list(accumulate(bool(_SENTENCE_END.search(gap)) + 0 for gap in self.gaps))

    def __len__(self) -> int:
        return len(self.types)

    def lead(self, index: int) -> str:
        """The words before a mention, back to the last mention or the start of its clause."""
        return CLAUSE_END.split(self.gaps[index])[-1]

    def trail(self, index: int) -> str:
        return CLAUSE_END.split(self.gaps[index + 1], maxsplit=1)[0]

    def continues_list(self, index: int) -> bool:
        """Whether a conjunction joins this mention to one of its type just before."""
        if not 0 < index < len(self) or self.types[index] != self.types[index - 1]:
            return False
        gap = self.gaps[index]
        rest, conjunctions = _CONJUNCTION.subn("", gap)
        return (
            conjunctions > 0 and len(rest.strip()) <= _LONGEST_LIST_GAP and self.lead(index) == gap
        )
