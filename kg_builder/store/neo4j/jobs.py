"""Jobs, with their chunks and rejected rows.

A commit locks only its own chunk, and leaves its counts there. A later transaction adds them to
the job. So commits do not queue for their job, and a job shows no progress that cannot be read
yet: Neo4j shows a transaction's nodes before its index entries, but frees its locks after both.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import reduce
from typing import Any
from uuid import uuid4

from kg_builder.store.job_progress import after_chunk
from kg_builder.store.neo4j import staged_uploads
from kg_builder.store.neo4j.database import BY_KEY, LARGEST_INTEGER, Neo4jDatabase, lock, window
from kg_builder_schemas.errors import StoreError, StoreUnavailableError
from kg_builder_schemas.job import Chunk, Counts, Job
from kg_builder_schemas.record import Rejection

_JOB = "MATCH (j:_Job {id: $job})"
_ITS_CHUNKS = "MATCH (c:_Chunk {upload: j.upload}) WHERE c.index IS NOT NULL"
_THE_CHUNK = f"{_JOB} MATCH (c:_Chunk {{upload: j.upload, index: $index}})"
_CHUNK_FIELDS = "RETURN c.index, c.attempts, c.started"
_COMMITTED = "MATCH (c:_Committed) WHERE c.upload = j.upload"

_ADD = f"""
    WITH 1 AS one WHERE NOT EXISTS {{ {_JOB} }}
    {staged_uploads.CLAIM}
    CREATE (j:_Job {{id: $job, upload: $upload}}) SET j += $node
    RETURN 1
"""
# The locks make this wait until those commits can be read whole.
_WITH_COMMITTED = f"""{BY_KEY}
    {_JOB}
    CALL (j) {{ {_COMMITTED} WITH c ORDER BY c.index {lock("c")} }}
    RETURN j.json, COLLECT {{ {_COMMITTED} RETURN [c.index, c.counts] ORDER BY c.index }}
"""
# A job that stops waits for the commits under way. Later ones see that it has stopped.
_REPLACE = f"""{BY_KEY}
    CALL () {{ {_JOB} {lock("j")} }}
    {_JOB}
    WITH j, COLLECT {{
        {_COMMITTED} AND c.index IN $change.counted RETURN c ORDER BY c.index
    }} AS done
    WHERE j.json = $change.before AND size(done) = size($change.counted)
    CALL (j) {{
        UNWIND CASE WHEN $change.stops OR $change.starts THEN [1] END AS once
        {_ITS_CHUNKS} WITH c ORDER BY c.index {lock("c")}
        WITH c WHERE $change.starts SET c.attempts = 0, c.started = null
    }}
    SET j += $change.node
    FOREACH (c IN done | DELETE c)
    RETURN 1
"""
_START = f"""{BY_KEY}
    CALL () {{ {_THE_CHUNK} {lock("c")} }}
    {_THE_CHUNK} WHERE c.counts IS NULL
    SET c.attempts = c.attempts + 1, c.started = $now {_CHUNK_FIELDS}
