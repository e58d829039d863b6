"""Embeddings with sinusoidal positions, a Transformer block, a BiLSTM and a head."""

import torch
from torch import Tensor, nn

from kg_builder.tagging.bundle import Description
from kg_builder.tagging.features import RESERVED_IDS, Batch, mark_count
from kg_builder.tagging.heads import Crf, Softmax, reverse
from kg_builder.tagging.scheme import tag_count


class Embeddings(nn.Module):
    def __init__(self, description: Description) -> None:
        super().__init__()
        shape = description.architecture
        self.tokens = nn.Embedding(RESERVED_IDS + len(description.tokens), shape.width)
        self.subwords = nn.EmbeddingBag(shape.subword_buckets, shape.width)
        self.bigrams = nn.Embedding(RESERVED_IDS + len(description.bigrams), shape.bigram_width)
        self.context = nn.Linear(2 * shape.bigram_width + mark_count(description), shape.width)
        self.norm = nn.LayerNorm(shape.width)
        self.mark_count = mark_count(description)
        # Small, so that the little that a rare token learns outweighs its random start.
        for table in (self.tokens, self.subwords, self.bigrams):
            nn.init.normal_(table.weight, std=0.05)

    def forward(self, batch: Batch) -> Tensor:
        spellings = self.subwords(batch.subwords, batch.subword_offsets)
        bigrams = self.bigrams(batch.bigrams)
        bits = torch.arange(self.mark_count, device=batch.marks.device)
        marks = ((batch.marks.unsqueeze(2) >> bits) & 1).to(bigrams.dtype)
        context = self.context(torch.cat([bigrams[:, :-1], bigrams[:, 1:], marks], 2))
        summed = self.tokens(batch.tokens) + nn.functional.embedding(batch.words, spellings)
        normed: Tensor = self.norm(summed + context)
        return normed


def sinusoids(length: int, width: int, device: torch.device) -> Tensor:
    rates = 10_000 ** (-torch.arange(0, width, 2, device=device) / width)
    angles = torch.arange(length, device=device).unsqueeze(1) * rates
    return torch.stack([angles.sin(), angles.cos()], 2).flatten(1)


class BiLstm(nn.Module):
    """Two one-way LSTMs over padded input, which run several times faster than a packed one."""

    def __init__(self, input_width: int, width: int) -> None:
        super().__init__()
        self.rightward = nn.LSTM(input_width, width, batch_first=True)
        self.leftward = nn.LSTM(input_width, width, batch_first=True)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        leftward = reverse(self.leftward(reverse(states, mask))[0], mask)
        return torch.cat([self.rightward(states)[0], leftward], 2)


class Network(nn.Module):
    def __init__(self, description: Description) -> None:
        super().__init__()
        self.shape = shape = description.architecture
        tags = tag_count(description.types)
        self.embeddings = Embeddings(description)
        self.blocks = nn.ModuleList(
            nn.TransformerEncoderLayer(
                shape.width, shape.attention_heads, 2 * shape.width, dropout=0, batch_first=True
            )
            for _ in range(shape.transformer_blocks)
        )
        self.lstm = BiLstm(shape.width, shape.lstm_width) if shape.lstm_width else None
        self.dropout = nn.Dropout(shape.dropout)
        self.scorer = nn.Linear(2 * shape.lstm_width or shape.width, tags)
        self.head = Crf(tags) if shape.head == "crf" else Softmax()

    def forward(self, batch: Batch) -> Tensor:
        """A score for each token and tag, in full precision whatever the layers ran in."""
        mask = batch.mask
        states = embedded = self.dropout(self.embeddings(batch))
        if self.blocks:
            states = states + sinusoids(mask.shape[1], self.shape.width, mask.device)
            for block in self.blocks:
                states = block(states, src_key_padding_mask=~mask)
            states = self.dropout(states)
            if self.shape.block_residual:
                states = states + embedded
        if self.lstm:
            states = self.lstm(states, mask)
        scores: Tensor = self.scorer(self.dropout(states)).float()
        return scores
