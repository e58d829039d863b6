"""Fitting the role model to coded records."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from kg_builder.coding.evidence import describe_candidates
from kg_builder.coding.roles import OUTCOMES, ROLES_FILE, RoleWeights, read_role_weights, roles_file
from kg_builder.document import Document
from kg_builder.linking.dictionary import builtin_vocabulary
from kg_builder.pipeline import Pipeline
from kg_builder.training.dataset import Folders, load_dataset
from kg_builder.training.example import Example
from kg_builder.training.logistic import fit_logistic
from kg_builder.training.recipe import Recipe
from kg_builder.whole_files import write_whole
from kg_builder_schemas.annotation import FindingRole, Mention
from kg_builder_schemas.settings import Settings

_L2 = 10.0
# Weaker, so that a plant's few records can move the weights that it starts from.
_L2_FROM_START = 3.0
_FEWEST_CASES = 4
_SMALLEST_WEIGHT = 0.03


def train_roles(recipe: Recipe, folders: Folders, bundle: Path) -> None:
    """Adds a role model to the bundle, if the recipe has coded records or starts from roles."""
    dataset = load_dataset(recipe, folders, 0 if recipe.folds > 1 else None)
    coded = [example for example in dataset.examples if example.marks_roles]
    own_start = recipe.start_from not in (None, "default")
    start_file = roles_file(folders.find(str(recipe.start_from))[0] if own_start else None)
    if coded:
        write_roles(
            fit_roles(coded, read_role_weights(start_file) if recipe.start_from else {}), bundle
        )
    elif start_file != roles_file(None):
        write_roles(read_role_weights(start_file), bundle)


def fit_roles(examples: Sequence[Example], start: RoleWeights) -> RoleWeights:
    """The weights keep near `start` wherever the examples say little."""
    cases = list(_cases(examples))
    l2 = _L2_FROM_START if start else _L2
    fitted = fit_logistic(cases, len(OUTCOMES), l2, _FEWEST_CASES, start)
    return {
        trait: (weights[0], weights[1], weights[2], weights[3])
        for trait, weights in fitted.items()
        if max(map(abs, weights)) >= _SMALLEST_WEIGHT
    }


def write_roles(weights: RoleWeights, bundle: Path) -> None:
    content = json.dumps(weights, ensure_ascii=False, separators=(",", ":"))
    write_whole(bundle / ROLES_FILE, content)


def _cases(examples: Sequence[Example]) -> Iterator[tuple[list[str], int]]:
    """Each candidate's evidence, and its outcome."""
    pipeline = Pipeline(builtin_vocabulary(), Settings.model_construct(), finds_roles=False)
    documents = [Document(example.record(), example.spans, "labels") for example in examples]
    pipeline.read(documents)
    for example, document in zip(examples, documents, strict=True):
        story = pipeline.coder.story(document)
        for candidate, traits in zip(story.candidates, describe_candidates(story), strict=True):
            mention = document.mentions[candidate.mention]
            # Labels leave readings unmarked, so their roles are not known.
            if mention.basis != "reading":
                yield traits, OUTCOMES.index(_role_of(mention, example))


def _role_of(mention: Mention, example: Example) -> FindingRole | None:
    for index, role in example.roles:
        span = example.spans[index]
        if span.start < mention.end and mention.start < span.end:
            return role
    return None
