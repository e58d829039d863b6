"""The numpy path of `tag` on a CPU gives what the torch modules give."""

import pytest
import torch

from kg_builder.tagging.bundle import DEFAULT_MODEL
from kg_builder.tagging.loading import load_bundle
from kg_builder.tagging.unpadded import layers
from kg_builder.tagging.unpadded.decoding import decode
from kg_builder.tagging.unpadded.network import tag_scores
from kg_builder.text.tokens import split_sentences
from kg_builder.training.markup import parse_markup
from tests.tagging.samples import TEXTS, places, toy_lines, untrained_tagger
from tests.tagging.test_heads import random_case

# More sentences than one batch holds, and more tokens than a block takes at once.
MANY = [*TEXTS, "轴承磨损，pump motor 6205 异响。" * 40]
MANY += [parse_markup(line).text + ending for line in toy_lines() for ending in ("", " u/s")]


@pytest.mark.parametrize(
    "architecture",
    [
        {},
        {"block_residual": False, "attention_heads": 1},
        {"transformer_blocks": 2, "lstm_width": 24},
        {"transformer_blocks": 0, "bigram_width": 0},
        {"lstm_width": 0},
        {"width": 64, "lstm_width": 128},
    ],
)
@pytest.mark.parametrize("in_tiles", [False, True])
@torch.no_grad()
def test_scores_equal_the_networks(architecture, in_tiles, monkeypatch):
    monkeypatch.setattr(layers, "IN_TILES", in_tiles)
    tagger = untrained_tagger(**architecture)
    # Biases and norms start at values that would hide their being left out.
    for weights in tagger.network.parameters():
        weights += 0.1 * torch.randn_like(weights)
    sentences = [sentence for text in MANY for sentence in split_sentences(text)]
    sentences.sort(key=lambda sentence: -len(sentence.tokens))
    batch = tagger.featurizer.batch(sentences)
    scores = tag_scores(tagger.network, tagger.featurizer.features(sentences))
    wanted = tagger.network(batch)[1][batch.mask]
    torch.testing.assert_close(torch.from_numpy(scores), wanted, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("lengths", [(1,), (200, 30, 7, 7, 2, 1, 1)])
@pytest.mark.parametrize("spread", [0, 2, 100])
def test_decoding_equals_the_crfs(lengths, spread):
    crf, scores, mask = random_case(spread, lengths, spread)
    tags, certainty = decode(crf, scores[mask].numpy(), mask.sum(1).numpy())
    wanted_tags, wanted_certainty = crf.decode(scores, mask)
    assert tags.tolist() == wanted_tags[mask].tolist()
    torch.testing.assert_close(torch.from_numpy(certainty), wanted_certainty[mask])


def test_tagging_finds_the_spans_of_an_analysis():
    tagger = load_bundle(DEFAULT_MODEL, "cpu")
    assert places(tagger.tag(MANY)) == places(found.spans for found in tagger.analyse(MANY))


@torch.no_grad()
def test_tagging_follows_weights_that_change_as_in_training():
    tagger = untrained_tagger()
    before = tagger.tag(TEXTS)
    for weights in tagger.network.lstm.parameters():
        weights.neg_()
    analysed = places(found.spans for found in tagger.analyse(TEXTS))
    assert places(before) != places(tagger.tag(TEXTS)) == analysed
