"""The network that a run starts from: a fresh one, or a trained one with its labels adapted."""

from collections import defaultdict

from kg_builder.tagging.bundle import DEFAULT_MODEL, Description
from kg_builder.tagging.features import RESERVED_IDS, common_tokens
from kg_builder.tagging.network import Network
from kg_builder.tagging.tagger import NeuralTagger
from kg_builder.text.tokens import split_sentences
from kg_builder.training.dataset import Dataset, Folders
from kg_builder.training.recipe import Recipe
from kg_builder.vocabulary.files import builtin_concepts
from kg_builder.vocabulary.index import Vocabulary, alias_key


def vocabulary_names() -> dict[str, list[str]]:
    names = defaultdict(list)
    for concept in builtin_concepts():
        names[concept.type] += [alias_key(name) for name in (concept.zh, *concept.aliases)]
    return names


def starting_network(
    recipe: Recipe, dataset: Dataset, folders: Folders
) -> tuple[Description, Network]:
    texts = [example.text for example in dataset.examples]
    lexicon: list[tuple[str, ...]] = []
    if recipe.lexicon:
        aliases = Vocabulary(builtin_concepts()).aliases
        lexicon = [
            tuple(sorted(a for a in aliases if kind in aliases[a])) for kind in dataset.types
        ]
        texts += [name for names in vocabulary_names().values() for name in names]
    tokens, bigrams = common_tokens(s for text in texts for s in split_sentences(text))
    description = Description(
        architecture=recipe.architecture,
        types=dataset.types,
        tokens=tokens,
        bigrams=bigrams if recipe.architecture.bigram_width else (),
        lexicon=tuple(lexicon),
    )
    if recipe.start_from is None:
        return description, Network(description)
    folder = DEFAULT_MODEL if recipe.start_from == "default" else folders.find(recipe.start_from)[0]
    return _adapted(NeuralTagger.load(folder, "cpu"), description)


def _adapted(trained: NeuralTagger, wanted: Description) -> tuple[Description, Network]:
    """New tokens get new embeddings. New labels get a new scorer and head."""
    old = trained.description
    keeps_labels = set(wanted.types) <= set(old.types)
    description = old.model_copy(
        update={
            "types": old.types if keeps_labels else wanted.types,
            "tokens": tuple(dict.fromkeys(old.tokens + wanted.tokens)),
            "bigrams": tuple(dict.fromkeys(old.bigrams + wanted.bigrams)),
        }
    )
    network = Network(description)
    weights = network.state_dict()
    for name, values in trained.network.state_dict().items():
        if name in ("embeddings.tokens.weight", "embeddings.bigrams.weight"):
            # Starting as "unknown", a new token leaves the model's answers as they were.
            weights[name][len(values) :] = values[RESERVED_IDS - 1]
        if keeps_labels or not name.startswith(("scorer.", "head.")):
            weights[name][: len(values)] = values
    return description, network
