import pytest
import torch

from kg_builder.tagging.loading import load_bundle
from kg_builder.training.dataset import Folders
from kg_builder.training.markup import parse_markup
from kg_builder.training.runs import train
from tests.tagging.samples import FORMAT_1, places, save_tiny_bert, toy_lines, toy_recipe

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


def test_a_gpu_finds_the_mentions_that_a_cpu_finds():
    texts = [parse_markup(line).text for line in toy_lines()]
    on_cpu, on_gpu = (load_bundle(FORMAT_1, device).tag(texts) for device in ("cpu", "cuda"))
    assert places(on_gpu) == places(on_cpu)


@pytest.mark.parametrize("with_bert", [False, True])
def test_training_on_a_gpu_learns(tmp_path, with_bert):
    encoder = save_tiny_bert(tmp_path / "bert") if with_bert else None
    shape = {"encoder": encoder, "relations": True, "nested": True}
    layers = 2 if with_bert else None
    recipe = toy_recipe(
        tmp_path, shape, epochs=8, trained_layers=layers, encoder_learning_rate=0.01
    )
    [history] = train(recipe, Folders(tmp_path), tmp_path / "run", "cuda")
    assert max(history.dev_f1) > 0.9
