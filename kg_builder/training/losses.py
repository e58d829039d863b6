"""What a network learns from, beyond its head's own loss. Scorers are shown the labelled spans."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from kg_builder.tagging.bundle import Description
from kg_builder.tagging.scheme import OUTSIDE, in_tokens
from kg_builder.tagging.torch_backend.batches import Batch
from kg_builder.tagging.torch_backend.nesting import InnerScorer
from kg_builder.tagging.torch_backend.pairs import PairScorer
from kg_builder.training.targets import Target


def with_lexicon_margin(scores: Tensor, batch: Batch, margin: float) -> Tensor:
    """Handicaps marking the lexicon's Latin words, so that the trained network is keener on them.

    Among a new plant's unfamiliar words it would otherwise pass over names that it knows.
    """
    is_listed = (batch.marks >> 1).bool() & batch.words.bool()
    handicapped = scores.clone()
    handicapped[..., OUTSIDE] += margin * is_listed
    return handicapped


def nesting_loss(
    scorer: InnerScorer, states: Tensor, targets: Sequence[Target], description: Description
) -> Tensor:
    outer, classes = [], {}
    for row, (sentence, _, example) in enumerate(targets):
        outermost = example.outermost_spans() if example.marks_nesting else []
        outer.append(list(in_tokens(sentence, outermost, description.types).values()))
        for first, last, kind in in_tokens(sentence, example.spans, description.types).values():
            classes[row, first, last] = 1 + kind
    parts, scores = scorer(states, outer)
    return _cross_entropy(parts, scores, classes)


def relation_loss(
    scorer: PairScorer, states: Tensor, targets: Sequence[Target], description: Description
) -> Tensor:
    spans, classes = [], {}
    for row, (sentence, _, example) in enumerate(targets):
        marked = example.spans if example.marks_relations else ()
        placed = in_tokens(sentence, marked, description.types)
        spans.append(list(placed.values()))
        order = {index: at for at, index in enumerate(placed)}
        for head, tail, kind in example.relations:
            if head in order and tail in order:
                classes[row, order[head], order[tail]] = 1 + description.relation_types.index(kind)
    pairs, scores = scorer(states, spans)
    return _cross_entropy(pairs, scores, classes)


def _cross_entropy(
    candidates: Sequence[Sequence[int]], scores: Tensor, classes: dict[tuple[int, int, int], int]
) -> Tensor:
    wanted = [classes.get((a, b, c), 0) for a, b, c in candidates]
    labels = torch.tensor(wanted, dtype=torch.long, device=scores.device)
    return nn.functional.cross_entropy(scores, labels, reduction="sum")
