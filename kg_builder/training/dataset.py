"""A recipe's sources, read and split into training and dev examples."""

import glob
import json
import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from kg_builder.training.augmenting import with_substitutions
from kg_builder.training.corpora import READERS, read_corpus, read_pairs
from kg_builder.training.example import Example, text_digest, wording
from kg_builder.training.markup import in_one_line, read_standoff
from kg_builder.training.recipe import Recipe, Source
from kg_builder_schemas.errors import InputError
from kg_builder_schemas.record import Record


@dataclass(frozen=True)
class Folders:
    """Paths in a recipe start at its own folder, or at `{data}`."""

    recipe: Path
    data: Path | None = None

    def find(self, pattern: str) -> list[Path]:
        root = self.recipe
        if pattern.startswith("{data}/"):
            if self.data is None:
                raise InputError(f"the recipe reads {pattern}. Name that folder with --corpora.")
            root, pattern = self.data, pattern.removeprefix("{data}/")
        paths = sorted(root / name for name in glob.glob(pattern, root_dir=root))  # noqa: PTH207
        if not paths:
            raise InputError(f"{root / pattern}: no such file. Correct the path in the recipe.")
        return paths


@dataclass(frozen=True)
class Dataset:
    train: list[tuple[Source, list[Example]]]
    dev: list[Example]

    @property
    def examples(self) -> list[Example]:
        return [example for _, examples in self.train for example in examples]

    @property
    def types(self) -> tuple[str, ...]:
        return tuple(sorted({span.type for example in self.examples for span in example.spans}))

    @property
    def relation_types(self) -> tuple[str, ...]:
        return tuple(sorted({kind for e in self.examples for _, _, kind in e.relations}))

    def epoch(self, names: dict[str, list[str]], chance: random.Random) -> list[Example]:
        """Each source by its weight, with fresh substitutions."""
        drawn, templates = [], []
        for source, examples in self.train:
            drawn += _draw(examples, source.weight, chance)
            templates += _draw(examples, source.substitution, chance)
        donors = [e for source, examples in self.train if source.substitution for e in examples]
        return drawn + with_substitutions(templates, donors, names, chance)


def _draw(examples: list[Example], times: float, chance: random.Random) -> list[Example]:
    return examples * int(times) + chance.sample(examples, round(len(examples) * (times % 1)))


def excluded_wordings(recipe: Recipe, folders: Folders) -> set[str]:
    return {
        wording(text)
        for pattern in recipe.exclude
        for path in folders.find(pattern)
        for text in _texts_in(path)
    }


def load_dataset(recipe: Recipe, folders: Folders, fold: int | None = None) -> Dataset:
    """With `fold`, that share of the training data is the dev data, and no other is."""
    excluded = excluded_wordings(recipe, folders)
    train = []
    dev = read_sources(recipe.dev, folders) if fold is None else []
    for source in recipe.train:
        examples = read_sources([source], folders)
        examples = [example for example in examples if wording(example.text) not in excluded]
        held_out = (0.0, source.dev_share)
        if fold is not None:
            held_out = (fold / recipe.folds, (fold + 1) / recipe.folds)
        train.append((source, [example for example in examples if not _falls(example, *held_out)]))
        dev += [example for example in examples if _falls(example, *held_out)]
    dataset = Dataset(train, dev)
    if not dataset.types:
        raise InputError("the training data holds no labelled span. Check `format` and `labels`.")
    if recipe.architecture.relations and not dataset.relation_types:
        raise InputError("the training data holds no relation. Remove architecture.relations.")
    if not dev:
        raise InputError("there is no dev data to stop on. Add `dev`, or a larger `dev_share`.")
    return dataset


def _falls(example: Example, low: float, high: float) -> bool:
    # By wording, so that near copies fall on one side and adding data moves nothing across.
    return low * 1000 <= int(text_digest(wording(example.text)), 16) % 1000 < high * 1000


def read_sources(sources: Iterable[Source], folders: Folders) -> list[Example]:
    return [example for source in sources for example in _read_source(source, folders)]


def _read_source(source: Source, folders: Folders) -> list[Example]:
    if source.format == "standoff" and source.texts:
        texts = [text for path in folders.find(source.texts) for text in _texts_in(path)]
        reader = partial(read_standoff, texts=texts)
        examples = [e for path in folders.find(source.path) for e in read_corpus(path, reader)]
    elif source.format in READERS:
        paths = folders.find(source.path)
        examples = [e for path in paths for e in read_corpus(path, READERS[source.format])]
    else:
        known = ", ".join(READERS)
        raise InputError(f"unknown format {source.format}. Use {known}, or standoff with `texts`.")
    examples = examples[slice(*source.rows)]
    if source.labels:
        examples = [example.relabelled(source.labels) for example in examples]
    if source.relations is not None:
        examples = [example.with_relations_renamed(source.relations) for example in examples]
    related = any(example.relations for example in examples)
    # A format that does not say which examples are coded has all of them coded, or none.
    coded = any(example.roles and not example.marks_roles for example in examples)
    return [
        replace(
            e, unmarked=source.unmarked, marks_relations=related, marks_roles=coded or e.marks_roles
        )
        for e in examples
    ]


def _texts_in(path: Path) -> list[str]:
    """A text file's lines, MaintNorm's raw texts, JSON Lines' strings or a log's cells and rows."""
    if path.suffix == ".txt":
        return path.read_text("utf-8-sig").splitlines()
    if path.suffix == ".norm":
        return [" ".join(typed for typed, _ in pairs) for pairs in read_pairs(path)]
    if path.suffix == ".jsonl":
        entries = [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
        return list(_strings(entries))
    records = read_records(path)
    cells = (cell for record in records for cell in record.columns.values())
    return [*cells, *map(in_one_line, records)]


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        # Lists in an entry hold its labels, and their words are no texts.
        yield from _strings([inner for inner in value.values() if not isinstance(inner, list)])
    elif isinstance(value, list):
        for inner in value:
            yield from _strings(inner)


def read_records(path: Path) -> list[Record]:
    from kg_builder.reading import read_log

    return [row for row in read_log(path) if isinstance(row, Record)]
