"""Relations by a logistic model over each pair's description. It runs without torch."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from kg_builder.relations.layout import Layout
from kg_builder.relations.pairs import describe_pairs
from kg_builder.relations.rules import Triple

WEIGHTS_FILE = Path(__file__).parent / "pair_weights.json"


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
    for _, (head, tail, kind) in sorted((pair for pair in scored if pair[0] > 0), reverse=True):
        # Two things cannot each be part of, or cause, the other.
        if (tail, head, kind) not in kept:
            kept.add((head, tail, kind))
    return sorted(kept)
