"""From tag scores to tags, as `Crf.decode` finds them. Arrays are [tag, token] within."""

import numpy as np
from numpy.typing import NDArray

from kg_builder.tagging.features import Integers
from kg_builder.tagging.heads import LEAST_WEIGHT, STEPS_BETWEEN_SCALINGS, Crf
from kg_builder.tagging.unpadded.layers import Floats, array
from kg_builder.tagging.unpadded.steps import Steps

Doubles = NDArray[np.float64]


def decode(crf: Crf, scores: Floats, lengths: Integers) -> tuple[Integers, Floats]:
    """Each token's best tag, and its probability given the whole sentence."""
    moves = [array(part) for part in crf.constrained()]
    steps, by_tag = Steps(lengths), scores.T.copy()
    tags = _viterbi(by_tag, steps, *moves)
    starts, transitions, ends = (np.exp(part, dtype=np.float64) for part in moves)
    weights = np.exp(by_tag - by_tag.max(0), dtype=np.float64)
    weights = (weights / weights.sum(0)).clip(min=LEAST_WEIGHT)
    through = weights * _arriving(weights, steps.rightward, steps, starts, transitions.T)
    through *= _arriving(weights, steps.leftward, steps, ends, transitions)
    return tags, (through[tags, np.arange(len(tags))] / through.sum(0)).astype(np.float32)


def _viterbi(
    scores: Floats, steps: Steps, starts: Floats, transitions: Floats, ends: Floats
) -> Integers:
    best = scores.take(steps.rightward, 1)
    (first, most), *rest = steps.each
    totals, moves = best[:, first], transitions[:, :, None]
    totals += starts[:, None]
    for step, count in rest:
        before, totals = totals[:, None, :count], best[:, step]
        totals += (before + moves).max(0)
    # The rows are the moves into each tag, and last of all the move out of the sentence.
    into, following = np.vstack([transitions.T, ends]), np.full(most, len(ends))
    tags = np.empty_like(steps.rightward)
    for step, count in reversed(steps.each):
        found = (into.take(following[:count], 0) + best[:, step].T).argmax(1)
        tags[steps.rightward[step]] = following[:count] = found
    return tags


def _arriving(
    weights: Doubles, order: Integers, steps: Steps, edge: Doubles, moves: Doubles
) -> Doubles:
    """The weight of all paths from one edge of the sentence to each tag, on each token's scale."""
    arriving, reached = np.empty_like(weights), edge[:, None]
    for at, (step, count) in enumerate(steps.each):
        tokens = order[step]
        arriving[:, tokens] = reached = reached[:, :count]
        totals = reached * weights.take(tokens, 1)
        if at % STEPS_BETWEEN_SCALINGS == 0:
            totals /= totals.sum(0)
        reached = moves @ totals
    return arriving
