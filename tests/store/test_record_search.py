import random
from datetime import datetime

import pytest

from kg_builder_schemas.errors import InputError
from kg_builder_schemas.query import FailurePattern, MentionPattern, Query, Stats, Term
from tests.store.samples import (
    BEARING,
    CONVEYOR,
    COVER,
    GENERATOR,
    GREASE,
    LOOSE,
    MOTOR,
    NOISE,
    PLANT,
    REPLACE,
    WEAR,
    change,
    entry,
)


def found(store, *terms, **fields):
    query = Query(terms=terms, **fields)
    page = store.find(query)
    assert page.total == len(page.records)
    assert list(store.records(query)) == list(page.records)
    # On SQLite a search asks the database and a report asks the blocks, and the two must agree.
    assert store.record_ids(query) == sorted(row.record.id for row in page.records)
    return "".join(store.record_ids(query))


def test_an_empty_store_answers_with_nothing(store):
    assert store.stats() == Stats(records=0, assets=0, failures=0)
    assert found(store) == found(store, Term(concepts=[MOTOR], literal="电机")) == ""


def test_stats_count_failures_but_not_planned_renewals(plant):
    assert plant.stats() == Stats(records=6, assets=3, failures=6)


def test_records_read_back_exactly(plant):
    assert sorted(plant.records(Query()), key=lambda row: row.record.id) == PLANT


def test_pages_run_newest_first_then_by_id_with_undated_last(plant):
    for query in (Query(), Query(terms=[Term(literal="-", concepts=[NOISE])])):
        pages = [plant.find(query, limit=2, offset=offset) for offset in (0, 2, 4, 6, 10**12)]
        assert ["".join(r.record.id for r in p.records) for p in pages] == [
            "fb",
            "ca",
            "de",
            "",
            "",
        ]
        assert {page.total for page in pages} == {6}
    assert plant.find(Query(), limit=0).total == 6
    named = plant.find(Query(ids=list("edaafz")), limit=3, offset=1)
    assert (named.total, [r.record.id for r in named.records]) == (4, ["a", "d", "e"])


def test_filters_by_asset_and_type(plant):
    assert found(plant, ids=["c", "a", "missing"]) == "ac"
    assert found(plant, assets=["M-101", "G-1"]) == "abdf"
    assert found(plant, assets=[None, "C-7"]) == "ce"
    assert found(plant, exclude_assets=["M-101"]) == "cde"
    assert found(plant, exclude_assets=["M-101", None]) == "cd"
    assert found(plant, asset_types=["motor"]) == "ab"
    assert found(plant, asset_types=[None]) == "def"
    assert found(plant, asset_types=["never seen"]) == ""


def test_a_location_matches_by_whole_steps(plant):
    assert found(plant, location=["North"]) == "abc"
    assert found(plant, location=["North", "Line 1"]) == "ab"
    assert found(plant, location=["Nor"]) == found(plant, location=["Line 1"]) == ""


def test_dates_include_their_start_and_exclude_their_end(plant):
    assert found(plant, since=datetime(2024, 3, 5, 20)) == "bcf"
    assert found(plant, before=datetime(2024, 3, 5, 20)) == "ad"
    assert found(plant, since=datetime(2024, 1, 1), before=datetime(2025, 1, 1)) == "abc"
    assert (found(plant, dated=False), found(plant, dated=True)) == ("e", "abcdf")


def test_filters_by_what_counts(plant):
    assert found(plant, work_classes=["preventive", "inspection"]) == "df"
    assert (found(plant, statuses=["open"]), found(plant, statuses=[None])) == ("b", "cdef")
    assert (found(plant, has_failure=True), found(plant, has_failure=False)) == ("abcde", "f")
    assert (found(plant, breakdown=True), found(plant, breakdown=False)) == ("abce", "df")


def test_filters_by_job_and_by_any_kept_column(plant):
    assert (found(plant, job=1), found(plant, job=2), found(plant, job=3)) == ("acdef", "ab", "")
    assert found(plant, columns={"班组": "甲"}) == "ac"
    assert found(plant, columns={"班组": "甲"}, job=2) == "a"
    assert found(plant, Term(literal="轴"), job=3) == ""
    assert found(plant, columns={"班组": "甲", "Note": "it's 100%"}) == "a"
    assert found(plant, columns={"Note": "甲"}) == found(plant, columns={"Note": "it's"}) == ""


def test_a_job_selects_everything_only_while_it_has_supplied_every_order(store):
    assert found(store, job=1) == ""
    store.commit([change("a", entry("a", "one", asset="A")), change("b", entry("b", "two"))])
    assert (found(store, job=1), found(store, job=2)) == ("ab", "")
    assert found(store, job=1, assets=["A"]) == "a"
    store.commit([change("c", entry("c", "three"), jobs=(2,))])
    assert (found(store, job=1), found(store, job=2)) == ("ab", "c")


def test_a_failure_pattern_holds_on_one_failure(plant):
    def failing(**fields):
        return found(plant, failure=FailurePattern(**fields))

    assert failing() == "abcde"
    assert failing(components=[BEARING]) == "ac"
    assert failing(components=[None]) == "e"
    assert failing(components=[BEARING], faults=[NOISE]) == ""
    assert failing(within=[MOTOR]) == failing(parts=[MOTOR], faults=[WEAR]) == "a"
    assert failing(parts=[CONVEYOR, GENERATOR]) == "cd"
    assert (failing(positions=["de"]), failing(positions=[None], faults=[WEAR])) == ("a", "c")
    assert (failing(actions=[GREASE]), failing(actions=[REPLACE])) == ("a", "ac")
    assert failing(faults=[NOISE], cause_components=[BEARING], cause_faults=[WEAR]) == "a"
    assert failing(faults=[WEAR], cause_faults=[WEAR]) == failing(cause_components=[None]) == ""


