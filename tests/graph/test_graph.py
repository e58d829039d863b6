"""What Browser users see."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime

from kg_builder import jobs
from kg_builder.jobs import spool
from kg_builder.pipeline import NO_MODEL
from kg_builder.store import open_store
from kg_builder.store.protocol import OrderChange
from kg_builder.text.folding import fold
from kg_builder_schemas.annotation import Failure
from kg_builder_schemas.concept import Concept
from kg_builder_schemas.query import Query, Stats, Term
from kg_builder_schemas.settings import Settings
from tests.jobs.uploads import ingest, many_rows, row
from tests.store.samples import (
    BEARING,
    COVER,
    GREASE,
    LOOSE,
    MOTOR,
    NOISE,
    PLANT,
    REPLACE,
    WEAR,
    change,
    entry,
    parts,
)

SUMMARY = "MATCH (c)-[h:HAS_FAULT]->(f) RETURN c.id, f.id, h.records ORDER BY c.id, f.id"


def test_a_record_is_drawn_as_the_page_says(neo4j_store, cypher):
    neo4j_store.commit([change("a", PLANT[0])])
    neo4j_store.refresh()
    edges = cypher(
        "MATCH (a)-[e]->(b) RETURN coalesce(a.id, a.name), type(e), coalesce(b.id, b.name)"
    )
    assert sorted(edges) == [
        ("a", "MENTIONS", BEARING),
        ("a", "MENTIONS", NOISE),
        ("a", "MENTIONS", WEAR),
        ("a", "ON_ASSET", "M-101"),
        ("a", "REPORTS", "bearing worn"),
        ("a", "REPORTS", "motor noise"),
        ("bearing worn", "FIXED_BY", GREASE),
        ("bearing worn", "FIXED_BY", REPLACE),
        ("bearing worn", "OF", BEARING),
        ("bearing worn", "SHOWS", WEAR),
        ("bearing worn", "WITHIN", MOTOR),
        (BEARING, "HAS_FAULT", WEAR),
        (MOTOR, "HAS_FAULT", NOISE),
        ("motor noise", "CAUSED_BY", "bearing worn"),
        ("motor noise", "OF", MOTOR),
        ("motor noise", "SHOWS", NOISE),
    ]
    assert cypher(
        "MATCH (r)-[m:MENTIONS]->(:Concept:Component) "
        "RETURN r.time.hour, m.start, m.end, m.text, m.confidence, m.negated"
    ) == [(8, 0, 4, "电机轴承", 1.0, False)]


def test_summaries_follow_uploads_and_their_undoing(neo4j_store, cypher):
    assets = "MATCH (a:Asset) RETURN a.id, a.name ORDER BY a.id"
    ingest(neo4j_store, row("1", "轴承磨损", asset_name="new", reported=datetime(2024, 1, 1)))
    second = ingest(
        neo4j_store,
        row("2", "轴承磨损", asset_name="old", reported=datetime(2020, 1, 1)),
        row("3", "电机异响", "M-2"),
    )
    assert cypher(SUMMARY) == [(BEARING, WEAR, 2), (MOTOR, NOISE, 1)]
    assert cypher(assets) == [("M-1", "new"), ("M-2", "M-2")]
    jobs.undo(neo4j_store, second.id, Settings())
    assert cypher(SUMMARY) == [(BEARING, WEAR, 1)]
    assert cypher(assets) == [("M-1", "new")]


def test_a_provisional_concept_goes_with_its_last_record(neo4j_store, cypher):
    loose = entry("b", "风罩子", [("风罩子", COVER)], [Failure(component=COVER, fault=LOOSE)])
    neo4j_store.commit([change("b", loose)])
    neo4j_store.refresh()
    assert cypher("MATCH (c:Component) RETURN c.name, c.provisional") == [("风罩子", True)]
    assert neo4j_store.concepts() == ()
    neo4j_store.commit([OrderChange("b", "first", None, (), None)])
    neo4j_store.refresh()
    assert cypher("MATCH (n:!_Store&!_Lock) RETURN n") == []


def test_an_asset_that_has_gone_is_made_again(neo4j_store, cypher):
    neo4j_store.commit([change("a", PLANT[0])])
    neo4j_store.commit([OrderChange("a", "first", None, (), None)])
    neo4j_store.refresh()
    assert cypher("MATCH (a:Asset) RETURN a.id") == []
    assert neo4j_store.commit([change("a", PLANT[0])])
    assert cypher("MATCH (r)-[:ON_ASSET]->(a) RETURN r.id, a.id") == [("a", "M-101")]


def test_warming_up_writes_nothing(neo4j_store, cypher):
    before = cypher("MATCH (n) RETURN elementId(n), properties(n)")
    neo4j_store.warm_up()
    assert cypher("MATCH (n) RETURN elementId(n), properties(n)") == before


def test_a_long_upload_is_cut_into_larger_chunks(neo4j_store, neo4j_settings, monkeypatch):
    monkeypatch.setattr(spool, "CHUNK_ROWS", 2)
    monkeypatch.setattr(spool, "_LARGE_CHUNK_ROWS", 5)

    def chunks(rows, settings):
        return jobs.submit(neo4j_store, many_rows(rows), settings, model=NO_MODEL).chunks

    assert [chunks(rows, neo4j_settings) for rows in (10, 120, 250)] == [5, 40, 50]
    assert chunks(120, Settings()) == 60


def test_a_slip_in_a_cypher_edit_does_not_break_the_vocabulary(neo4j_store, cypher):
    assert neo4j_store.concepts() == ()
    cypher(
        """CREATE (:Concept {id: 'component:a', aliases: 'only one'})-[:IS_A]->(:Concept),
        (:Concept {id: 'component:b', en: 6205, aliases: [6206], description: ['a', 'list']}),
        (:Concept {id: 'no type'})"""
    )
    assert neo4j_store.concepts() == (
        Concept(id="component:a", aliases=["only one"]),
        Concept(id="component:b", en="6205", aliases=["6206"]),
    )


def test_text_that_looks_like_cypher_or_a_pattern_is_only_text(neo4j_store):
    texts = ["'}) detach delete r //", 'a "b" and (c*', "$terms \\u0041 `x`", "id:[a to z] ~2"]
    texts += ["l/h -m+ && !(^)", "*?", "𠮷😀"]
    neo4j_store.commit([change(text, entry(text, text, asset=text)) for text in texts])
    for text in texts:
        for query in Query(terms=[Term(literal=fold(text), concepts=[text])]), Query(assets=[text]):
            assert [found.record.text for found in neo4j_store.records(query)] == [text]


def test_values_past_the_limits_of_neo4js_indexes_still_work(neo4j_store):
    asset, kinds = "泵" * 5000, [f"component:kind{number}" for number in range(1500)]
    neo4j_store.commit([change("a", entry("a", "x" * 40_000, [("x", kinds[-1])], asset=asset))])
    assert neo4j_store.group_records(Query(assets=[asset]), ["asset"])[0].key == (asset,)
    assert neo4j_store.find(Query(terms=[Term(concepts=kinds)])).total == 1


def test_four_writers_on_the_same_concepts_all_get_through(neo4j_settings, cypher):
    parts = [f"component:?part{number}" for number in range(6)]

    def write(writer):
        mine = parts[::-1] if writer % 2 else parts
        failures = [Failure(component=part, fault=WEAR) for part in mine]
        with closing(open_store(neo4j_settings)) as store:
            for turn in range(6):
                keys = [f"{writer}-{number}" for number in range(10)]
                ledgers = {"expected": str(turn - 1) if turn else None, "ledger": str(turn)}
                records = [entry(key, "x", failures=failures, asset="M-1") for key in keys]
                assert store.commit([change(r.record.id, r, **ledgers) for r in records])
            store.refresh()
            return store.stats()

    with ThreadPoolExecutor(4) as pool:
        assert Stats(records=40, assets=1, failures=240) in list(pool.map(write, range(4)))
    assert cypher(SUMMARY) == [(part, WEAR, 40) for part in parts]


def test_searches_meet_no_error_while_their_records_are_replaced(neo4j_store):
    def replace():
        for turn in range(12):
            ledgers = {"expected": str(turn - 1) if turn else None, "ledger": str(turn)}
            rows = [entry(str(n), "轴承", failures=PLANT[0].annotation.failures) for n in range(60)]
            assert neo4j_store.commit([change(r.record.id, r, **ledgers) for r in rows])

    query = Query(terms=[Term(literal="轴承")])
    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(replace)
        while not writing.done():
            assert all(r.record.text == "轴承" for r in neo4j_store.find(query).records)
            assert all(part["fault"] for part in parts(neo4j_store, query))
            neo4j_store.group_failures(Query(), ["within", "action", "cause_fault"])
        writing.result()
    assert neo4j_store.find(query).total == 60
