"""More processes for a long job on a laptop, since one Python process uses about one core.

Helpers start from the job's last chunk and its owner from the first. The owner still goes through
every chunk that is left, so a helper that fails only costs time, and its errors need no reporting.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from kg_builder.jobs.control import get_job
from kg_builder.store.protocol import Store
from kg_builder.store.sqlite import SqliteStore
from schemas.settings import Settings

FEWEST_ROWS = 10_000
"""A shorter job ends about as soon as a helper has loaded the model."""


@contextmanager
def helpers(store: Store, job_id: int, settings: Settings) -> Iterator[None]:
    """On leaving, waits for each to finish the chunk in its hands."""
    with ExitStack() as started:
        if isinstance(store, SqliteStore) and get_job(store, job_id).rows >= FEWEST_ROWS:
            count = min(settings.processes, os.cpu_count() or 1) - 1
            for place in range(count):
                # Secrets are masked in the JSON, and a helper needs none.
                task = store.path.parent, job_id, place, count, settings.model_dump_json()
                helper = subprocess.Popen(
                    [sys.executable, "-P", "-m", "kg_builder.jobs.helper", *map(str, task)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    env=os.environ | {"OMP_NUM_THREADS": "1"},
                )
                started.enter_context(helper)
        yield
