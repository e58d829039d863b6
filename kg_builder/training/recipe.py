"""A recipe says what to train, on what, and how. docs/training.md lists its keys."""

from pathlib import Path
from typing import Any, Literal, Self

import yaml
from pydantic import ConfigDict, Field, ValidationError, model_validator

from kg_builder.tagging.bundle import Architecture
from kg_builder_schemas.errors import InputError
from kg_builder_schemas.settings import describe_invalid
from kg_builder_schemas.shape import Shape


class Source(Shape):
    model_config = ConfigDict(extra="forbid")

    path: str
    format: str = "markup"
    texts: str | None = None
    rows: tuple[int | None, int | None] = (None, None)
    labels: dict[str, str] | None = None
    relations: dict[str, str] | None = None
    unmarked: frozenset[str] = frozenset()
    dev_share: float = Field(0, ge=0, lt=1)
    weight: float = Field(1, gt=0)
    substitution: float = Field(0, ge=0)


class Recipe(Shape):
    model_config = ConfigDict(extra="forbid")

    train: tuple[Source, ...] = Field(min_length=1)
    dev: tuple[Source, ...] = ()
    test: tuple[Source, ...] = ()
    exclude: tuple[str, ...] = ()
    output: Path | None = None
    start_from: str | None = None
    embeddings_from: str | None = None
    kind: Literal["neural", "feature-crf"] = "neural"
    folds: int = Field(1, gt=0)
    architecture: Architecture = Architecture()
    lexicon: bool = False
    seed: int = 1
    epochs: int = Field(30, gt=0)
    patience: int = Field(6, gt=0)
    batch_tokens: int = Field(1024, gt=0)
    learning_rate: float = Field(0.003, gt=0)
    encoder_learning_rate: float = Field(5e-5, gt=0)
    trained_layers: int | None = Field(None, ge=0)
    cpu_bfloat16: bool = False
    warm_up: float = Field(0.03, gt=0, lt=1)
    clip: float = Field(5, gt=0)
    l2: float = Field(1e-7, ge=0)
    token_dropout: float = Field(0.05, ge=0, lt=1)
    rare_token_dropout: float = Field(0, ge=0, le=1)
    lexicon_dropout: float = Field(0.2, ge=0, le=1)
    lexicon_margin: float = Field(0, ge=0)

    @model_validator(mode="after")
    def _keys_fit_the_model(self) -> Self:
        shape = self.architecture
        about_encoder = shape.encoder_layers or self.trained_layers is not None
        if about_encoder and not (shape.encoder or self.start_from):
            raise ValueError("encoder_layers and trained_layers need architecture.encoder")
        if self.kind == "feature-crf" and self.start_from:
            raise ValueError("a feature CRF cannot start from another model")
        if self.embeddings_from and (shape.encoder or self.start_from or self.kind != "neural"):
            raise ValueError("embeddings_from is only for a new network with no encoder")
        return self


def read_recipe(path: Path, **overrides: object) -> Recipe:
    """An override's name may be a path, such as architecture.width or train.0.weight."""
    try:
        content = yaml.safe_load(path.read_bytes())
        if not isinstance(content, dict):
            raise InputError(f"{path}: a recipe is a YAML mapping with a `train` list.")
        for name, value in overrides.items():
            content = _with_value(content, name.split("."), value)
        return Recipe.model_validate(content)
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"{path}: {error}") from None
    except ValidationError as error:
        raise InputError(f"{path}: {describe_invalid(error)}") from None


def _with_value(content: Any, keys: list[str], value: object) -> Any:
    """A copy, since a YAML anchor can put one mapping in several places."""
    if not keys:
        return value
    key, *rest = keys
    if isinstance(content, dict):
        return content | {key: _with_value(content.get(key, {}), rest, value)}
    if isinstance(content, list) and key.isdecimal() and (at := int(key)) < len(content):
        return [*content[:at], _with_value(content[at], rest, value), *content[at + 1 :]]
    raise InputError(f"the recipe has no place for {'.'.join(keys)}. Correct --set.")
