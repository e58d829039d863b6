"""Relations by a logistic model over each pair's description. It runs without torch."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

from kg_builder.relations.layout import Layout
from kg_builder.relations.pairs import Order, describe_pairs, order_traits
from kg_builder.relations.rules import Triple

WEIGHTS_FILE = Path(__file__).parent / "pair_weights.json"
# Most faults have a part, so one that has none takes its best down to this score.
_DOUBTFUL = -1.0
# An order names its item first and seldom again: "strainer dP high, full of scale".
_DOUBTFUL_BY_GROUP = {"he>": -2.0, "hz>": -2.0}
_GROUP_LETTERS = 3


class Weights:
    def __init__(self, named: Mapping[str, float]) -> None:
        """A weight's name is a pair's group and then a trait."""
        self._groups: dict[str, dict[str, float]] = defaultdict(dict)
        for name, weight in named.items():
            self._groups[name[:_GROUP_LETTERS]][name[_GROUP_LETTERS:]] = weight
        self._of_order = lru_cache(maxsize=4096)(self._weigh_order)

    def score(self, group: str, order: Order, traits: Iterable[str]) -> float:
        weights = filter(None, map(self._groups[group].get, traits))
        return sum(weights, self._of_order(group, order))

    def _weigh_order(self, group: str, order: Order) -> float:
        return sum(filter(None, map(self._groups[group].get, order_traits(*order))))


@cache
def shipped_weights() -> Weights:
    return Weights(json.loads(WEIGHTS_FILE.read_bytes()))


def relate(layout: Layout, weights: Weights | None = None) -> list[Triple]:
    score_of = (weights or shipped_weights()).score
    scored = [
        (score, triple)
        for triple, group, order, traits in describe_pairs(layout)
        if (score := score_of(group, order, traits)) > _DOUBTFUL_BY_GROUP.get(group, _DOUBTFUL)
    ]
    kept: set[Triple] = set()
    placed: set[int] = set()
    for score, (head, tail, kind) in sorted(scored, reverse=True):
        wanted = score > 0 or (kind == "has_fault" and tail not in placed)
        # Two things cannot each be part of, or cause, the other.
        if wanted and (tail, head, kind) not in kept:
            kept.add((head, tail, kind))
            if kind == "has_fault":
                placed.add(tail)
    return sorted(kept)
