"""What the routes and pages of one application share."""

import logging
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import cast

from flask import current_app

from kg_builder import jobs
from kg_builder.jobs.decision_relinking import submit_relinking
from kg_builder.jobs.process_pool import FEWEST_ROWS
from kg_builder.jobs.submitting import mapping_of
from kg_builder.store import Store
from kg_builder.store.concepts import pin_vocabulary
from kg_builder_schemas.job import Job
from kg_builder_schemas.record import Record, Rejection
from kg_builder_schemas.settings import Settings
from kg_builder_workers.connection import StoreConnection
from kg_builder_workers.dispatch import Dispatcher
from kg_builder_workers.logs import about_job
from kg_builder_workers.runner import Runner

Row = Record | Rejection

EXTENSION = "kg-builder"

_log = logging.getLogger(__name__)


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._connection = StoreConnection(settings)
        self.dispatcher = _open_dispatcher(settings, self._connection)
        self._planner = ThreadPoolExecutor(1, "planner")

    @property
    def store(self) -> Store:
        """Raises StoreUnavailableError until the store has first been reached."""
        return self._connection.get()

    def submit(
        self,
        rows: Iterable[Row],
        *,
        name: str = "",
        source: str | None = None,
        replace: bool = False,
    ) -> Job:
        """Store an upload and have it run in the background."""
        # Before the rows are read, so that a long file is refused as quickly as a short one.
        self.store.check()
        job = jobs.submit(
            self.store,
            self._warming_up_during(rows),
            self.settings,
            name=name,
            source=source,
            replace=replace,
            mapping=mapping_of(rows),
        )
        return self.start(job)

    def reprocess(self, *, outdated: bool = False, relink: bool = False) -> Job:
        """Have the stored records annotated again in the background."""
        return self.start(
            jobs.submit_reprocess(self.store, self.settings, outdated=outdated, relink=relink)
        )

    def start(self, job: Job) -> Job:
        """Have a stored job run, such as one from `jobs.retry` or `jobs.submit_reprocess`."""
        with about_job(job.id):
            _log.info("%s of %d rows is %s", job.kind, job.rows, job.state)
            if job.active:
                self.dispatcher.send(job.id)
        return job

    def apply_decisions(self) -> None:
        """Find in the background the records that logged decisions can alter, and link them."""
        self._planner.submit(self._apply_decisions)

    def _warming_up_during(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Yield the rows. Once they prove many, the store gets ready in the meantime."""
        for count, row in enumerate(rows, 1):
            if count == FEWEST_ROWS:
                # An error here is left for the upload to meet.
                self._planner.submit(pin_vocabulary, self.store)
                self._planner.submit(self.store.warm_up)
            yield row

    def _apply_decisions(self) -> None:
        try:
            if job := submit_relinking(self.store, self.settings):
                self.start(job)
        except Exception:
            _log.exception("the decisions are logged, and a sweep will apply them")

    def close(self) -> None:
        self._planner.shutdown()
        self.dispatcher.close()
        self._connection.close()


def service() -> Service:
    """Return the service of the application that is handling the request."""
    return cast(Service, current_app.extensions[EXTENSION])


def _open_dispatcher(settings: Settings, connection: StoreConnection) -> Dispatcher:
    if not settings.broker_url:
        return Runner(settings, connection)
    # Celery is slow to import, and a laptop has no use for it.
    from kg_builder_workers.broker import Broker

    return Broker(settings, connection)
