"""Training a tagger: seeded, stopped early on dev F1, and resumed from its last epoch."""

import copy
import random
import time
from pathlib import Path

import torch
from torch import nn

from kg_builder.tagging.torch_backend.batches import Batch
from kg_builder.tagging.torch_backend.tagger import (
    TorchTagger,
    batches_by_length,
    choose_device,
    mixed_precision,
)
from kg_builder.training.checkpoint import resume, save_checkpoint
from kg_builder.training.dataset import Folders, load_dataset
from kg_builder.training.evaluating import evaluate
from kg_builder.training.example import text_digest
from kg_builder.training.hiding import Hider
from kg_builder.training.history import MODEL_FOLDER, History, Progress, Report
from kg_builder.training.losses import nesting_loss, relation_loss, with_lexicon_margin
from kg_builder.training.metrics import ALL
from kg_builder.training.recipe import Recipe
from kg_builder.training.starting_network import starting_network, vocabulary_names
from kg_builder.training.targets import Target, targets_of
from kg_builder_schemas.settings import Device

_AVERAGE_DECAY = 0.995


class Trainer:
    def __init__(
        self, recipe: Recipe, folders: Folders, device: Device = "auto", fold: int | None = None
    ) -> None:
        self.recipe = recipe
        self.dataset = load_dataset(recipe, folders, fold)
        self.names = vocabulary_names() if recipe.lexicon else {}
        self.device = choose_device(device)
        torch.manual_seed(recipe.seed)
        description, network = starting_network(recipe, self.dataset, folders)
        if network.encoder:
            network.encoder.cpu_bfloat16 = recipe.cpu_bfloat16
            if recipe.trained_layers is not None:
                network.encoder.train_only_last(recipe.trained_layers)
        self.network = network.to(self.device).train()
        # What is scored and saved is a running average of the weights, which is steadier.
        self.tagger = TorchTagger(description, copy.deepcopy(self.network), self.device)
        self.hider = Hider(recipe, description, self.dataset.examples)
        self.optimizer = torch.optim.Adam(self._weight_groups(), weight_decay=recipe.l2, fused=True)
        self.steps = 0

    def _weight_groups(self) -> list[dict[str, object]]:
        encoder = self.network.encoder
        pretrained = set(encoder.parameters() if encoder else ())
        trained = [weights for weights in self.network.parameters() if weights.requires_grad]
        return [
            {"params": chosen, "peak_rate": rate}
            for chosen, rate in (
                ([w for w in trained if w not in pretrained], self.recipe.learning_rate),
                ([w for w in trained if w in pretrained], self.recipe.encoder_learning_rate),
            )
            if chosen
        ]

    def run(self, output: Path, report: Report = lambda _: None) -> History:
        """Leaves the best epoch's bundle in `output`/model."""
        output.mkdir(parents=True, exist_ok=True)
        checkpoint = output / "checkpoint.safetensors"
        networks = nn.ModuleList([self.network, self.tagger.network])
        history = resume(checkpoint, networks, self.optimizer, self._run_digest())
        self.steps = history.steps
        # Unused embeddings decay towards zero, where a CPU's arithmetic is very slow.
        torch.set_flush_denormal(True)
        for epoch in range(len(history.dev_f1) + 1, self.recipe.epochs + 1):
            if epoch - history.best_epoch > self.recipe.patience:
                break
            began = time.process_time()
            batches = self._train_epoch(epoch, report)
            f1 = self._dev_f1()
            history = History(
                run=history.run,
                dev_f1=(*history.dev_f1, f1),
                steps=self.steps,
                cpu_seconds=history.cpu_seconds + time.process_time() - began,
            )
            if history.best_epoch == epoch:
                self.tagger.save(output / MODEL_FOLDER)
            save_checkpoint(checkpoint, networks, self.optimizer, history)
            report(Progress(epoch, batches, batches, f1))
        torch.set_flush_denormal(False)
        return history

    def _run_digest(self) -> str:
        settings = self.recipe.model_dump(exclude={"output", "patience", "train", "dev", "test"})
        sources = [(s.weight, s.substitution, sorted(s.unmarked)) for s in self.recipe.train]
        labelled = [
            (e.text, e.spans, e.relations) for e in self.dataset.examples + self.dataset.dev
        ]
        return text_digest(repr((settings, sources, labelled, self.tagger.description)))

    def _train_epoch(self, epoch: int, report: Report) -> int:
        # Seeded by epoch, so that a resumed run draws what an unbroken one would.
        chance = random.Random(f"{self.recipe.seed}/{epoch}")
        torch.manual_seed(chance.getrandbits(32))
        types = self.tagger.description.types
        targets = [t for e in self.dataset.epoch(self.names, chance) for t in targets_of(e, types)]
        chance.shuffle(targets)
        lengths = [len(target.allowed) for target in targets]
        batches = list(batches_by_length(lengths, self.recipe.batch_tokens))
        chance.shuffle(batches)
        for number, batch in enumerate(batches, 1):
            done = (epoch - 1 + (number - 0.5) / len(batches)) / self.recipe.epochs
            pace = min(done / self.recipe.warm_up, (1 - done) / (1 - self.recipe.warm_up))
            for group in self.optimizer.param_groups:
                group["lr"] = group["peak_rate"] * pace
            self._step([targets[index] for index in batch])
            report(Progress(epoch, number, len(batches)))
        return len(batches)

    def _step(self, targets: list[Target]) -> None:
        batch = self.tagger.featurizer.batch([target.sentence for target in targets])
        batch = (self.hider.with_gaps(batch) if isinstance(batch, Batch) else batch).to(self.device)
        allowed = nn.utils.rnn.pad_sequence(
            [torch.from_numpy(t.allowed) for t in targets], batch_first=True, padding_value=True
        )
        with mixed_precision(self.device, torch.bfloat16):
            states, scores = self.network(batch)
        if isinstance(batch, Batch) and self.recipe.lexicon_margin:
            scores = with_lexicon_margin(scores, batch, self.recipe.lexicon_margin)
        loss = self.network.head.loss(scores, allowed.to(self.device), batch.mask)
        description = self.tagger.description
        if self.network.inner:
            loss += nesting_loss(self.network.inner, states.float(), targets, description)
        if self.network.pairs:
            loss += relation_loss(self.network.pairs, states.float(), targets, description)
        self.optimizer.zero_grad()
        torch.autograd.backward(32 * loss / self.recipe.batch_tokens)
        nn.utils.clip_grad_norm_(self.network.parameters(), self.recipe.clip)
        self.optimizer.step()
        self.steps += 1
        share = 1 - min(_AVERAGE_DECAY, self.steps / (self.steps + 10))
        with torch.no_grad():
            pairs = zip(self.tagger.network.parameters(), self.network.parameters(), strict=True)
            for average, current in pairs:
                if current.requires_grad:
                    average.lerp_(current, share)

    def _dev_f1(self) -> float:
        """Of entities, or the mean of that and the relations' where the network learns both."""
        scores = evaluate(self.tagger, self.dataset.dev)
        if self.network.pairs:
            return (scores.entities[ALL].f1 + scores.relations[ALL].f1) / 2
        return scores.entities[ALL].f1
