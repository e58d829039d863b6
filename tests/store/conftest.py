import pytest

from tests.store.samples import load_plant


@pytest.fixture
def plant(store):
    return load_plant(store)
