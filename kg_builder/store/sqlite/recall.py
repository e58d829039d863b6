"""Groups are remembered until any program writes to the store, since pages repeat them."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar, cast

from kg_builder.store.sqlite.database import Database
from schemas.query import Query

Grouping = TypeVar("Grouping", bound=Callable[..., list[Any]])

_MOST_ANSWERS = 32
_MOST_GROUPS = 20_000


def remembered(group: Grouping) -> Grouping:
    @wraps(group)
    def recall(store: Database, query: Query, by: Sequence[str] = ()) -> list[Any]:
        # Taken first, so that an answer is never older than the state it is filed under.
        answers = store.until_next_write()
        key = repr((group.__name__, query, tuple(by)))
        if (groups := answers.pop(key, None)) is None:
            groups = group(store, query, by)
        if len(groups) <= _MOST_GROUPS:
            answers[key] = groups
        # The least lately used go, so that the scans which every page needs stay.
        for stale in list(answers)[:-_MOST_ANSWERS]:
            answers.pop(stale, None)
        return list(groups)

    return cast(Grouping, recall)
