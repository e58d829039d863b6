"""The cue words of cues.yaml, as patterns over folded text."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

CUES: dict[str, Any] = yaml.load(
    (Path(__file__).parent / "cues.yaml").read_bytes(), yaml.CBaseLoader
)


def any_of(words: Iterable[str], then: str = "") -> re.Pattern[str]:
    """Matches the longest of the words, a Latin one only whole, as group 1."""
    ordered = sorted(words, key=len, reverse=True)
    latin = "|".join(re.escape(word) for word in ordered if "a" <= word[0] <= "z")
    other = "|".join(re.escape(word) for word in ordered if not "a" <= word[0] <= "z")
    choices = [f"(?<![a-z])(?:{latin})(?!(?<=[a-z])[a-z])"] * bool(latin) + [other] * bool(other)
    return re.compile(f"({'|'.join(choices)}){then}")


def meanings(lists: dict[str, list[str]]) -> dict[str, str]:
    """Each word, with the name of the list that holds it."""
    return {word: name for name, words in lists.items() for word in words}
