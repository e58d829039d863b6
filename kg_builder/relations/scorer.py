"""Relations by a logistic model over each pair's description. It runs without torch."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from kg_builder.relations.layout import Layout
from kg_builder.relations.pairs import describe_pairs
from kg_builder.relations.rules import Triple

WEIGHTS_FILE = Path(__file__).parent / "pair_weights.json"
# Most faults have a part, so one that has none takes its best down to this score.
_DOUBTFUL = -1.5


@cache
def shipped_weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_bytes())
    return weights


def relate(layout: Layout, weights: Mapping[str, float] | None = None) -> list[Triple]:
    weight_of = (weights or shipped_weights()).get
    scored = (
        (sum(filter(None, map(weight_of, traits))), triple)
        for triple, traits in describe_pairs(layout)
    )
    kept: set[Triple] = set()
    placed: set[int] = set()
    for score, (head, tail, kind) in sorted((p for p in scored if p[0] > _DOUBTFUL), reverse=True):
        wanted = score > 0 or (kind == "has_fault" and tail not in placed)
        # Two things cannot each be part of, or cause, the other.
        if wanted and (tail, head, kind) not in kept:
            kept.add((head, tail, kind))
            if kind == "has_fault":
                placed.add(tail)
    return sorted(kept)