"""


class Neo4jJobs(Neo4jDatabase, ABC):
    @abstractmethod
    def refresh(self) -> None:
        """Bring up to date what Browser users see. A job is done only after this."""

    def add_job(
        self, job: Job, chunks: Iterable[tuple[int, bytes]], rejections: Iterable[Rejection]
    ) -> Job:
        self.check()
        upload = uuid4().hex
        try:
            staged_uploads.stage(self, upload, chunks, rejections)
            return self._publish(job, upload)
        except StoreUnavailableError:
            raise  # A later upload tidies up. Waiting for Neo4j again would hold up the refusal.
        except BaseException:
            with suppress(StoreError):
                staged_uploads.discard(self, upload)
            raise

    def job(self, job_id: int) -> Job | None:
        found = self.column(f"{BY_KEY} {_JOB} RETURN j.json", job=job_number(job_id))
        return Job.model_validate_json(found[0]) if found else None

    def jobs(self, limit: int | None = None, offset: int = 0) -> list[Job]:
        cypher = f"""{BY_KEY}
            MATCH (j:_Job) RETURN j.json ORDER BY j.id DESC SKIP $offset LIMIT $limit"""
        return list(map(Job.model_validate_json, self.column(cypher, **window(limit, offset))))

    def edit_job(self, job_id: int, edit: Callable[[Job], Job]) -> Job | None:
        self.check()
        while stored := self.count_committed(job_id):
            before = Job.model_validate_json(stored)
            after = edit(before)
            if after == before:
                return after
            if self._replace(stored, after):
                self.count_committed(job_id)
                return self.job(job_id) if before.active and not after.active else after
        return None

    def rejections(self, job_id: int, limit: int | None = None, offset: int = 0) -> list[Rejection]:
        texts = self.column(
            f"""{BY_KEY} {_JOB} MATCH (n:_Rejection {{upload: j.upload}})
            RETURN n.json ORDER BY n.sheet, n.line, n.cause, n.json SKIP $offset LIMIT $limit""",
            job=job_number(job_id),
            **window(limit, offset),
        )
        return list(map(Rejection.model_validate_json, texts))

    def chunks(self, job_id: int) -> list[Chunk]:
        self.count_committed(job_id)
        cypher = f"{BY_KEY} {_JOB} {_ITS_CHUNKS} {_CHUNK_FIELDS} ORDER BY c.index"
        return _chunks(job_id, self.run(cypher, job=job_number(job_id)))

    def chunk_payload(self, job_id: int, index: int) -> bytes | None:
        cypher = f"{BY_KEY} {_THE_CHUNK} RETURN c.payload"
        found = self.column(cypher, job=job_number(job_id), index=index)
        return found[0] if found else None

    def start_chunk(self, job_id: int, index: int, now: datetime) -> Chunk | None:
        rows = self.run(_START, job=job_number(job_id), index=index, now=now.isoformat())
        if not rows:
            self.count_committed(job_id)
        return next(iter(_chunks(job_id, rows)), None)

    def drop_chunks(self, job_id: int) -> None:
        self.count_committed(job_id)
        self.run(f"{_JOB} {_ITS_CHUNKS} WITH c ORDER BY c.index DELETE c", job=job_number(job_id))

    def count_committed(self, job_id: int) -> str | None:
        """Add a job's committed chunks to it, and return it as it is stored.

        Whoever looks for a job's chunks does this too, since a worker may die before it can.
        """
        while found := self.run(_WITH_COMMITTED, job=job_number(job_id)):
            ((stored, committed),) = found
            if not committed:
                return str(stored)
            counted = {index: Counts.model_validate_json(c) for index, c in committed if c}
            after = _with_counts(Job.model_validate_json(stored), counted.values())
            if after.state == "done":
                self.refresh()
            if counted and self._replace(stored, after, list(counted)):
                return after.model_dump_json()
        return None

    def _plan_job_statements(self) -> None:
        self.plan(_START, job=0, index=0, now=datetime.now(UTC).isoformat())
        self.plan(_WITH_COMMITTED, job=0)
        self.plan(_REPLACE, job=0, change={})

    def _publish(self, job: Job, upload: str) -> Job:
        while True:
            (last,) = self.column("MATCH (j:_Job) RETURN coalesce(max(j.id), 0)")
            numbered = job.model_copy(update={"id": job.id or last + 1})
            if self.run(_ADD, job=numbered.id, upload=upload, node=_node(numbered)):
                return numbered
            if job.id or not self.job(numbered.id):
                raise StoreError("the store was cleared during the upload. Upload the file again.")

    def _replace(self, stored: str, after: Job, counted: Sequence[int] = ()) -> bool:
        """Write a job and remove the chunks that it now counts, unless someone else was first."""
        was_active = Job.model_validate_json(stored).active
        change = {
            "before": stored,
            "node": _node(after),
            "counted": counted,
            "stops": was_active and not after.active,
            "starts": after.active and not was_active,
        }
        return bool(self.run(_REPLACE, job=after.id, change=change))


def job_number(job_id: int) -> int:
    """Return a job's id for Cypher. One too large to send becomes an id that no job has."""
    return job_id if abs(job_id) <= LARGEST_INTEGER else 0


def _node(job: Job) -> dict[str, object]:
    return {"json": job.model_dump_json(), "stopped": None if job.active else True}


def _with_counts(job: Job, counts: Iterable[Counts]) -> Job:
    """Count chunks as if they had been counted at their commit, before any stop that followed."""
    after = reduce(after_chunk, counts, job)
    if after.state == "done" and not job.undone:
        return after.model_copy(update={"error": None})
    return after if job.active else after.model_copy(update={"state": job.state})


def _chunks(job_id: int, rows: Iterable[Sequence[Any]]) -> list[Chunk]:
    # A chunk that is removed while it is being read has lost its properties.
    return [
        Chunk(job=job_id, index=index, attempts=attempts, started=started)
        for index, attempts, started in rows
        if index is not None and attempts is not None
    ]
