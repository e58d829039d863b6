"""Running a network over texts, on a CPU or a GPU."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save

from kg_builder.tagging import bundle
from kg_builder.tagging.features import Featurizer
from kg_builder.tagging.network import Network
from kg_builder.tagging.scheme import read_spans
from kg_builder.text.tokens import Sentence, split_sentences
from schemas.annotation import Span
from schemas.errors import ModelError
from schemas.settings import Device

log = logging.getLogger(__name__)

_BATCH_TOKENS = {"cpu": 4096, "cuda": 131_072}


def choose_device(name: Device) -> torch.device:
    if name == "cpu":
        return torch.device("cpu")
    if name == "cuda" and not torch.cuda.is_available():
        raise ModelError("the device is set to cuda, but torch finds no GPU. Use --device auto.")
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision(device: torch.device, dtype: torch.dtype) -> torch.autocast:
    return torch.autocast("cuda", dtype, enabled=device.type == "cuda")


def batches_by_length(lengths: Sequence[int], budget: int) -> Iterator[list[int]]:
    """Indexes, shortest first, in batches of at most `budget` tokens with their padding."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[index] > budget:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


class NeuralTagger:
    def __init__(
        self,
        description: bundle.Description,
        network: Network,
        device: torch.device,
        digest: str = "",
    ) -> None:
        self.description = description
        self.network = network.to(device).eval()
        self.device = device
        self.digest = digest
        self.featurizer = Featurizer(description)
        self.batch_tokens = _BATCH_TOKENS[device.type]

    @classmethod
    def load(cls, folder: Path, device: Device = "auto") -> "NeuralTagger":
        description = bundle.read_description(folder)
        network = Network(description)
        try:
            network.load_state_dict(load_file(folder / bundle.WEIGHTS_FILE))
        except (OSError, SafetensorError, RuntimeError) as error:
            raise bundle.damaged(folder, " ".join(str(error).split())[:200]) from None
        return cls(description, network, choose_device(device), bundle.bundle_digest(folder))

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        weights = {
            name: w.half().cpu().contiguous() for name, w in self.network.state_dict().items()
        }
        (folder / bundle.WEIGHTS_FILE).write_bytes(save(weights))
        (folder / bundle.DESCRIPTION_FILE).write_text(self.description.model_dump_json(), "utf-8")

    def tag(self, texts: Sequence[str]) -> list[list[Span]]:
        distinct = list(dict.fromkeys(texts))
        owned = [(text, sentence) for text in distinct for sentence in split_sentences(text)]
        found: dict[str, list[Span]] = {text: [] for text in distinct}
        for batch in batches_by_length([len(s.tokens) for _, s in owned], self.batch_tokens):
            tagged = self._tag_within_memory([owned[index][1] for index in batch])
            for index, spans in zip(batch, tagged, strict=True):
                found[owned[index][0]] += spans
        return [_apart(found[text]) for text in texts]

    def _tag_within_memory(self, sentences: list[Sentence]) -> list[list[Span]]:
        try:
            return self._tag_batch(sentences)
        except torch.OutOfMemoryError:
            if len(sentences) == 1:
                raise
        # Outside the handler, whose traceback keeps the failed batch's tensors alive.
        torch.cuda.empty_cache()
        half = len(sentences) // 2
        self.batch_tokens = min(self.batch_tokens, half * len(sentences[-1].tokens))
        log.warning("out of GPU memory: batches are now %d tokens", self.batch_tokens)
        return self._tag_within_memory(sentences[:half]) + self._tag_within_memory(sentences[half:])

    @torch.inference_mode()
    def _tag_batch(self, sentences: list[Sentence]) -> list[list[Span]]:
        batch = self.featurizer.batch(sentences).to(self.device)
        with mixed_precision(self.device, torch.float16):
            scores = self.network(batch)
        best, certainty = self.network.head.decode(scores, batch.mask)
        both = torch.stack([best.float(), certainty]).cpu()
        types = self.description.types
        return [
            [
                Span(
                    *sentence.offsets(first, last),
                    types[kind],
                    round(min(sure[first : last + 1]), 2),
                )
                for first, last, kind in read_spans(tags)
            ]
            for sentence, tags, sure in zip(
                sentences, both[0].int().tolist(), both[1].tolist(), strict=True
            )
        ]


def _apart(spans: list[Span]) -> list[Span]:
    """One written character, such as ㈱, can fold to tokens that fall in two spans."""
    kept: list[Span] = []
    for span in sorted(spans):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
    return kept
