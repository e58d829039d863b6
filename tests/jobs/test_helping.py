import os
import subprocess
import sys
from contextlib import closing
from functools import partial

import psutil
import pytest

from kg_builder import jobs
from kg_builder.jobs import helping
from kg_builder.store.sqlite import SqliteStore
from schemas.settings import Settings
from tests.jobs.uploads import contents, counts, many_rows, submit
from tests.service import rig

wait_for = partial(rig.wait_for, seconds=120)

OWNER_THAT_ONLY_WAITS = """
import os, sys, time
from pathlib import Path
from kg_builder.jobs.helping import helpers
from kg_builder.store.sqlite import SqliteStore
from schemas.settings import Settings

os.cpu_count = lambda: 2
with helpers(SqliteStore(Path(sys.argv[1])), 1, Settings()):
    print(flush=True)
    time.sleep(600)
"""


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    monkeypatch.setattr(helping, "FEWEST_ROWS", 1000)
    monkeypatch.setattr(os, "cpu_count", lambda: 8)
    with closing(SqliteStore(tmp_path / "helped")) as store:
        yield store


def test_helpers_store_what_the_owner_would_with_its_settings(laptop, tmp_path):
    rows = [row.model_copy(update={"work_type": "Z9"}) for row in many_rows(1300)]
    work_types = {"Z9": "inspection"}
    job = submit(laptop, *rows)
    with helping.helpers(laptop, job.id, Settings(processes=3, work_types=work_types)):
        wait_for(lambda: laptop.job(job.id).state == "done", "the helpers to finish")

    with closing(SqliteStore(tmp_path / "alone")) as alone:
        jobs.run_job(alone, submit(alone, *rows).id, Settings(processes=1, work_types=work_types))
        assert contents(laptop) == contents(alone)
    assert {found.annotation.work_class for found in contents(laptop)[0]} == {"inspection"}


def test_the_owner_does_the_work_of_a_helper_that_dies(laptop):
    before, killed = set(psutil.Process().children()), []

    def kill_helpers(job):
        for helper in set(psutil.Process().children()) - before - set(killed):
            helper.kill()
            killed.append(helper)

    job = jobs.run_job(laptop, submit(laptop, *many_rows(1300)).id, Settings(), kill_helpers)
    assert len(killed) == 1
    assert (job.state, counts(job), laptop.stats().records) == ("done", (1300, 0, 0, 0), 1300)


def test_a_helper_stops_when_its_owner_is_killed(laptop):
    job = submit(laptop, *many_rows(10_000))
    command = [sys.executable, "-c", OWNER_THAT_ONLY_WAITS, laptop.path.parent]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as owner:
        owner.stdout.readline()
        (helper,) = psutil.Process(owner.pid).children()
        wait_for(lambda: laptop.job(job.id).chunks_done, "the helper's first chunk")
        owner.kill()
    wait_for(
        lambda: not helper.is_running() or helper.status() == psutil.STATUS_ZOMBIE,
        "the helper to stop",
    )
    assert laptop.job(job.id).active


@pytest.mark.parametrize(("rows", "processes"), [(999, 2), (1000, 1)])
def test_a_short_job_or_one_process_starts_no_helper(laptop, rows, processes):
    job, before = submit(laptop, *many_rows(rows)), psutil.Process().children()
    with helping.helpers(laptop, job.id, Settings(processes=processes)):
        assert psutil.Process().children() == before
