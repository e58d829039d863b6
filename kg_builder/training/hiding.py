"""Hiding a part of each batch, since a new plant's log has words that the network never saw."""

from collections.abc import Sequence
from functools import cached_property

import torch
from torch import Tensor, nn

from kg_builder.tagging.bundle import Description
from kg_builder.tagging.features import RESERVED_IDS, UNKNOWN, Featurizer
from kg_builder.tagging.torch_backend.batches import Batch
from kg_builder.text.tokens import split_sentences
from kg_builder.training.example import Example
from kg_builder.training.recipe import Recipe

# A token that the data holds this many times is hidden half as often as the rarest.
_HALF_RARE_COUNT = 10


class Hider:
    def __init__(
        self, recipe: Recipe, description: Description, examples: Sequence[Example]
    ) -> None:
        self._recipe, self._description, self._examples = recipe, description, examples

    @cached_property
    def _rare_shares(self) -> Tensor:
        """By token id. Counting reads the whole corpus, and most recipes never ask for it."""
        sentences = [sentence for e in self._examples for sentence in split_sentences(e.text)]
        tokens = torch.from_numpy(Featurizer(self._description).features(sentences).tokens)
        counts = tokens.bincount(minlength=RESERVED_IDS + len(self._description.tokens))
        shares: Tensor = self._recipe.rare_token_dropout / (1 + counts / _HALF_RARE_COUNT)
        return shares

    def with_gaps(self, batch: Batch) -> Batch:
        recipe = self._recipe
        hidden = _some(batch.tokens, recipe.token_dropout) & batch.mask
        rare_pair = _some(batch.bigrams, 4 * recipe.token_dropout)
        no_lexicon = _some(batch.marks[:, :1], recipe.lexicon_dropout) | hidden
        if recipe.rare_token_dropout:
            # These keep their lexicon matches, as a word of the vocabulary that no text had would.
            hidden |= _some(batch.tokens, self._rare_shares[batch.tokens]) & batch.mask
        beside_hidden = nn.functional.pad(hidden, (1, 0)) | nn.functional.pad(hidden, (0, 1))
        return batch._replace(
            tokens=batch.tokens.masked_fill(hidden, UNKNOWN),
            bigrams=batch.bigrams.masked_fill(beside_hidden | rare_pair, UNKNOWN),
            marks=torch.where(no_lexicon, batch.marks & 1, batch.marks),
        )


def _some(like: Tensor, share: float | Tensor) -> Tensor:
    return torch.rand(like.shape) < share
