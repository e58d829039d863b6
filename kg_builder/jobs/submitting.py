"""Making jobs. When one is returned, all that it needs is in the store."""

from collections.abc import Iterable
from datetime import UTC, datetime

from kg_builder.jobs.outdated_records import other_models
from kg_builder.jobs.payloads import CHUNK_ROWS, payload_of
from kg_builder.jobs.record_identity import order_key
from kg_builder.jobs.spool import open_spool
from kg_builder.jobs.work_types import commonest
from kg_builder.pipeline import model_digest
from kg_builder.reading import Log
from kg_builder.reading.column_choices import TIME_FIELDS
from kg_builder.store.concepts import pin_vocabulary
from kg_builder.store.paging import key_batches
from kg_builder.store.protocol import Store
from kg_builder.values.limits import check_limit_names
from kg_builder_schemas.errors import InputError
from kg_builder_schemas.job import DEFAULT_SOURCE, Counts, Job, PinnedSettings
from kg_builder_schemas.mapping import LogMapping
from kg_builder_schemas.query import Query
from kg_builder_schemas.record import Record, Rejection
from kg_builder_schemas.settings import Settings

_NO_DIGEST = "?"


def submit(
    store: Store,
    rows: Iterable[Record | Rejection],
    settings: Settings,
    *,
    name: str = "",
    source: str | None = None,
    replace: bool = False,
    model: str | None = None,
    mapping: LogMapping | None = None,
) -> Job:
    """Store an upload as a queued job. If reading the rows raises, no job is made.

    `model` is the digest to pin, by default that of the model which the settings name. With
    `pipeline.NO_MODEL`, mentions are found by dictionary alone and torch is not needed.
    `mapping` says how the rows were read, if they are not a `Log`, which has its own.
    """
    mapping = mapping or mapping_of(rows)
    source = (source or "").strip() or DEFAULT_SOURCE
    model = model_digest(settings) if model is None else model
    with open_spool() as spool:
        spool.fill(rows, source)
        upload = new_job(store, settings, model, spool.rows).model_copy(
            update={
                "name": name,
                "source": source,
                "replace": replace,
                "columns": tuple(dict.fromkeys(mapping.headers if mapping else ()) | spool.columns),
                "identified_by": _identifying_columns(mapping),
                "orders_repeat": spool.orders_repeat(),
                "rows_by_work_type": commonest(spool.work_types),
                "counts": Counts(rejected=spool.rejected),
            }
        )
        # Each commit costs Neo4j much, whatever its size. On SQLite, a long one holds others up.
        refiled = spool.file(store, upload, large_chunks=bool(settings.neo4j_uri))
        upload = upload.model_copy(update={"refiled": refiled})
        return store.add_job(queued(upload, spool.chunk_count), spool.chunks(), spool.rejections())


def submit_reprocess(
    store: Store,
    settings: Settings,
    *,
    relink: bool = False,
    outdated: bool = False,
    query: Query | None = None,
    model: str | None = None,
) -> Job:
    """Queue a job that annotates stored records again: all, or the orders that a query touches.

    With `relink` it starts from their stored spans, and needs neither the model nor torch. With
    `outdated` it takes only the records that another model annotated.
    """
    if relink and outdated:
        raise InputError("outdated records need the model, and relink runs none. Choose one.")
    if relink:
        model = ""
    elif model is None:
        model = model_digest(settings)
    if outdated:
        # With no other model the tuple would be empty, which sets no condition.
        query = (query or Query()).where(models=tuple(other_models(store, model)) or (_NO_DIGEST,))
    if query is None:
        rows, batches = store.stats().records, key_batches(store, CHUNK_ROWS)
    else:
        ids = store.record_ids(query)
        keys = sorted(set(map(order_key, ids)))
        rows = len(ids)
        batches = (keys[at : at + CHUNK_ROWS] for at in range(0, len(keys), CHUNK_ROWS))
    payloads = [payload_of(batch) for batch in batches]
    kind = "relink" if relink else "reprocess"
    job = new_job(store, settings, model, rows).model_copy(update={"kind": kind})
    return store.add_job(queued(job, len(payloads)), enumerate(payloads), ())


def mapping_of(rows: Iterable[Record | Rejection]) -> LogMapping | None:
    return rows.mapping if isinstance(rows, Log) else None


def new_job(store: Store, settings: Settings, model: str, rows: int) -> Job:
    """Return a job that pins all that decides its results."""
    check_limit_names(settings.reading_limits)
    now = datetime.now(UTC)
    return Job(
        model=model,
        vocabulary=pin_vocabulary(store),
        settings=PinnedSettings.model_validate(settings, from_attributes=True),
        rows=rows,
        created=now,
        updated=now,
    )


def queued(job: Job, chunks: int) -> Job:
    state = "queued" if chunks else "done"
    return job.model_copy(update={"state": state, "chunks": chunks, "updated": datetime.now(UTC)})


def _identifying_columns(mapping: LogMapping | None) -> tuple[tuple[str, ...], ...]:
    return tuple(
        (f"{field} {choice.date_order or ''}".strip(), *choice.headers)
        for field, choice in (mapping.columns.items() if mapping else ())
        if field in ("order", "asset", *TIME_FIELDS)
    )
