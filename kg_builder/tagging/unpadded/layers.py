"""Linear layers and norms over [token, width]."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

Floats = NDArray[np.float32]

# With AVX-512, OpenBLAS multiplies up to a million terms without first copying both matrices.
# A product cut into such tiles runs a fifth faster. Elsewhere, cutting only adds copies.
IN_TILES = torch.backends.cpu.get_cpu_capability() == "AVX512"
_TILE_TERMS, _TILE_WIDTH = 1_000_000, 64


class Product:
    """Multiplies by weights of [..., output, input], and gives [..., token, output]."""

    def __init__(self, weights: Floats) -> None:
        *self._stack, self._outputs, inputs = weights.shape
        width = _TILE_WIDTH if IN_TILES and self._outputs % _TILE_WIDTH == 0 else self._outputs
        self._tiles = weights.reshape(*self._stack, -1, width, inputs).swapaxes(-1, -2).copy()
        self._rows = max(1, _TILE_TERMS // (width * inputs)) if IN_TILES else None

    def __call__(self, states: Floats) -> Floats:
        shape, rows = (*self._stack, len(states)), self._rows or len(states)
        product = np.empty((*shape, self._outputs), np.float32)
        tiles = product.reshape(*shape, -1, self._tiles.shape[-1]).swapaxes(-2, -3)
        for at in range(0, len(states), rows):
            np.matmul(states[at : at + rows], self._tiles, out=tiles[..., at : at + rows, :])
        return product


class Linear:
    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        self._product, self._bias = Product(array(weight)), array(bias)

    def __call__(self, states: Floats) -> Floats:
        product = self._product(states)
        product += self._bias
        return product


def normalise(norm: nn.LayerNorm, states: Floats) -> Floats:
    """In place."""
    width = states.shape[1]
    states -= np.einsum("ij->i", states)[:, None] / width
    states *= (np.einsum("ij,ij->i", states, states)[:, None] / width + norm.eps) ** -0.5
    states *= array(norm.weight)
    states += array(norm.bias)
    return states


def array(weights: Tensor) -> Floats:
    return weights.detach().numpy()
