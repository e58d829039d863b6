from contextlib import closing

import pytest

from kg_builder.store import open_store
from tests.analysis.plants import load


@pytest.fixture
def plant(sqlite_settings):
    """Loads orders into a SQLite store, and gives the store."""
    with closing(open_store(sqlite_settings)) as store:
        yield lambda *orders: load(store, sqlite_settings, orders)
