"""Searches on Neo4j read the blocks, which must hold the stored records' words and no others."""

import random
from contextlib import closing

import polars as pl

from kg_builder.store import open_store
from kg_builder.store.neo4j import leftovers
from kg_builder.store.protocol import OrderChange
from kg_builder.store.report_blocks.encoding import files_in
from kg_builder_schemas.query import Query, Term
from kg_builder_schemas.settings import Settings
from tests.store.samples import BEARING, GREASE, LOOSE, MOTOR, NOISE, PLANT, WEAR, change, entry


def add(store, *texts):
    assert store.commit([change(text, entry(text, text)) for text in texts])


def remove(store, key):
    assert store.commit([OrderChange(key, "first", None, (), None)])


def texts_in_blocks(cypher):
    searches = [search for (search,) in cypher("MATCH (b:_Block) RETURN b.search")]
    return sorted(text for s in searches for text in pl.read_parquet(files_in(s)[0])["affirmed"])


def test_a_removed_record_is_not_found_and_its_text_goes_when_the_job_ends(neo4j_store, cypher):
    add(neo4j_store, "kept", "removed")
    remove(neo4j_store, "removed")
    assert texts_in_blocks(cypher) == ["kept", "removed"]
    for term in Term(literal="e"), Term(literal="x", absent=True):
        assert neo4j_store.find(Query(terms=[term])).total == 1
    neo4j_store.refresh()
    assert texts_in_blocks(cypher) == ["kept"]
    assert cypher("MATCH (b:_Block) RETURN b.leftovers") == [(None,)]


def test_dropping_leftovers_loses_no_record_that_is_added_meanwhile(
    neo4j_store, cypher, monkeypatch
):
    add(neo4j_store, "kept", "removed")
    remove(neo4j_store, "removed")
    only_records_of = leftovers._only_records_of

    def overtaken(content, search):
        add(neo4j_store, "late")
        return only_records_of(content, search)

    with monkeypatch.context() as patch:
        patch.setattr(leftovers, "_only_records_of", overtaken)
        neo4j_store.refresh()
    assert neo4j_store.record_ids(Query(terms=[Term(literal="late")])) == ["late"]
    neo4j_store.refresh()
    assert texts_in_blocks(cypher) == ["kept", "late"]


def random_term(chance, depth=0):
    def some(*values):
        return chance.sample(values, chance.randrange(3)) if chance.random() < 0.5 else []

    return Term(
        concepts=some(BEARING, NOISE, GREASE, LOOSE),
        parts=some(BEARING, MOTOR),
        faults=some(WEAR, NOISE, LOOSE),
        literal=chance.choice(["", "", "电机", "异响", "轴", "m-1", "."]),
        ignoring=some("发电机", "轴承", ""),
        assets=some("C-7", "G-1", "unknown"),
        alternatives=[
            [random_term(chance, depth + 1) for _ in range(chance.randint(1, 2))]
            for _ in range(chance.randrange(2 - depth))
        ],
        absent=chance.random() < 0.3,
    )


def test_random_terms_find_what_they_find_on_sqlite(neo4j_store, tmp_path):
    chance, totals = random.Random(3), set()
    with closing(open_store(Settings(data=tmp_path))) as sqlite:
        for store in sqlite, neo4j_store:
            store.commit([change(row.record.id, row) for row in PLANT])
        for _ in range(100):
            terms = [random_term(chance) for _ in range(chance.randint(1, 2))]
            query = Query(terms=terms, ruled_out=chance.random() < 0.5)
            page = sqlite.find(query)
            assert neo4j_store.find(query) == page, query
            totals.add(page.total)
    assert len(totals) > 4, "the terms should select both few records and many"
