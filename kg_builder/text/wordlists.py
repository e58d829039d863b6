"""Word lists kept in YAML, as patterns over folded text."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml


def read_lists(path: Path) -> dict[str, Any]:
    # The base loader leaves every value text, so that "no" stays a word.
    lists: dict[str, Any] = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    return lists


def any_of(words: Iterable[str], then: str = "") -> re.Pattern[str]:
    """Matches the longest of the words, a Latin one only whole, as group 1."""
    ordered = sorted(words, key=len, reverse=True)
    latin = [word for word in ordered if "a" <= word[0] <= "z"]
    other = [word for word in ordered if not "a" <= word[0] <= "z"]
    choices = [f"(?<![a-z]){_one_of(latin)}(?!(?<=[a-z])[a-z])"] if latin else []
    choices += [_one_of(other)] if other else []
    return re.compile(f"({'|'.join(choices)}){then}")


def _one_of(words: list[str]) -> str:
    # The engine tries every word at every place, unless one look at the character rules all out.
    initials = "".join(sorted({re.escape(word[0]) for word in words}))
    return f"(?=[{initials}])(?:{'|'.join(map(re.escape, words))})"


def meanings(lists: dict[str, list[str]]) -> dict[str, str]:
    """Each word, with the name of the list that holds it."""
    return {word: name for name, words in lists.items() for word in words}
