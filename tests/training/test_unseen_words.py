import pytest
import torch

from kg_builder.tagging.bundle import Description
from kg_builder.tagging.features import UNKNOWN
from kg_builder.tagging.torch_backend.batches import PaddingFeaturizer
from kg_builder.text.tokens import split_sentences
from kg_builder.training.example import Example
from kg_builder.training.hiding import Hider
from kg_builder.training.losses import with_lexicon_margin
from kg_builder.training.recipe import Recipe


def test_a_token_is_hidden_by_its_rarity_and_keeps_its_lexicon_match():
    description = Description(
        types=("component",), tokens=("motor", "pump", "trommel"), lexicon=(("trommel",),)
    )
    recipe = Recipe(
        train=[{"path": "unread"}], token_dropout=0, lexicon_dropout=0, rare_token_dropout=0.5
    )
    examples = [Example("motor", ())] * 1000 + [Example("pump", ())] * 10
    batch = PaddingFeaturizer(description).batch([*split_sentences("motor pump trommel")] * 2000)
    torch.manual_seed(1)
    seen = Hider(recipe, description, examples).with_gaps(batch)
    shares = (seen.tokens == UNKNOWN).float().mean(0).tolist()
    assert shares == pytest.approx([0, 0.25, 0.5], abs=0.04)
    assert seen.marks[:, 2].all()


def test_the_margin_handicaps_only_the_latin_words_of_the_lexicon():
    description = Description(types=("component",), lexicon=(("pump", "泵"),))
    batch = PaddingFeaturizer(description).batch([*split_sentences("new pump 泵")])
    scores = with_lexicon_margin(torch.zeros(1, 3, 5), batch, 2.5)
    assert scores[0].tolist() == [[0] * 5, [2.5, 0, 0, 0, 0], [0] * 5]
