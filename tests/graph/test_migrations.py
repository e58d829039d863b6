from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from kg_builder import Graph
from kg_builder.store import open_store
from kg_builder.store.neo4j import migrations
from tests.graph import dumps
from tests.jobs.test_upgrading import check_that_it_is_upgraded
from tests.store.test_formats import check_that_all_of_it_still_works

FORMAT = "MATCH (s:_Store) RETURN s.format"


@pytest.mark.parametrize("version", [step.stem for step in migrations.STEPS])
def test_a_neo4j_store_of_every_format_opens(neo4j_settings, cypher, version):
    dumps.load(cypher, version)
    with closing(open_store(neo4j_settings)) as store:
        check_that_all_of_it_still_works(store)


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_neo4j_store_is_upgraded_by_opening_it(neo4j_settings, cypher, version):
    dumps.load(cypher, version)
    with Graph(neo4j_settings) as graph:
        assert cypher("MATCH (f:Failure) RETURN f.role, count(*)") == [("main", 2)]
        check_that_it_is_upgraded(graph.store)
    assert cypher("SHOW INDEXES YIELD name WHERE name STARTS WITH 'record' RETURN name") == [
        ("record_id",)
    ]
    assert cypher("MATCH (r:Record) WHERE r._tokens IS NOT NULL RETURN r.id") == []


def test_four_programs_can_start_on_an_empty_database_at_once(neo4j_settings, cypher):
    dumps.erase(cypher)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda settings: open_store(settings).close(), [neo4j_settings] * 4))
    assert cypher(FORMAT) == [(len(migrations.STEPS),)]
    assert {"record_id", "concept_id"} <= {
        name
        for (name,) in cypher("SHOW INDEXES YIELD name, state WHERE state = 'ONLINE' RETURN name")
    }


def test_a_later_format_is_applied_once(neo4j_settings, cypher, tmp_path, monkeypatch):
    current = len(migrations.STEPS)
    step = tmp_path / f"{current + 1}.cypher"
    step.write_text("CREATE (:_Document {name: randomUUID()});\n")
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, step])
    try:
        open_store(neo4j_settings).close()
        with closing(open_store(neo4j_settings)) as store:
            assert len(store.document_names()) == 1
        assert cypher(FORMAT) == [(current + 1,)]
    finally:
        cypher("MATCH (s:_Store) SET s.format = $format", format=current)
