"""A quick test of whether aliases can bear on a wording's link, to spare linking it again."""

import re
from collections.abc import Iterable

from kg_builder.linking.shorthand import Shorthand
from kg_builder.vocabulary.index import Vocabulary, alias_key

_WORD = re.compile("[a-z]+")
_SAME_SOUND = str.maketrans("kqszxwp", "cccccvf")
_TELLING = re.compile(r"(?<![a-z])[a-z]|[^a-z ]")


class AliasReach:
    """Every guess of the linker keeps a Latin word's first sound, or some other character."""

    def __init__(self, aliases: Iterable[str], vocabulary: Vocabulary) -> None:
        joined = " ".join(aliases)
        self._telling, self._words = _telling(joined), set(_WORD.findall(joined))
        self._shorthand = Shorthand(vocabulary)

    def __contains__(self, text: str) -> bool:
        key = alias_key(text)
        spelled = f"{key} {self._shorthand.written_out(key)}"
        shares_a_character = not self._telling.isdisjoint(_telling(spelled))
        return shares_a_character or any(word in key for word in self._words)


def _telling(text: str) -> set[str]:
    return set(_TELLING.findall(text.translate(_SAME_SOUND)))
