"""The process that `helping` starts."""

import json
import os
import sys
from contextlib import closing
from pathlib import Path
from threading import Thread

from kg_builder.jobs.running import run_chunk
from kg_builder.store.sqlite import SqliteStore
from schemas.settings import load_settings


def main(folder: str, job_id: str, place: str, count: str, given: str) -> None:
    settings = load_settings(**json.loads(given))
    # The owner's end of the pipe closes when it is done, and also when it is killed.
    owner = Thread(target=os.read, args=(sys.stdin.fileno(), 1), daemon=True)
    owner.start()
    with closing(SqliteStore(Path(folder))) as store:
        for chunk in reversed(store.chunks(int(job_id))):
            if not owner.is_alive():
                break
            if chunk.index % int(count) == int(place):
                run_chunk(store, chunk.id, settings)


if __name__ == "__main__":
    main(*sys.argv[1:])
