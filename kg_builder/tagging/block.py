"""The Transformer block of the TB-LSTM-CRF."""

import torch
from torch import Tensor, nn


def sinusoids(length: int, width: int, device: torch.device) -> Tensor:
    rates = 10_000 ** (-torch.arange(0, width, 2, device=device) / width)
    angles = torch.arange(length, device=device).unsqueeze(1) * rates
    return torch.stack([angles.sin(), angles.cos()], 2).flatten(1)


class Block(nn.TransformerEncoderLayer):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__(width, heads, 2 * width, dropout=0, batch_first=True)

    def attend(self, states: Tensor, mask: Tensor) -> Tensor:
        if self.training:
            trained: Tensor = self(states, src_key_padding_mask=~mask)
            return trained
        # torch's own path for inference takes twice as long on a CPU when there is a mask.
        attention = self.self_attn
        projected = _linear(states, attention.in_proj_weight, attention.in_proj_bias)
        by_head = projected.view(*mask.shape, 3, attention.num_heads, -1).permute(2, 0, 3, 1, 4)
        queries, keys, values = by_head
        seen = nn.functional.scaled_dot_product_attention(
            queries, keys, values, mask[:, None, None]
        )
        seen = seen.transpose(1, 2).flatten(2)
        states = self.norm1(
            states + _linear(seen, attention.out_proj.weight, attention.out_proj.bias)
        )
        hidden = _linear(states, self.linear1.weight, self.linear1.bias).relu_()
        fed: Tensor = self.norm2(states + _linear(hidden, self.linear2.weight, self.linear2.bias))
        return fed


def _linear(states: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
    # On AMD processors oneDNN multiplies twice as fast as MKL, which torch would choose.
    if states.is_cpu and torch.backends.mkldnn.is_available():  # type: ignore[no-untyped-call]
        return nn.functional.linear(states.to_mkldnn(), weight, bias).to_dense()
    return nn.functional.linear(states, weight, bias)
