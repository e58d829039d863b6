import random
from collections import Counter
from contextlib import closing
from datetime import datetime

import pytest

from kg_builder.store import open_store
from kg_builder.store.protocol import OrderChange
from kg_builder.store.report_blocks import edits, snapshot
from kg_builder_schemas.annotation import Failure
from kg_builder_schemas.query import Query, Term
from tests.store.samples import BEARING, MOTOR, NOISE, WEAR, change, entry


@pytest.fixture(autouse=True)
def _small_blocks(monkeypatch):
    monkeypatch.setattr(edits, "BLOCK_RECORDS", 4)


def random_entry(chance, key):
    kinds = [Failure(component=c, fault=f) for c in (BEARING, MOTOR, None) for f in (WEAR, NOISE)]
    failures = chance.sample(kinds, chance.randrange(3))
    asset = chance.choice(["M-1", "M-2", None])
    text = chance.choice(["noise", "leak"])
    return entry(key, text, failures=failures, asset=asset, cost=chance.randrange(100))


def test_totals_and_searches_follow_every_change_that_another_program_makes(store, store_settings):
    chance, held = random.Random(1), {}
    with closing(open_store(store_settings)) as reader:
        for turn in range(25):
            changes = []
            for key in chance.sample("abcdefghijklmnop", chance.randint(1, 9)):
                expected = "first" if key in held else None
                if expected and chance.random() < turn / 25:
                    changes.append(OrderChange(key, expected, None, (), None))
                    del held[key]
                else:
                    held[key] = random_entry(chance, key)
                    changes.append(change(key, held[key], expected=expected))
            assert store.commit(changes)
            if turn % 3 == 0:
                store.refresh()

            leaking = sorted(key for key, found in held.items() if found.record.text == "leak")
            assert reader.record_ids(Query(terms=[Term(literal="leak")])) == leaking
            assert reader.record_ids(Query()) == sorted(held)
            costs = sum(found.record.cost for found in held.values())
            assert sum(group.cost for group in reader.group_records(Query())) == costs
            groups = reader.group_failures(Query(), ["asset", "component", "fault"])
            assert {group.key: group.failures for group in groups} == Counter(
                (found.record.asset, failure.component, failure.fault)
                for found in held.values()
                for failure in found.annotation.failures
            )
        store.clear()
        assert reader.group_records(Query()) == []


def test_a_reader_fetches_only_the_blocks_that_changed(store):
    store.commit([change(key, entry(key, "text")) for key in "abcdefghi"])
    before, _ = store.read_facts([], None)
    known = list(snapshot.stamps_of(before, None).values())
    store.commit([change("j", entry("j", "text"))])
    after, _ = store.read_facts(known, None)
    assert len(after) >= 3
    assert [key for key, content in after.items() if content] == [max(after)]


def test_a_change_of_text_alone_is_seen_by_a_report_on_that_text(store):
    leaks = Query(terms=[Term(literal="leak")])
    store.commit([change("a", entry("a", "noise"))])
    assert store.group_records(leaks) == []
    store.commit([change("a", entry("a", "leak"), expected="first")])
    assert store.group_records(leaks)[0].records == 1


def test_a_search_sees_new_text_in_a_block_that_is_otherwise_as_before(store):
    for text, other in ("noise", "leak"), ("leak", "noise"):
        store.clear()
        store.commit([change("a", entry("a", text))])
        assert store.find(Query(terms=[Term(literal=text)])).total == 1
        assert store.find(Query(terms=[Term(literal=other)])).total == 0


def test_times_at_the_ends_of_the_calendar_stay_apart(store):
    failures = [Failure(component=MOTOR, fault=NOISE)]
    times = datetime(1, 1, 1), datetime(1969, 12, 31, 23), datetime(9999, 12, 31, 23, 59, 59)
    rows = [
        entry(f"{asset}{time.year}", "text", failures=failures, asset=asset, reported=time)
        for asset in "AB"
        for time in times
    ]
    store.commit([change(row.record.id, row) for row in rows])
    (whole,) = store.group_records(Query())
    assert (whole.events, whole.first, whole.last) == (6, times[0], times[-1])
    years = store.group_records(Query(), ["year"])
    assert [group.key for group in years] == [("0001",), ("1969",), ("9999",)]
