"""What a store must do. Rules live above it, so that all stores give the same answers.

`rows.py` derives what is written, `report_blocks/` answers what reports ask, and `job_progress.py`
moves a job along. Applications read through this protocol, and write through `kg_builder.jobs`,
`kg_builder.store.concepts` and `kg_builder.store.decisions`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple, Protocol

from kg_builder.store.rows import RecordRow
from kg_builder_schemas.annotation import AnnotatedRecord
from kg_builder_schemas.concept import Concept
from kg_builder_schemas.decision import Decision
from kg_builder_schemas.job import Chunk, Counts, Job
from kg_builder_schemas.query import (
    FailureDimension,
    FailureGroup,
    MentionDimension,
    MentionGroup,
    Page,
    Query,
    RecordDimension,
    RecordGroup,
    Stats,
)
from kg_builder_schemas.record import Rejection

if TYPE_CHECKING:
    from kg_builder.store.report_blocks.selection import Selection

ConceptEdit = Callable[[Mapping[str, Concept]], Mapping[str, Concept]]


class Order(NamedTuple):
    """Rows that are replaced together: those of one order number, or one row that has none."""

    key: str
    ledger: str
    """The order's history. A store keeps it and compares it, and never looks inside."""
    records: tuple[AnnotatedRecord, ...]
    """The rows now in force, sorted by id."""


class OrderChange(NamedTuple):
    key: str
    expected: str | None
    """The ledger that this change was worked out from, or None if there was no such order."""
    ledger: str | None
    """None removes the order and its records."""
    jobs: tuple[int, ...]
    """Every job that supplies the order from now on, for `Query.job` and `order_keys`."""
    rows: tuple[RecordRow, ...] | None
    """These replace all of the order's records. None leaves its records as they are."""


class ChunkResult(NamedTuple):
    job: int
    chunk: int
    counts: Counts
    rejections: tuple[Rejection, ...] = ()


class Store(Protocol):
    """Safe to share between threads, and to open from several processes.

    Each method is atomic. It raises StoreUnavailableError while the store is down or locked, and
    StoreError if it is full, damaged or from a newer version. Text sorts by code point.
    """

    # Questions

    def stats(self) -> Stats:
        """Counts of records, of the assets that have any, and of main findings."""

    def find(self, query: Query, limit: int = 20, offset: int = 0) -> Page:
        """A page of records by time descending, missing times last, then id; and their total."""

    def records(self, query: Query) -> Iterator[AnnotatedRecord]:
        """All that `find` would give, in its order, without holding them all in memory."""

    def group_records(self, query: Query, by: Sequence[RecordDimension] = ()) -> list[RecordGroup]:
        """Return the records' totals by group, sorted by key with None last. No group is empty."""

    def group_failures(
        self, query: Query, by: Sequence[FailureDimension] = ()
    ) -> list[FailureGroup]:
        """As `group_records`, over the selected records' failures that meet `query.failure`.

        Only those in `query.roles` are counted.
        """

    def group_mentions(
        self, query: Query, by: Sequence[MentionDimension] = ()
    ) -> list[MentionGroup]:
        """As `group_records`, over the selected records' mentions that meet `query.mention`."""

    def held_still(self) -> AbstractContextManager[None]:
        """Keep later commits out of this thread's groups and selections while the block runs."""

    def select(self, query: Query) -> "Selection":
        """The selected records and their parts as frames, for work on a great many at once."""

    def record_ids(self, query: Query) -> list[str]:
        """Return the ids of the selected records, sorted."""

    # Orders

    def orders(self, keys: Sequence[str]) -> dict[str, Order]:
        """Return those of the orders that exist, each as a single commit left it."""

    def order_keys(self, after: str = "", limit: int = 500, job: int | None = None) -> list[str]:
        """The next keys in ascending order: of all orders, or of those that a job supplies."""

    def commit(self, changes: Sequence[OrderChange], result: ChunkResult | None = None) -> bool:
        """Write everything or, returning False, nothing.

        False means that an order's ledger is not the expected one, or that the result's chunk is
        gone or its job is not active. With a result, the same transaction marks the chunk as done
        and adds the rejections to the job's.

        By the time this returns, the job is `job_progress.after_chunk(job, counts)`. Nobody sees
        that before all that was written can be read. If the program dies in between, the job
        catches up at the next `chunks`, `start_chunk` or `edit_job`.
        """

    def refresh(self) -> None:
        """Bring up to date what no answer depends on, such as summaries for Browser users."""

    # Jobs

    def add_job(
        self, job: Job, chunks: Iterable[tuple[int, bytes]], rejections: Iterable[Rejection]
    ) -> Job:
        """Store a job as given, with its chunks (index, payload) and rejected rows.

        An id of 0 is replaced by one above every other. Neither the job nor its chunks can be
        seen until all is stored, nor ever if an iterable raises. The iterables may be long.
        """

    def job(self, job_id: int) -> Job | None: ...

    def jobs(self, limit: int | None = None, offset: int = 0) -> list[Job]:
        """Return all jobs, newest first."""

    def edit_job(self, job_id: int, edit: Callable[[Job], Job]) -> Job | None:
        """Replace a job, if there is one, with `edit(job)`.

        `edit` may be called again, and may raise. When it makes an inactive job active, the
        job's chunks go back to no attempts and no start time. When it makes an active job
        inactive, none of them commits after this has returned.
        """

    def rejections(self, job_id: int, limit: int | None = None, offset: int = 0) -> list[Rejection]:
        """Return a job's rejected rows, sorted by sheet (None as ""), line and cause."""

    def chunks(self, job_id: int) -> list[Chunk]:
        """Return a job's unfinished chunks by index, whatever the job's state."""

    def chunk_payload(self, job_id: int, index: int) -> bytes | None:
        """Return a chunk's stored rows, or None once the chunk is done."""

    def start_chunk(self, job_id: int, index: int, now: datetime) -> Chunk | None:
        """Count an attempt that starts now, and return the chunk; None if there is none.

        This takes no lease: two workers may run one chunk, and `commit` lets one of them in.
        """

    def drop_chunks(self, job_id: int) -> None:
        """Remove the chunks of a job that will never run them."""

    # Vocabulary and decisions

    def concepts(self) -> tuple[Concept, ...]:
        """The vocabulary as it is now, sorted by id, without provisional concepts.

        Every search calls this. A concept reads back equal to what was written.
        """

    def edit_concepts(self, edit: ConceptEdit) -> None:
        """Make the vocabulary `edit(concepts by id)`, one edit at a time across all processes.

        `edit` may be called again, may raise, and does not use the store. Records that name a
        concept which it leaves out stay as they are.
        """

    def document(self, name: str) -> bytes | None:
        """Return the bytes kept under a name, such as a vocabulary that a job has pinned."""

    def put_document(self, name: str, content: bytes) -> None: ...

    def document_names(self) -> list[str]:
        """Return the names of all documents, sorted."""

    def decisions(self) -> list[Decision]:
        """Return all decisions, oldest first, with those that were undone."""

    def put_decision(self, decision: Decision) -> Decision:
        """Add or replace by id. An id of 0 is replaced by one above every other."""

    # The store as a whole

    def check(self) -> None:
        """Raise at once if the store does not answer."""

    def check_writing(self) -> None:
        """Raise, within seconds, if another program's lock is holding writers up."""

    def warm_up(self) -> None:
        """Do now what would slow the first commits of a long job. This changes nothing."""

    def clear(self) -> None:
        """Remove all that the methods above have written. This one need not be atomic."""

    def close(self) -> None: ...
