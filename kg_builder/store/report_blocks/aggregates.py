"""The protocol's questions that the blocks answer, for any store."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from kg_builder.store.report_blocks import answers
from kg_builder.store.report_blocks.group_cache import GroupCache
from kg_builder_schemas.query import (
    FailureDimension,
    FailureGroup,
    MentionDimension,
    MentionGroup,
    Query,
    RecordDimension,
    RecordGroup,
)

if TYPE_CHECKING:
    from polars import DataFrame, Series

    from kg_builder.store.report_blocks.selection import Selection
    from kg_builder.store.report_blocks.snapshot import Contents, Snapshot

Group = TypeVar("Group")


class _Moment(NamedTuple):
    snapshot: "Snapshot"
    numbers: "dict[str, Series]"
    """What the store has answered, so that a report's many questions ask it once."""
    groups: GroupCache
    """Groups that rest on those answers, which can change while the blocks stay as they were."""


_loading = Lock()
_held: "ContextVar[dict[BlockAggregates, _Moment]]" = ContextVar("held")


class BlockAggregates(ABC):
    _snapshot: "Snapshot | None" = None

    @abstractmethod
    def read_facts(
        self, known: Sequence[int], query: Query | None
    ) -> "tuple[Contents, Series | Sequence[int] | None]":
        """Return the blocks, and the numbers of a query's records.

        A block whose stamp is known is given as None.
        """

    @contextmanager
    def held_still(self) -> Iterator[None]:
        token = _held.set(_held.get({}) | {self: self._select(Query())[1]})
        try:
            yield
        finally:
            _held.reset(token)

    def select(self, query: Query) -> "Selection":
        return self._select(query)[0]

    def group_records(self, query: Query, by: Sequence[RecordDimension] = ()) -> list[RecordGroup]:
        # Roles alone leave out no record, and more questions share an answer without them.
        asked = query if query.failure else query.model_copy(update={"roles": ()})
        return self._groups(asked, by, lambda s: s.record_totals(by), answers.record_groups)

    def group_failures(
        self, query: Query, by: Sequence[FailureDimension] = ()
    ) -> list[FailureGroup]:
        return self._groups(query, by, lambda s: s.failure_totals(by), answers.failure_groups)

    def group_mentions(
        self, query: Query, by: Sequence[MentionDimension] = ()
    ) -> list[MentionGroup]:
        return self._groups(query, by, lambda s: s.mention_totals(by), answers.mention_groups)

    def record_ids(self, query: Query) -> list[str]:
        return self.select(query).records("id")["id"].sort().to_list()

    def _groups(
        self,
        query: Query,
        by: Sequence[str],
        totals: "Callable[[Selection], DataFrame]",
        shape: Callable[[answers.Rows, int], list[Group]],
    ) -> list[Group]:
        selection, moment = self._select(query)
        cache = moment.groups if _beyond_the_blocks(query) else moment.snapshot.groups
        question = f"{shape.__name__} {tuple(by)} {query!r}"
        return cache.get(question, lambda: shape(totals(selection).iter_rows(), len(by)))

    def _select(self, query: Query) -> "tuple[Selection, _Moment]":
        from kg_builder.store.report_blocks.selection import Selection

        moment, narrowing = _held.get({}).get(self), _beyond_the_blocks(query)
        if moment is None:
            moment = self._now(narrowing)
        elif narrowing and repr(narrowing) not in moment.numbers:
            moment.numbers.update(self._now(narrowing).numbers)
        return Selection(moment.snapshot, query, moment.numbers.get(repr(narrowing))), moment

    def _now(self, narrowing: Query | None) -> _Moment:
        from polars import Int64, Series

        from kg_builder.store.report_blocks.snapshot import Snapshot, stamps_of

        earlier = self._snapshot
        known = list(earlier.stamps.values()) if earlier else []
        contents, numbers = self.read_facts(known, narrowing)
        found = {repr(narrowing): Series(numbers, dtype=Int64)} if narrowing else {}
        # One at a time, so that requests which arrive together share one copy.
        with _loading:
            if not self._snapshot or self._snapshot.stamps != stamps_of(contents, earlier):
                self._snapshot = Snapshot(contents, earlier)
            return _Moment(self._snapshot, found, GroupCache())


def _beyond_the_blocks(query: Query) -> Query | None:
    """The conditions on text, other columns and jobs, which the tables for reports do not hold."""
    if not (query.terms or query.columns or query.job is not None):
        return None
    return Query(terms=query.terms, ruled_out=query.ruled_out, columns=query.columns, job=query.job)