def test_a_mention_pattern_holds_on_one_mention(plant):
    def mentioning(**fields):
        return found(plant, mention=MentionPattern(**fields))

    assert mentioning() == "abcde"
    assert mentioning(concepts=[NOISE]) == "abe"
    assert mentioning(texts=["轴承"]) == "bcd"
    assert mentioning(bases=["provisional", "head"]) == "ab"
    assert mentioning(confidence_below=0.7) == "b"
    assert mentioning(concepts=[BEARING], confidence_below=0.9) == "c"


def test_a_concept_is_found_in_mentions_and_failures(plant):
    assert found(plant, Term(concepts=[MOTOR])) == "a"
    assert found(plant, Term(concepts=[BEARING])) == "abcd"
    assert found(plant, Term(concepts=[GREASE, COVER])) == "ab"
    assert found(plant, Term(concepts=["fault:never_seen"])) == found(plant, Term()) == ""


def test_all_terms_are_required_and_any_way_will_do(plant):
    assert found(plant, Term(concepts=[BEARING]), Term(concepts=[WEAR])) == "ac"
    assert found(plant, Term(concepts=[BEARING]), Term(literal="l/h")) == "c"
    any_way = Term(concepts=[LOOSE], parts=[MOTOR], faults=[WEAR], literal="walked")
    assert found(plant, any_way) == "abf"
    assert found(plant, Term(concepts=[WEAR], literal="磨损"), assets=["C-7"]) == "c"


def test_a_term_can_name_assets_hold_alternatives_or_be_absent(plant):
    worn_bearing = Term(concepts=[BEARING]), Term(concepts=[WEAR])
    either = Term(alternatives=[worn_bearing, [Term(literal="walked")]])
    assert found(plant, either) == "acf"
    assert found(plant, Term(assets=["C-7"], literal="noisy")) == "ce"
    assert found(plant, Term(alternatives=[[Term(assets=["M-101"]), *worn_bearing]])) == "a"
    assert found(plant, either.model_copy(update={"absent": True})) == "bde"
    assert found(plant, Term(concepts=[BEARING]), Term(concepts=[WEAR], absent=True)) == "bd"


def test_a_terms_part_and_fault_must_meet_on_one_failure(plant):
    assert found(plant, Term(parts=[MOTOR], faults=[WEAR])) == "a"
    assert found(plant, Term(parts=[BEARING], faults=[NOISE, LOOSE])) == ""
    assert found(plant, Term(parts=[BEARING])) == found(plant, Term(faults=[WEAR])) == ""


def test_a_ruled_out_fault_is_found_only_when_asked_for(plant):
    for term, usually, when_asked in [
        (Term(concepts=[NOISE]), "ae", "abe"),
        (Term(literal="异响"), "a", "ab"),
        (Term(parts=[BEARING], faults=[NOISE]), "", "b"),
    ]:
        assert (found(plant, term), found(plant, term, ruled_out=True)) == (usually, when_asked)


def test_a_literal_is_a_substring_of_text_asset_or_order(plant):
    expected = {"轴": "abcd", "轴承": "abcd", "m-101": "abf", "wo-17": "a", "l/h": "c", "/": "c"}
    expected |= {"ois": "e", "y": "e", "ed ro": "f", "承轴": "", "润滑m": "", "，": "", ",": "abd"}
    assert {text: found(plant, Term(literal=text)) for text in expected} == expected


def test_a_literal_is_never_syntax(plant):
    for text in ['"', "%", "_", "*", "' or 1=1 --", "a or b", "\\", "(", "near(", "$x", '轴"']:
        assert found(plant, Term(literal=text)) == ""


def test_half_a_character_is_refused_as_bad_input(plant):
    half = "\ud83d"
    for query in (
        Query.model_construct(terms=[Term.model_construct(literal=half)]),
        Query.model_construct(columns={"Note": half}),
    ):
        with pytest.raises(InputError):
            plant.find(query)


def test_longer_words_can_be_ignored(plant):
    assert found(plant, Term(literal="电机")) == "ad"
    assert found(plant, Term(literal="电机", ignoring=["发电机"])) == "a"


def test_a_term_may_be_large(plant):
    others = [f"x{number}电机" for number in range(200)]
    term = Term(concepts=[*others * 9, COVER], literal="电机", ignoring=[*others, "发电机"])
    assert found(plant, term) == "ab"
    assert found(plant, *[Term(concepts=[BEARING], literal="轴")] * 30) == "abcd"


def test_literal_search_agrees_with_python_on_random_text(store):
    choose = random.Random(7)

    def text(longest):
        return "".join(choose.choices('电机轴ab1-/ "。😀', k=choose.randint(1, longest)))

    texts = {f"r{number}": text(14) for number in range(80)}
    assert store.commit([change(key, entry(key, texts[key])) for key in sorted(texts)])
    for literal in [text(3) for _ in range(60)] + list(texts.values())[:20]:
        page = store.find(Query(terms=[Term(literal=literal)]), limit=100)
        assert {row.record.id for row in page.records} == {k for k in texts if literal in texts[k]}
