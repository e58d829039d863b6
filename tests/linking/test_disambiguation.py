from pathlib import Path

import pytest

from kg_builder.linking.dictionary import builtin_vocabulary
from kg_builder.linking.sense_model import chances, row_of, shipped_weights
from kg_builder.linking.senses import builtin_senses
from kg_builder.linking.wording import BARE_WORDS
from kg_builder.pipeline import Pipeline
from kg_builder.training.linking.sense_weights import fit_sense_weights, read_labelled
from kg_builder.vocabulary.index import Vocabulary
from kg_builder.vocabulary.rulings import Rulings
from kg_builder_schemas.annotation import Span
from kg_builder_schemas.concept import Concept
from kg_builder_schemas.review import Correct
from kg_builder_schemas.settings import Settings
from tests.linking.samples import Marking, plant_vocabulary, record

RECIPES = Path(__file__).parents[2] / "recipes"
VOCABULARY = builtin_vocabulary()
AT_THE_AIRPORT = "Terminal 3 restroom tap dripping"


def concepts(text, vocabulary=VOCABULARY, **marked):
    pipeline = Pipeline(vocabulary, Settings(), Marking(**marked))
    (annotation,) = pipeline.annotate([record(text).model_copy(update={"id": "W1"})])
    return [mention.concept for mention in annotation.mentions]


@pytest.mark.parametrize(
    ("text", "name", "concept"),
    [
        ("slurry pump gland pouring water", "gland", "component:gland_packing"),
        ("supply cable loose in its gland", "gland", "component:cable_gland"),
        ("operator's screen has gone blank", "screen", "component:display"),
        ("No.2 screen deck choked with coal", "screen", "component:vibrating_screen"),
        ("air handler coil is filthy", "coil", "component:heat_exchanger"),
        ("K2 contactor coil has burnt", "contactor coil", "component:solenoid_coil"),
        ("11kW mtr smoking", "mtr", "component:motor"),
        ("wire burnt off terminal 3 of the relay", "terminal", "component:terminal"),
        ("oil dripping from the gearbox plug", "plug", "component:pipe_fitting"),
        ("van battery is flat", "flat", "fault:discharged"),
        ("nearside tyre is flat", "flat", "fault:flat_tyre"),
        ("boom hose has blown", "blown", "fault:burst"),
        ("sludge screw keeps tripping", "screw", "component:screw_conveyor"),
        ("one screw has gone from the lid", "screw", "component:screw"),
        ("water dripping at the pump connection", "connection", "component:pipe_fitting"),
        ("ladle crane CT will not move", "CT", "component:crane_travel"),
        ("stator winding is open", "open", "fault:open_circuit"),
        ("conveyor belt joint open", "open", "fault:detached"),
        ("discharge pressure has dropped", "dropped", "fault:too_low"),
        ("chute liner has dropped", "dropped", "fault:detached"),
        ("10A fuse has blown", "blown", "fault:blown"),
        ("二号线接触器吸不上，量了线圈是坏的", "线圈", "component:solenoid_coil"),
        ("万用表量这根导线不 通", "不 通", "fault:open_circuit"),
        ("变频器的模块被击穿", "模块", "component:power_semiconductor"),
    ],
)
def test_neighbours_pick_the_sense(text, name, concept):
    assert concepts(text, **{concept.partition(":")[0]: name}) == [concept]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (AT_THE_AIRPORT, "Terminal"),
        (AT_THE_AIRPORT, "Terminal 3"),
        ("fit 12mtr of new hose", "mtr"),
        ("fit 12mtr of new hose", "12mtr"),
        ("steel coil stuck on the decoiler", "steel coil"),
    ],
)
def test_a_place_a_unit_or_a_product_is_no_mention(text, name):
    assert concepts(text, component=name) == []


@pytest.mark.parametrize("name", builtin_senses())
def test_with_no_context_a_name_keeps_its_usual_sense(name):
    usual = builtin_senses()[name][0]
    assert concepts(name, **{usual.partition(":")[0]: name}) == [usual]


def test_the_kind_of_asset_picks_the_sense_when_stored_spans_are_linked_again():
    pipeline, spans = Pipeline(VOCABULARY, Settings()), [Span(0, 4, "component")]
    found = [
        pipeline.interpret(record("coil u/s").model_copy(update={"asset_type": kind}), spans, "old")
        for kind in ("Motor", "Air handler")
    ]
    assert [a.mentions[0].concept for a in found] == [
        "component:winding",
        "component:heat_exchanger",
    ]
    assert all(list(annotation.spans) == spans for annotation in found)


def test_what_people_have_decided_outranks_the_model():
    ruled = Rulings(wordings={("component", "terminal"): "component:computer"})
    correction = Correct(record="W1", start=0, end=8, text="Terminal", type="component")
    corrected = Rulings(corrections={correction.record: (correction,)})
    builtin = VOCABULARY.concepts.values()
    for vocabulary, concept in (
        (Vocabulary(builtin, ruled), "component:computer"),
        (Vocabulary(builtin, corrected), "component:terminal"),
        (plant_vocabulary(Concept(id="component:kiosk", en="terminal")), "component:kiosk"),
    ):
        assert concepts(AT_THE_AIRPORT, vocabulary, component="Terminal")[0] == concept


def test_every_listed_sense_is_a_concept_with_examples_and_weights():
    listed = {(name, sense) for name, senses in builtin_senses().items() for sense in senses}
    examples = read_labelled([RECIPES / "senses.yaml", RECIPES / "senses-context.yaml"])
    assert {(e.occurrence.name, e.meant) for e in examples} == listed
    assert {row_of(*pair) for pair in listed} == shipped_weights().keys()
    assert {sense for _, sense in listed if ":" in sense} <= VOCABULARY.concepts.keys()
    assert builtin_senses().keys() <= set(VOCABULARY.aliases).union(*BARE_WORDS.values())


def test_training_learns_from_one_part_for_its_kin(tmp_path):
    (tmp_path / "taught.yaml").write_text(
        "gland: {component:cable_gland: [water pump gland], component:gland_packing: [wire gland]}"
    )
    (tmp_path / "asked.yaml").write_text("gland: {component:cable_gland: [渣浆泵 gland]}", "utf-8")
    weights = fit_sense_weights(read_labelled([tmp_path / "taught.yaml"]))
    (asked,) = read_labelled([tmp_path / "asked.yaml"])
    by_sense = chances(asked.occurrence, asked.senses, VOCABULARY, weights=weights)
    assert by_sense["component:cable_gland"] > 0.5
