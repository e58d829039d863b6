"""Finding in the store what a crash left unfinished."""

from datetime import UTC, datetime, timedelta

from kg_builder import jobs
from kg_builder.jobs.control import active_jobs
from kg_builder.store import Store
from schemas.settings import Settings

SWEEP_SECONDS = 3


def unfinished_jobs(store: Store) -> list[int]:
    return [job.id for job in active_jobs(store)]


def finish_undos(store: Store, settings: Settings, older_than: timedelta = timedelta()) -> None:
    """Joining an undo that is only slow does no harm."""
    for job in store.jobs():
        if job.undone and job.error and job.updated + older_than <= datetime.now(UTC):
            jobs.undo(store, job.id, settings)
