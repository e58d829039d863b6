import pytest

from kg_builder.store import open_store
from tests.jobs.uploads import row
from tests.review.plant import upload, use_model

TEXTS = [
    "滚滚圈磨损",
    "滚滚圈异响",
    "2号滚滚圈磨损",
    "轴承咕噜噜",
    "培林咕噜噜",
    "风扇异响",
    "联轴弃磨损",
    "小绿磨损",
]


@pytest.fixture(autouse=True)
def _model(monkeypatch):
    use_model(monkeypatch)


def _loaded(store):
    """Orders W1 to W8."""
    upload(store, *(row(f"W{number}", text) for number, text in enumerate(TEXTS, 1)))
    return store


@pytest.fixture
def one_store(sqlite_settings):
    """For what does not depend on the kind of store."""
    opened = open_store(sqlite_settings)
    yield opened
    opened.close()


@pytest.fixture
def plant(store):
    return _loaded(store)


@pytest.fixture
def small(one_store):
    return _loaded(one_store)
