import pytest

from kg_builder.pipeline import Pipeline
from kg_builder.relations.fault_senses import FAULT_SENSES
from kg_builder.training.markup import parse_markup
from kg_builder.vocabulary.files import builtin_concepts
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.record import Passage, Record
from kg_builder_schemas.settings import Settings
from tests.relations.marked import VOCABULARY, annotate, names


@pytest.mark.parametrize(
    ("marked", "fault"),
    [
        ("[chute|c] 2A is [jammed|f]", "blocked"),
        ("[jammed|f] [hopper|c]", "blocked"),
        ("[chute roller|c] [jammed|f]", "seized"),
        ("[chute|c] at the head end was found [jammed|f]", "blocked"),
        ("[chute|c] is clear, [roller|c] [jammed|f]", "seized"),
        ("[bearing|c] [is blocked|f]", "seized"),
        ("[MCB|c] [falling down|f] again and again", "trip"),
        ("[hose|c] [disconnected|f]", "detached"),
        ("[wire|c] [disconnected|f]", "open_circuit"),
        ("[PLC|c] [hang|f]", "software_fault"),
        ("[pressure|p] [not going up|f]", "too_low"),
        ("[temperature|p] [not coming down|f]", "too_high"),
        ("[hoist|c] [not going up|f]", "no_travel"),
        ("[fuse|c] [popped|f]", "blown"),
        ("[drain line|c] has a [pinhole|f]", "leak"),
        ("[diaphragm|c] has a [pinhole|f]", "torn"),
        ("[strainer|c] [full of coal|f]", "blocked"),
        ("[motor|c] [full of coal|f]", "contaminated"),
        ("[二极管|c][击穿|f]", "short_circuit"),
        ("[电缆|c][击穿|f]", "insulation_breakdown"),
        ("[air hose|c] [popped|f]", "burst"),
        ("[breaker|c] [popped|f]", "trip"),
        ("[conveyor belt|c] [swaying|f]", "mistracking"),
        ("[mast|c] [swaying|f]", "wobble"),
        ("[oil pressure|p] [down|f]", "too_low"),
        ("[crane|c] [down|f]", "failed"),
        ("[hose|c] [off|f]", "detached"),
        ("[V-belt|c] [off|f]", "derailed"),
        ("[MCB|c] [off|f]", "trip"),
        ("[belt|c] [running out|f]", "mistracking"),
        ("[chute|c] [built up|f]", "blocked"),
        ("[boom|c] [drifting|f]", "slipping"),
        ("[relief valve|c] [popping|f]", "spurious_operation"),
        ("[reading|p] [stuck|f]", "inaccurate"),
    ],
)
def test_a_fault_takes_its_sense_from_the_thing_that_has_it(marked, fault):
    assert names(*(m.concept for m in annotate(marked).mentions if m.type == "fault")) == (fault,)


def test_a_plants_own_alias_outranks_the_sense():
    concepts = [
        c.model_copy(update={"aliases": (*c.aliases, "got jammed")}) if c.id == "fault:stall" else c
        for c in builtin_concepts()
    ]
    marked = parse_markup("[chute|c] [got jammed|f]")
    record = Record(passages=[Passage(text=marked.text, role="symptom")])
    read = Pipeline(Vocabulary(concepts), Settings()).interpret(record, marked.spans, "markup")
    assert read.mentions[1].concept == "fault:stall"


def test_every_row_names_concepts():
    named = {concept for row in FAULT_SENSES for concept in (*row["of"], row["mean"])}
    assert named - {"parameter"} <= VOCABULARY.concepts.keys()
