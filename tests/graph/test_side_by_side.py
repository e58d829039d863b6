"""Commits that share no order do not wait for each other, nor for a program that is stuck."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import zip_longest
from threading import Event

import pytest

from kg_builder import backup, jobs
from kg_builder.jobs import spool
from kg_builder.store import open_store
from kg_builder.store.neo4j import commits, database
from kg_builder.store.protocol import ChunkResult
from kg_builder_schemas.concept import Concept
from kg_builder_schemas.errors import StoreUnavailableError
from kg_builder_schemas.job import Counts
from kg_builder_schemas.query import Query
from kg_builder_schemas.settings import Settings
from tests.graph.locks import holding
from tests.jobs import uploads
from tests.service.cluster import graph_of
from tests.service.rig import SYMPTOMS, wait_for
from tests.store.samples import BEARING, MOTOR, PLANT, WEAR, change, entry, job


def worn_bearing(key, text="text"):
    return entry(key, text, failures=PLANT[0].annotation.failures, asset="M-1")


def add_job(store, chunks):
    return store.add_job(job(chunks=chunks), [(index, b"rows") for index in range(chunks)], [])


def test_a_commit_that_is_stuck_holds_up_only_its_own_orders(
    neo4j_store, neo4j_server, monkeypatch
):
    monkeypatch.setattr(database, "_HELD_UP_SECONDS", 0)
    store = neo4j_store
    store.commit([change("a", worn_bearing("a"))])
    add_job(store, chunks=2)
    store.check_writing()
    update = change("a", worn_bearing("a", "new"), expected="first", ledger="second")

    with ThreadPoolExecutor(1) as pool, holding(neo4j_server, "MATCH (n:_Order)") as wait_for_stuck:
        stuck = pool.submit(store.commit, [update], ChunkResult(1, 0, Counts(updated=1)))
        wait_for_stuck(1)
        assert store.commit([change("b", worn_bearing("b"))], ChunkResult(1, 1, Counts(added=1)))
        assert (store.job(1).chunks_done, add_job(store, chunks=1).id) == (1, 2)
        assert store.record_ids(Query()) == ["a", "b"]
        with pytest.raises(StoreUnavailableError, match="waiting for a lock"):
            store.check_writing()

    assert stuck.result()
    assert (store.job(1).state, store.job(1).counts) == ("done", Counts(added=1, updated=1))
    assert store.group_failures(Query())[0].failures == 4


def test_of_two_commits_that_add_one_order_at_once_only_one_gets_in(neo4j_store, neo4j_server):
    store = neo4j_store
    # The first commit stops at its record, when it has made the order.
    same_id = "CREATE (n:Record {id: 'b'})"

    with ThreadPoolExecutor(2) as pool, holding(neo4j_server, same_id) as wait_for_stuck:
        first = pool.submit(store.commit, [change("b", worn_bearing("b"))])
        wait_for_stuck(1)
        second = pool.submit(store.commit, [change("b", worn_bearing("b~2"))])
        wait_for_stuck(2)

    assert (first.result(), second.result()) == (True, False)
    assert store.record_ids(Query()) == ["b"]


def test_a_cancel_waits_for_the_commit_under_way_and_counts_it(neo4j_store, neo4j_server):
    store = neo4j_store
    store.commit([change("a", worn_bearing("a"))])
    add_job(store, chunks=2)
    update = change("a", worn_bearing("a", "new"), expected="first", ledger="second")

    with ThreadPoolExecutor(2) as pool, holding(neo4j_server, "MATCH (n:_Order)") as wait_for_stuck:
        pool.submit(store.commit, [update], ChunkResult(1, 0, Counts(updated=1)))
        wait_for_stuck(1)
        cancelling = pool.submit(jobs.cancel, store, 1)
        wait_for_stuck(2)

    cancelled = cancelling.result()
    assert (cancelled.state, cancelled.counts) == ("cancelled", Counts(updated=1))
    assert not store.commit([change("b", worn_bearing("b"))], ChunkResult(1, 1, Counts(added=1)))


@pytest.mark.parametrize("noticing", ["recovery", "redelivery", "backup"])
def test_a_chunk_counts_once_if_its_worker_dies_just_after_the_commit(
    neo4j_store, cypher, tmp_path, noticing
):
    store = neo4j_store
    add_job(store, chunks=1)
    result = ChunkResult(1, 0, Counts(added=1))
    assert commits.commit(store, [change("a", worn_bearing("a"), ledger="{}")], result)
    assert not commits.commit(store, [change("b", worn_bearing("b"))], result)
    assert store.job(1).active

    if noticing == "recovery":
        assert store.chunks(1) == []
    elif noticing == "redelivery":
        jobs.run_chunk(store, "1.0", Settings())
    else:
        backup.backup(store, tmp_path / "backup")
    assert (store.job(1).state, store.job(1).counts) == ("done", Counts(added=1))
    summary = "MATCH ({id: $part})-[h:HAS_FAULT]->(fault) RETURN fault.id, h.records"
    assert cypher(summary, part=BEARING) == [(WEAR, 1)]


def test_a_program_frozen_in_a_vocabulary_edit_loses_its_turn(neo4j_store, monkeypatch):
    monkeypatch.setattr(database, "_LOCKED_SECONDS", (1,))
    frozen, thawed = Event(), Event()

    def slow_edit(stored):
        frozen.set()
        thawed.wait()
        return {**stored, MOTOR: Concept(id=MOTOR)}

    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(neo4j_store.edit_concepts, slow_edit)
        try:
            wait_for(frozen.is_set, "the edit")
            neo4j_store.edit_concepts(lambda stored: {**stored, BEARING: Concept(id=BEARING)})
        finally:
            thawed.set()
    slow.result()
    assert [concept.id for concept in neo4j_store.concepts()] == [BEARING, MOTOR]


def test_eight_workers_on_overlapping_uploads_give_one_workers_graph(
    neo4j_settings, neo4j_store, cypher, monkeypatch
):
    monkeypatch.setattr(spool, "CHUNK_ROWS", 10)

    def rows(upload):
        for number in range(15 * upload, 15 * upload + 40):
            text = f"{SYMPTOMS[number % 4]}{'，更换轴承' * (number % (upload + 2) == 0)}"
            yield uploads.row(f"W{number:03}", text, f"M-{number % 7}", cost=number % (upload + 2))

    def run(chunk):
        with closing(open_store(neo4j_settings)) as store:
            jobs.run_chunk(store, chunk.id, Settings())

    def graphs_with(workers):
        for label in "_Job", "_Order", "_Block", "Record", "Failure", "Asset":
            neo4j_store.delete_all(f"(n:{label})")
        submitted = [uploads.submit(neo4j_store, *rows(upload)) for upload in range(4)]
        chunks = [neo4j_store.chunks(each.id) for each in submitted]
        in_turn = chunks if workers == 1 else zip_longest(*reversed(chunks))
        with ThreadPoolExecutor(workers) as pool:
            list(pool.map(run, [chunk for some in in_turn for chunk in some if chunk]))
        assert [(j.state, sum(uploads.counts(j))) for j in neo4j_store.jobs()] == [("done", 40)] * 4
        whole = graph_of(cypher), uploads.contents(neo4j_store)
        uploads.undo(neo4j_store, submitted[2])
        return whole, graph_of(cypher), uploads.contents(neo4j_store)

    assert graphs_with(workers=8) == graphs_with(workers=1)
