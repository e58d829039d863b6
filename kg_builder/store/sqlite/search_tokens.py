"""What the full-text index lists for a record: concepts, column values and pairs of characters.

Pairs, because Chinese words are mostly two characters long and a trigram index misses them. The
index keeps no copy of what it lists, so removing a record needs these same tokens again: a change
here is a new format.
"""

from collections.abc import Iterable, Mapping
from itertools import starmap
from operator import add

from kg_builder.store.rows import cell_digest

NOTHING = "nothing"
"""No record has this token."""

_MOST_PAIRS = 8


def concept_token(number: int) -> str:
    return f"c{number:02}"


def negated_token(number: int) -> str:
    return f"x{number:02}"


def column_token(header: str, value: str) -> str:
    return cell_digest(header, value).hex()


def of_text(full_text: str, columns: Mapping[str, str]) -> str:
    pairs = map(add, full_text, full_text[1:] + " ")
    return " ".join([*pairs, *starmap(column_token, columns.items())])


def any_of(tokens: Iterable[str]) -> str:
    return f"({' OR '.join(tokens) or NOTHING})"


def candidates_for(literal: str) -> str | None:
    """An expression that every text holding the literal matches, if the index can give one."""
    pairs = [pair for pair in map(add, literal, literal[1:]) if all(map(_is_indexed, pair))]
    if pairs:
        spread = pairs[:: -(-len(pairs) // _MOST_PAIRS)]
        return "(" + " AND ".join(f'"{pair}"' for pair in spread) + ")"
    return next((f'("{character}" *)' for character in literal if not character.isascii()), None)


def _is_indexed(character: str) -> bool:
    return character.isalnum() or not character.isascii()
