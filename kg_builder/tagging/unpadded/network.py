"""From features to tag scores, as `Network.forward` computes them outside training."""

from collections.abc import Iterator
from typing import cast

import numpy as np
import torch

from kg_builder.tagging.block import Block, sinusoids
from kg_builder.tagging.features import Features, Integers, counted_within
from kg_builder.tagging.network import Embeddings, Network
from kg_builder.tagging.unpadded.block import UnpaddedBlock
from kg_builder.tagging.unpadded.layers import Floats, Linear, array, normalise
from kg_builder.tagging.unpadded.recurrent import lstm_scores
from kg_builder.tagging.unpadded.steps import Steps

# Enough to make the cost of a call small, and few enough for the results to stay in cache.
_TOKENS_AT_ONCE = 1024


def tag_scores(network: Network, features: Features) -> Floats:
    """[token, tag], for sentences given longest first."""
    states = _encoded(network, features)
    if not network.lstm:
        return Linear(network.scorer.weight, network.scorer.bias)(states)
    steps = Steps(features.lengths)
    rightward, leftward = np.hsplit(array(network.scorer.weight), 2)
    scores = lstm_scores(network.lstm.rightward, rightward, states, steps.rightward, steps)
    scores += lstm_scores(network.lstm.leftward, leftward, states, steps.leftward, steps)
    scores += array(network.scorer.bias)
    return scores


def _encoded(network: Network, features: Features) -> Floats:
    embed = _Embedder(cast(Embeddings, network.embeddings), features)
    blocks = [UnpaddedBlock(cast(Block, block)) for block in network.blocks]
    shape, places = network.shape, counted_within(features.lengths)
    positions = array(sinusoids(features.lengths[0], shape.width, torch.device("cpu")))
    encoded = np.empty((len(places), shape.width), np.float32)
    for own, lengths in _parts(features.lengths):
        states = embedded = embed(own)
        if blocks:
            states = states + positions.take(places[own], 0)
            for block in blocks:
                states = block(states, lengths)
            if shape.block_residual:
                states += embedded
        encoded[own] = states
    return encoded


def _parts(lengths: Integers) -> Iterator[tuple[slice, list[int]]]:
    """A few sentences at a time: their tokens, and their lengths."""
    start = stop = 0
    part = []
    for length in lengths.tolist():
        part.append(length)
        stop += length
        if stop - start >= _TOKENS_AT_ONCE:
            yield slice(start, stop), part
            start, part = stop, []
    if part:
        yield slice(start, stop), part


class _Embedder:
    def __init__(self, embeddings: Embeddings, features: Features) -> None:
        self._embeddings, self._features = embeddings, features
        bags = map(torch.from_numpy, (features.subwords, features.subword_offsets))
        self._spellings = array(embeddings.subwords(*bags))
        self._context = Linear(embeddings.context.weight, embeddings.context.bias)

    def __call__(self, own: slice) -> Floats:
        embeddings, features = self._embeddings, self._features
        bigrams = array(embeddings.bigrams.weight).take(features.bigrams[own], 0)
        marks = (features.marks[own, None] >> np.arange(embeddings.mark_count)) & 1
        context = np.hstack([bigrams.reshape(len(marks), -1), marks], dtype=np.float32)
        summed = self._context(context)
        summed += array(embeddings.tokens.weight).take(features.tokens[own], 0)
        summed += self._spellings.take(features.words[own], 0)
        return normalise(embeddings.norm, summed)
