"""From labelled spans to the tags that each token is allowed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kg_builder.tagging.scheme import OUTSIDE, span_tags, tag_count, tag_of, token_range
from kg_builder.text.tokens import Sentence, split_sentences
from kg_builder.training.example import Example


class Target(NamedTuple):
    sentence: Sentence
    allowed: NDArray[np.bool_]
    example: Example


def targets_of(example: Example, types: Sequence[str]) -> Iterator[Target]:
    spans = example.outermost_spans()
    for sentence in split_sentences(example.text):
        allowed = np.zeros((len(sentence.tokens), tag_count(types)), np.bool_)
        allowed[:, OUTSIDE] = True
        for kind in example.unmarked.intersection(types):
            begin = tag_of(types.index(kind), 0)
            allowed[:, begin : begin + 4] = True
        free_from = 0
        for span in spans:
            tokens = token_range(sentence, span)
            first, stop = max(free_from, tokens.start), tokens.stop
            if first < stop:
                allowed[first:stop] = False
                allowed[range(first, stop), span_tags(types.index(span.type), stop - first)] = True
                free_from = stop
        yield Target(sentence, allowed, example)
