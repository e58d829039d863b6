"""The item that a fault names by itself: the shaft of 断轴, or the belt of "belt drift"."""

from collections.abc import Sequence
from pathlib import Path

from kg_builder.text.wordlists import meanings, read_lists
from kg_builder.vocabulary.index import Vocabulary

_IMPLIED = read_lists(Path(__file__).with_suffix(".yaml"))
_BY_WORD = meanings(_IMPLIED["words"])
FAULTS_BY_ITEM: list[list[str]] = _IMPLIED["by_item"]


def implied_item(
    fault: str, words: str, parameter: str | None, chain: Sequence[str], vocabulary: Vocabulary
) -> str | None:
    """`chain` is the item that the text gives, if any, and then its wholes."""
    holder: str | None = _IMPLIED["holders"].get(parameter)
    if (
        holder
        and chain
        and any(vocabulary.is_a(chain[0], w) for w in vocabulary.usual_wholes(holder))
    ):
        return holder
    named: str | None = _IMPLIED["named"].get(fault)
    if named and not (words.isascii() and _names(words, named, vocabulary)):
        named = None
    item: str | None = named or _IMPLIED["concepts"].get(fault) or _BY_WORD.get(words)
    if item is None or item not in vocabulary.concepts:
        return None
    if not chain:
        return item
    if vocabulary.is_a(chain[0], item):
        return None
    wholes = ("component:machine", "component:motor", *vocabulary.usual_wholes(item))
    return item if named or any(vocabulary.is_a(chain[0], whole) for whole in wholes) else None


def _names(words: str, item: str, vocabulary: Vocabulary) -> bool:
    matches = vocabulary.finder.find_all(words)
    return any(match.value.get("component") == item for match in matches)
