"""One direction of the BiLSTM. Its outputs are scored as they come, and not kept."""

import numpy as np
from torch import nn

from kg_builder.tagging.features import Integers
from kg_builder.tagging.unpadded.layers import Floats, Product, array
from kg_builder.tagging.unpadded.steps import Steps


def lstm_scores(
    lstm: nn.LSTM, scorer: Floats, states: Floats, order: Integers, steps: Steps
) -> Floats:
    """This direction's share of the tag scores. `scorer` is its share of the scorer's weights."""
    to_gates, scorer = Product(_gate_weights(lstm)), scorer.T.copy()
    width, (_, most) = lstm.hidden_size, steps.each[0]
    # The last output, the token's state, and a one for the bias: one product gives every gate.
    inputs = np.zeros((most, width + lstm.input_size + 1), np.float32)
    inputs[:, -1] = 1
    cells = np.zeros((most, width), np.float32)
    scores = np.empty((len(states), scorer.shape[1]), np.float32)
    for step, count in steps.each:
        tokens, inputs, cells = order[step], inputs[:count], cells[:count]
        inputs[:, width:-1] = states.take(tokens, 0)
        gates = to_gates(inputs)
        np.tanh(gates, out=gates)
        sigmoids = gates[:3]
        sigmoids += 1
        sigmoids *= 0.5
        admit, keep, emit, news = gates
        news *= admit
        cells *= keep
        cells += news
        emit *= np.tanh(cells, out=news)
        inputs[:, :width] = emit
        scores[tokens] = emit @ scorer
    return scores


def _gate_weights(lstm: nn.LSTM) -> Floats:
    """[gate, output, input]. The first three are halved: sigmoid(x) = (1 + tanh(x / 2)) / 2."""
    of_state, of_output, *biases = map(array, lstm.parameters())
    admit, keep, news, emit = np.split(np.column_stack([of_output, of_state, np.add(*biases)]), 4)
    return np.stack([admit / 2, keep / 2, emit / 2, news])
