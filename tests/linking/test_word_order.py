import pytest

from kg_builder.linking.dictionary import builtin_vocabulary
from kg_builder.linking.linker import shared_linker
from kg_builder.linking.wording import WORD_ORDER
from kg_builder.pipeline import Pipeline
from kg_builder_schemas.settings import Settings
from tests.linking.samples import Marking, record

VOCABULARY = builtin_vocabulary()
LINKER = shared_linker(VOCABULARY)


def linked(name):
    concept, basis, within = LINKER.link(name, "component")
    return concept.removeprefix("component:"), basis, [w.removeprefix("component:") for w in within]


def test_the_kinds_that_it_names_exist():
    names = ("never_part_first", "plain_parts", "branded_parts", "named_for_faults")
    lists = [WORD_ORDER[name] for name in names]
    lists += [kinds for rule in WORD_ORDER["part_first"] for kinds in rule.values()]
    named = {f"component:{kind}" for kinds in lists for kind in kinds}
    assert named - VOCABULARY.concepts.keys() == set()


@pytest.mark.parametrize(
    ("name", "concept", "within"),
    [
        ("bolt liner hopper", "bolt", ["liner", "hopper"]),
        ("bearing gearbox input", "bearing", ["gearbox"]),
        ("cable motor hoist", "cable", ["motor", "hoist"]),
        ("motor of conveyor 3", "motor", ["conveyor"]),
        ("valve butterfly", "butterfly_valve", []),
        ("sensor level", "level_gauge", []),
        ("filter oil", "oil_filter", []),
        ("cylinder festo", "cylinder", []),
        ("bearing SKF 22220", "bearing", []),
        ("belt motor side", "belt", []),
        ("bolt 4 pcs", "bolt", []),
        ("pump no 2 raw water", "water_pump", []),
    ],
)
def test_an_item_may_stand_before_its_whole_and_its_qualifiers(name, concept, within):
    assert linked(name) == (concept, "head", within)


@pytest.mark.parametrize(
    ("name", "concept"),
    [
        ("motor fan", "fan"),
        ("fan motor", "motor"),
        ("seal air fan", "fan"),
        ("bearing cooling pump", "pump"),
        ("twin shaft mixer", "mixer"),
        ("gearbox oil", "oil"),
        ("mill gb 2", "gearbox"),
    ],
)
def test_a_name_in_english_order_is_left_so(name, concept):
    assert linked(name)[0] == concept


@pytest.mark.parametrize("name", ["motor zorbex", "sensor eyebrow"])
def test_an_unknown_word_after_a_part_leaves_a_link_for_review(name):
    assert linked(name)[:2] == (name.split()[0], "fuzzy")


@pytest.mark.parametrize("name", ["engine zorbex", "motor cradle", "pump house", "current limit"])
def test_what_may_be_another_thing_is_not_taken_for_the_item(name):
    assert linked(name)[1] == "provisional"


@pytest.mark.parametrize(
    ("text", "components", "expected"),
    [
        ("bearing no 2 pulley broken", "bearing|pulley", ["bearing"]),
        ("bearing NDE motor broken", "bearing|motor", ["bearing"]),
        ("conveyor 3 motor broken", "conveyor|motor", ["conveyor", "motor"]),
        ("bearing and motor broken", "bearing|motor", ["bearing", "motor"]),
        ("line 2 conveyor broken", "line|conveyor", ["pipe", "conveyor"]),
        ("switch off conveyor", "switch|conveyor", ["switch", "conveyor"]),
        ("brake motor side broken", "brake motor", ["brake"]),
        ("bearing screen broken", "bearing screen", ["bearing"]),
        ("sensor vibration broken", "sensor", ["vibration_sensor"]),
        ("motor vibration broken", "motor", ["motor"]),
        ("sensor vibration", "sensor", ["sensor"]),
    ],
)
def test_a_name_that_the_tagger_took_apart_is_read_whole(text, components, expected):
    tagger = Marking(component=components, fault="broken|vibration")
    pipeline = Pipeline(VOCABULARY, Settings(), tagger)
    mentions = pipeline.annotate([record(text)])[0].mentions
    assert [m.concept.partition(":")[2] for m in mentions if m.type == "component"] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("电机型号DG201/2NC", ["电机"]), ("DG201 tripped", ["DG"]), ("DG2跳闸", ["DG"])],
)
def test_the_letters_of_a_model_number_in_chinese_text_are_no_item(text, expected):
    pipeline = Pipeline(VOCABULARY, Settings(), Marking(component="电机|DG|NC"))
    assert [m.text for m in pipeline.annotate([record(text)])[0].mentions] == expected
