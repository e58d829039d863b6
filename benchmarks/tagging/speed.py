"""Text to spans on one core: the tagger beside spaCy, BERT-BiLSTM-CRF and bare matrix products.

OMP_NUM_THREADS=1 python benchmarks/tagging/speed.py DATA MODEL SPACY_MODEL [--bert]

Each round takes new texts from CCKS's unlabelled reports, and times every rival on them in CPU
seconds. The figures are medians over the rounds. BERT's layers above the encoder are untrained,
which changes nothing that is timed.
"""

import argparse
import json
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import spacy
import torch
from spacy_ner import spacy_spans

from kg_builder.tagging.bundle import DEFAULT_MODEL, Architecture, read_description
from kg_builder.tagging.numpy_backend.tagger import NumpyTagger, longest_first
from kg_builder.tagging.torch_backend.bert import PretrainedEncoder
from kg_builder.tagging.torch_backend.network import Network
from kg_builder.tagging.torch_backend.tagger import TorchTagger
from kg_builder.text.tokens import Sentence, split_sentences
from kg_builder.training.corpora import read_ccks, read_corpus
from kg_builder.training.metrics import ALL, score_entities

BERT = "google-bert/bert-base-chinese"
ROUNDS, BERT_TEXTS, WARMING_TEXTS = 5, 8, 20


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def characters_a_second(tag: Callable[[list[str]], object], texts: list[str]) -> float:
    return sum(map(len, texts)) / seconds(lambda: tag(texts))


def operations(network: Network, sentences: list[Sentence]) -> int:
    """Multiplications and additions in matrix products."""
    layers = (network.embeddings.context, network.blocks, network.lstm, network.scorer)
    weights = sum(w.numel() for layer in layers for w in layer.parameters() if w.dim() == 2)
    attention = 2 * network.shape.width * len(network.blocks)
    return sum(2 * len(s.tokens) * (weights + attention * len(s.tokens)) for s in sentences)


def network_rate(tagger: NumpyTagger, layers: Network, texts: list[str]) -> float:
    sentences = [sentence for text in texts for sentence in split_sentences(text)]
    groups = longest_first([len(s.tokens) for s in sentences])
    batches = [tagger.featurizer.features([sentences[at] for at in group]) for group in groups]
    spent = sum(seconds(partial(tagger.network.tag_scores, batch)) for batch in batches)
    return operations(layers, sentences) / spent / 1e9


def product_rates() -> dict[str, float]:
    """Each library's best of five products of two 1024 by 1024 matrices, in single precision."""
    left, right = torch.randn(2, 1024, 1024)
    products = {
        "torch": partial(torch.nn.functional.linear, left, right),
        "oneDNN": partial(torch.nn.functional.linear, left.to_mkldnn(), right),
        "numpy": partial(np.matmul, left.numpy(), right.numpy()),
    }
    return {
        f"{name}'s matrix product, GFLOP/s": 2 * 1024**3 / min(map(seconds, [product] * 5)) / 1e9
        for name, product in products.items()
    }


def bert_like(tagger: TorchTagger) -> TorchTagger:
    description = tagger.description.model_copy(update={"architecture": Architecture(encoder=BERT)})
    network = Network(description, PretrainedEncoder.published(BERT, None))
    return TorchTagger(description, network, tagger.device)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("data", "model", "spacy_model"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--bert", action="store_true", help=f"also time {BERT}, from the hub")
    given = parser.parse_args()
    torch.set_num_threads(1)
    ccks = given.data / "corpora/ccks2022"
    lines = (ccks / "evalA.json").read_text("utf-8").strip().split("\n")
    texts = list(dict.fromkeys(json.loads(line)["text"] for line in lines))
    warming, texts = texts[:WARMING_TEXTS], texts[WARMING_TEXTS:]
    on_torch = TorchTagger.load(given.model, "cpu")
    tagger = NumpyTagger(given.model, on_torch.description)
    rivals = {"tagger": tagger.tag, "spaCy": partial(spacy_spans, spacy.load(given.spacy_model))}
    # It has more types and a lexicon to match, but other labels, so it is timed and not scored.
    timed = rivals | {
        "shipped model": NumpyTagger(DEFAULT_MODEL, read_description(DEFAULT_MODEL)).tag
    }
    bert = bert_like(on_torch) if given.bert else None
    if bert:
        bert.tag(warming[:1])
    for tag in timed.values():
        tag(warming)

    rounds = []
    for own in (texts[start::ROUNDS] for start in range(ROUNDS)):
        rates = {
            f"{name}, characters/s": characters_a_second(tag, own) for name, tag in timed.items()
        }
        if bert:
            # Texts of middling length, so that BERT spends next to nothing on padding.
            middling = sorted(own, key=len)[len(own) // 2 :][:BERT_TEXTS]
            rates["BERT-BiLSTM-CRF, characters/s"] = characters_a_second(bert.tag, middling)
        rates["network, GFLOP/s"] = network_rate(tagger, on_torch.network, own)
        rounds.append(rates | product_rates())
    for name in rounds[0]:
        ours = "tagger, characters/s" if name.endswith("characters/s") else "network, GFLOP/s"
        ratios = [rates[ours] / rates[name] for rates in rounds]
        print(
            f"{name:33}{median(rates[name] for rates in rounds):8.0f} ours is {median(ratios):.2f}"
            f" times this ({min(ratios):.2f} to {max(ratios):.2f})"
        )

    labels = {"head": "subject", "tail": "object"}
    test = [e.relabelled(labels) for e in read_corpus(ccks / "train.json", read_ccks)[-120:]]
    for name, tag in rivals.items():
        scores = score_entities((e.spans for e in test), tag([e.text for e in test]))
        print(f"{name}, entity F1 on the last 120 reports: {100 * scores[ALL].f1:.2f}")


if __name__ == "__main__":
    main()
