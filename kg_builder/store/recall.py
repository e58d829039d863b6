"""Remembering groups, since the parts of a page or a report ask for the same ones."""

from collections.abc import Callable
from typing import Any, TypeVar

Group = TypeVar("Group")

_MOST_ANSWERS = 32
_MOST_GROUPS = 20_000


def recall(memory: dict[str, Any], question: str, answer: Callable[[], list[Group]]) -> list[Group]:
    """`memory` must be one that is thrown away when the store changes."""
    if (groups := memory.pop(question, None)) is None:
        groups = answer()
    if len(groups) <= _MOST_GROUPS:
        memory[question] = groups
    # The least lately used go, so that the scans which every page needs stay.
    for stale in list(memory)[:-_MOST_ANSWERS]:
        memory.pop(stale, None)
    return list(groups)
