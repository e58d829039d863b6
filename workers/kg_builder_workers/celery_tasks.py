"""What a worker's child processes run.

On macOS and Windows a child inherits nothing. It imports this module by name, and is given only
Celery's configuration, so the settings travel in that.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from celery import current_app, shared_task, signals

from kg_builder.jobs.annotator import warm_up
from kg_builder.jobs.control import active_jobs
from kg_builder.jobs.recovery import Recovery
from kg_builder.pipeline import model_digest
from kg_builder_schemas.errors import KgBuilderError, StoreError
from kg_builder_schemas.record import Record
from kg_builder_schemas.settings import Settings
from kg_builder_workers import task
from kg_builder_workers.broker import ANNOTATE_TASK, CHUNK_TASK, SWEEP_TASK, AnnotationReply, Broker
from kg_builder_workers.connection import StoreConnection
from kg_builder_workers.dispatch import WorkersUnavailableError
from kg_builder_workers.logs import about_job, configure_logging

SETTINGS_KEY = "kg_builder_settings"

_log = logging.getLogger(__name__)


class _Child(NamedTuple):
    settings: Settings
    connection: StoreConnection
    broker: Broker
    recovery: Recovery


@cache
def _child() -> _Child:
    settings = current_app.conf[SETTINGS_KEY]
    connection = StoreConnection(settings)
    return _Child(settings, connection, Broker(settings, connection), Recovery(settings))


def _load_model(**_: object) -> None:
    """Spare the first job the wait. If this fails, that job meets the error and reports it."""
    settings = current_app.conf[SETTINGS_KEY]
    with suppress(Exception):
        warm_up(settings, model_digest(settings))


def run_chunk(chunk_id: str) -> None:
    settings, connection, broker, _ = _child()
    with broker.lease(chunk_id) as ours:
        job = task.work_on_chunk(connection, chunk_id, settings) if ours else None
    if job and job.active:
        task.work_ahead(connection, job, settings, broker.lease)


def annotate(given: Sequence[object]) -> str:
    settings, connection, _, _ = _child()
    try:
        records = [Record.model_validate(record) for record in given]
        answer = AnnotationReply(records=tuple(task.annotate(connection, records, settings)))
    except KgBuilderError as error:
        answer = AnnotationReply.failing(error)
    except Exception:
        _log.exception("records could not be annotated")
        answer = AnnotationReply.failing(
            KgBuilderError("the worker failed. Its log has the details.")
        )
    return answer.model_dump_json()


def sweep() -> None:
    _, connection, broker, recovery = _child()

    def send_again(job_id: int, chunk_ids: list[str]) -> None:
        with about_job(job_id):
            _log.info("sending %d lost chunks again", len(chunk_ids))
        broker.send_chunks(chunk_ids)

    try:
        store = connection.get()
        waiting = [chunk for job in active_jobs(store) for chunk in store.chunks(job.id)]
        recovery.sweep(store, broker.lost(waiting), send_again)
    except (StoreError, WorkersUnavailableError) as error:
        _log.warning("no sweep for lost chunks: %s", error)


shared_task(run_chunk, name=CHUNK_TASK)
# Never sent again, or records that kill one worker would go on to kill them all.
shared_task(annotate, name=ANNOTATE_TASK, ignore_result=False, acks_late=False)
shared_task(sweep, name=SWEEP_TASK)
signals.worker_process_init.connect(_load_model)
signals.setup_logging.connect(lambda **_: configure_logging(), weak=False)
