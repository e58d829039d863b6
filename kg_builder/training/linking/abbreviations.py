"""Learning abbreviations from texts that are normalised word by word, as MaintNorm's are."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from pathlib import Path

import yaml

from kg_builder.linking.shorthand import Abbreviations
from kg_builder.text.folding import fold
from kg_builder.training.corpora import Pairs, read_pairs
from kg_builder.training.dataset import Folders, excluded_wordings
from kg_builder.training.example import wording
from kg_builder.training.linking.recipe import LinkingRecipe
from kg_builder.training.recipe import read_recipe
from kg_builder.whole_files import write_whole
from kg_builder_schemas.errors import InputError

_MASK = re.compile(r"<\w+>")
_WORD = re.compile(r"(?<!\S)[a-z]{2,}(?:-[a-z]+)*(?!\S)")
_CREDIT = """\
# Learned from the training split of MaintNorm: Copyright (c) 2024 NLP-TLP Group, MIT licence
# (see abbreviations.LICENSE). It is rebuilt by `make linking`, so edit shorthand.yaml instead.
"""


def masked(pairs: Pairs) -> list[bool]:
    """Which words are hidden behind a mask such as <id>, alone or joined to the word before."""
    hidden: list[bool] = []
    for _, normal in pairs:
        hidden.append(bool(_MASK.search(normal)) if normal else any(hidden[-1:]))
    return hidden


def occurs_in(pairs: Pairs, wordings: Set[str]) -> bool:
    """Whether the text is among the wordings, as typed or normalised, with or without its ids."""
    shown = [pair for pair, hidden in zip(pairs, masked(pairs), strict=True) if not hidden]
    forms = (" ".join(pair[side] for pair in some) for some in (pairs, shown) for side in (0, 1))
    return any(wording(form) in wordings for form in forms)


def learn_abbreviations(texts: Iterable[Pairs]) -> Abbreviations:
    """Learns each word's usual reading. Masked words may be people's names, and are skipped."""
    readings: dict[str, Counter[str]] = defaultdict(Counter)
    known: set[str] = set()
    for pairs in texts:
        joins_next = [*(not normal for _, normal in pairs[1:]), False]
        for (word, normal), hidden, joins in zip(pairs, masked(pairs), joins_next, strict=True):
            if normal and not hidden and not joins:
                readings[fold(word)][normal] += 1
                known.update(_WORD.findall(normal.lower()))
    usual = {word: seen.most_common(1)[0][0] for word, seen in sorted(readings.items())}
    return Abbreviations(
        words={word: normal for word, normal in usual.items() if word != normal},
        known=frozenset(known | {word for word, normal in usual.items() if word == normal}),
    )


def train_abbreviations(recipe: LinkingRecipe, folders: Folders, path: Path) -> dict[str, int]:
    """Writes the table to `path`, and returns how many texts it used and how many it left out."""
    if recipe.abbreviations is None:
        raise InputError("the recipe names no texts to learn from. Add `abbreviations`.")
    excluded = excluded_wordings(read_recipe(folders.find(recipe.corpus)[0]), folders)
    texts = read_pairs(folders.find(recipe.abbreviations)[0])
    kept = [text for text in texts if not occurs_in(text, excluded)]
    write_abbreviations(learn_abbreviations(kept), path)
    return {"texts": len(kept), "excluded": len(texts) - len(kept)}


def write_abbreviations(table: Abbreviations, path: Path) -> None:
    content = table.model_dump(exclude={"prefixes"}) | {"known": sorted(table.known)}
    listed = yaml.safe_dump(content, default_flow_style=None, width=100, sort_keys=False)
    write_whole(path, _CREDIT + listed)
