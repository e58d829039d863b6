"""What the network sees of each token."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from kg_builder.tagging.bundle import Description
from kg_builder.tagging.scheme import BEGIN, END, INSIDE, SINGLE
from kg_builder.text.phrases import PhraseFinder
from kg_builder.text.tokens import Sentence

PADDING, UNKNOWN = 0, 1
RESERVED_IDS = 2
_EDGE = "\n"
_SPELLED_LETTERS = 24


class Batch(NamedTuple):
    tokens: Tensor
    bigrams: Tensor
    """One more than the tokens: each token lies between two."""
    marks: Tensor
    """Where the token stands in lexicon words of each type, and whether a space precedes it."""
    words: Tensor
    """Which of the batch's Latin words the token is, counting from 1."""
    subwords: Tensor
    subword_offsets: Tensor

    @property
    def mask(self) -> Tensor:
        return self.tokens != PADDING

    def to(self, device: torch.device) -> "Batch":
        return Batch(*moved(self, device))


def moved(parts: Sequence[Tensor], device: torch.device) -> Sequence[Tensor]:
    """In one transfer."""
    if device.type == "cpu":
        return parts
    joined = torch.cat([part.flatten() for part in parts]).to(device)
    pieces = joined.split([part.numel() for part in parts])  # type: ignore[no-untyped-call]
    return [piece.view(part.shape) for piece, part in zip(pieces, parts, strict=True)]


def mark_count(description: Description) -> int:
    return 1 + 4 * len(description.lexicon)


def common_tokens(sentences: Iterable[Sentence]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The tokens and bigrams seen often enough to learn an embedding for."""
    tokens: Counter[str] = Counter()
    bigrams: Counter[str] = Counter()
    for sentence in sentences:
        shapes = _shapes(sentence)
        tokens.update(shapes)
        bigrams.update(_bigrams(shapes))
    return (
        tuple(sorted(token for token, count in tokens.most_common(12_000) if count >= 2)),
        tuple(sorted(bigram for bigram, count in bigrams.most_common(30_000) if count >= 3)),
    )


class Featurizer:
    def __init__(self, description: Description) -> None:
        self._tokens = {token: n for n, token in enumerate(description.tokens, RESERVED_IDS)}
        self._bigrams = {pair: n for n, pair in enumerate(description.bigrams, RESERVED_IDS)}
        self._buckets = description.architecture.subword_buckets
        types_of: dict[str, int] = defaultdict(int)
        for type_index, words in enumerate(description.lexicon):
            for word in words:
                types_of[word] |= 1 << (1 + 4 * type_index)
        self._lexicon = PhraseFinder(types_of.items())

    def batch(self, sentences: Sequence[Sentence]) -> Batch:
        longest = max(len(sentence.tokens) for sentence in sentences)
        tokens, marks, words = np.zeros((3, len(sentences), longest), np.int64)
        bigrams = np.zeros((len(sentences), longest + 1), np.int64)
        word_numbers: dict[str, int] = {}
        for row, sentence in enumerate(sentences):
            shapes = _shapes(sentence)
            size = len(shapes)
            tokens[row, :size] = [self._tokens.get(shape, UNKNOWN) for shape in shapes]
            bigrams[row, : size + 1] = [self._bigrams.get(b, UNKNOWN) for b in _bigrams(shapes)]
            marks[row, :size] = self._marks(sentence)
            for at, shape in enumerate(shapes):
                if "a" <= shape[0] <= "z":
                    words[row, at] = word_numbers.setdefault(shape, len(word_numbers) + 1)
        bags = [(), *(_subwords(word, self._buckets) for word in word_numbers)]
        subwords = np.fromiter(chain.from_iterable(bags), np.int64)
        offsets = np.cumsum([0, *map(len, bags[:-1])], dtype=np.int64)
        return Batch(*map(torch.from_numpy, (tokens, bigrams, marks, words, subwords, offsets)))

    def _marks(self, sentence: Sentence) -> list[int]:
        starts, ends = sentence.starts, sentence.ends
        marks = [0, *(int(start > end) for start, end in zip(starts[1:], ends, strict=False))]
        base = starts[0]
        first_at = {start - base: n for n, start in enumerate(starts)}
        last_at = {end - base: n for n, end in enumerate(ends)}
        for start, end, types in self._lexicon.find_all(sentence.folded.text[base : ends[-1]]):
            first, last = first_at.get(start), last_at.get(end)
            if first is None or last is None:
                continue
            if first == last:
                marks[first] |= types << SINGLE
                continue
            marks[first] |= types << BEGIN
            marks[last] |= types << END
            for at in range(first + 1, last):
                marks[at] |= types << INSIDE
        return marks


def _shapes(sentence: Sentence) -> list[str]:
    # A number's length says something (a year, a bearing size); its digits do not.
    return ["0" * min(len(t), 5) if "0" <= t[0] <= "9" else t for t in sentence.tokens]


def _bigrams(shapes: list[str]) -> list[str]:
    return [f"{left} {right}" for left, right in pairwise([_EDGE, *shapes, _EDGE])]


@lru_cache(maxsize=50_000)
def _subwords(word: str, buckets: int) -> tuple[int, ...]:
    """Hashed letter groups, most of which outlive a typo."""
    spelled = f"<{word[:_SPELLED_LETTERS]}>".encode()
    groups = (spelled[at : at + n] for n in (2, 3, 4) for at in range(len(spelled) - n + 1))
    return tuple(zlib.crc32(group) % buckets for group in groups)
