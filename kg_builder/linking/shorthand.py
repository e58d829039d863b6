"""English shorthand written out: mtr becomes motor, and o/heating becomes overheating."""

import re
from functools import cache, cached_property
from pathlib import Path

import yaml
from pydantic import Field

from kg_builder.linking.spelling import is_english
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.shape import Shape

LEARNED_FILE = Path(__file__).with_name("abbreviations.yaml")

_RUN = re.compile(r"[!-~]+")
_JOINT = re.compile(r"([-/&+,.;:()])")
_LONGEST_RUN = 40


class Abbreviations(Shape):
    words: dict[str, str] = Field(default_factory=dict)
    prefixes: dict[str, str] = Field(default_factory=dict)
    known: frozenset[str] = frozenset()
    """Words that are right as they stand."""


@cache
def _abbreviations() -> Abbreviations:
    learned, own = (
        Abbreviations.model_validate(yaml.load(path.read_bytes(), yaml.CBaseLoader))
        for path in (LEARNED_FILE, LEARNED_FILE.with_name("shorthand.yaml"))
    )
    return learned.model_copy(update={"words": learned.words | own.words, "prefixes": own.prefixes})


class Shorthand:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def written_out(self, key: str) -> str:
        """Writes out listed shorthand. A word that an alias uses, such as "no", is left alone."""
        return _RUN.sub(lambda run: self._word(run[0]).lower(), key)

    def _word(self, word: str) -> str:
        if not word.isdigit() and (listed := self._look_up(word)):
            return listed
        if (bare := word.rstrip(",.;:!?")) and bare != word:
            return self._word(bare) + word.removeprefix(bare)
        if len(word) > _LONGEST_RUN or any(character.isdigit() for character in word):
            return word
        for short, prefix in _abbreviations().prefixes.items():
            if (rest := word.removeprefix(short)) != word and rest[3:] and rest.isalpha():
                whole = self._look_up(rest) or rest
                return self._look_up(prefix + whole) or f"{prefix} {whole}"
        if len(pieces := [piece for piece in _JOINT.split(word) if piece]) > 1:
            return self._piece_by_piece(pieces) or word
        single = re.sub("(?<=...)'?s$", "", word)
        full = self._look_up(single) or single
        return word if full == single else full + ("es" if full.endswith(("s", "x", "h")) else "s")

    def _piece_by_piece(self, pieces: list[str]) -> str | None:
        """The longest listed stretches come first, so that l/h stays whole in l/h-brg."""
        written, first = [], 0
        while first < len(pieces):
            stops = range(len(pieces), first + 1, -1)
            stop = next((s for s in stops if self._look_up("".join(pieces[first:s]))), first + 1)
            stretch = "".join(pieces[first:stop])
            if len(stretch) == 1 and stretch.isalpha():
                return None  # An initial, as in x/over: what it stands for is unknown.
            written.append(self._look_up(stretch) or stretch)
            first = stop
        is_hyphenated = written == pieces and pieces[1:-1] == ["-"] and len(pieces[0]) <= 3
        return None if is_hyphenated else " ".join(written)

    def _look_up(self, word: str) -> str | None:
        """Returns the word's full form, or None if it is unknown."""
        if word in self._alias_words:
            return word
        table = _abbreviations()
        listed = table.words.get(word) or (word if word in table.known else None)
        # The learned table holds a few slips of its labellers, such as "spares" for "covers".
        if listed and len(word) > 3 and not listed.startswith(word) and is_english(word):
            return word
        return listed

    @cached_property
    def _alias_words(self) -> frozenset[str]:
        return frozenset(_RUN.findall(" ".join(self._vocabulary.aliases)))
