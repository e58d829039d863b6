"""The Transformer block, over sentences laid end to end."""

from itertools import groupby

import numpy as np

from kg_builder.tagging.block import Block
from kg_builder.tagging.unpadded.layers import Floats, Linear, normalise

# Smaller attention weights add nothing, and would be subnormal, which is very slow on many CPUs.
_LEAST_EXPONENT = -60


class UnpaddedBlock:
    def __init__(self, block: Block) -> None:
        attention = block.self_attn
        self._block, self._heads = block, (attention.num_heads, attention.head_dim)
        self._project = Linear(attention.in_proj_weight, attention.in_proj_bias)
        self._merge, self._widen, self._narrow = (
            Linear(layer.weight, layer.bias)
            for layer in (attention.out_proj, block.linear1, block.linear2)
        )

    def __call__(self, states: Floats, lengths: list[int]) -> Floats:
        attended = self._merge(self._attend(states, lengths))
        attended += states
        hidden = self._widen(normalise(self._block.norm1, attended))
        fed = self._narrow(hidden.clip(0, np.inf, out=hidden))
        fed += attended
        return normalise(self._block.norm2, fed)

    def _attend(self, states: Floats, lengths: list[int]) -> Floats:
        projected, seen = self._project(states), np.empty_like(states)
        scale, start = self._heads[1] ** -0.5, 0
        # Sentences of one length go together, and need no mask.
        for length, alike in groupby(lengths):
            stop = start + length * len(list(alike))
            by_head = projected[start:stop].reshape(-1, length, 3, *self._heads)
            queries, keys, values = by_head.transpose(2, 0, 3, 1, 4)
            # A row for each key, because numpy is quickest over a few long rows.
            by_key = np.empty((length, queries[..., 0].size), np.float32)
            weights = by_key.reshape(length, *queries.shape[:3]).transpose(1, 2, 0, 3)
            np.matmul(keys, np.multiply(queries.swapaxes(2, 3), scale, order="C"), out=weights)
            by_key -= by_key.max(0)
            np.exp(by_key.clip(_LEAST_EXPONENT, 0, out=by_key), out=by_key)
            totals = (np.ones(length, np.float32) @ by_key).reshape(*queries.shape[:3], 1)
            own = seen[start:stop].reshape(-1, length, *self._heads).swapaxes(1, 2)
            np.divide(weights.swapaxes(2, 3) @ values, totals, out=own)
            start = stop
        return seen
