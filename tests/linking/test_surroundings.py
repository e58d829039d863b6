import pytest

from kg_builder.linking.dictionary import builtin_vocabulary
from kg_builder.pipeline import Pipeline
from kg_builder_schemas.settings import Settings
from tests.linking.samples import Marking, record

VOCABULARY = builtin_vocabulary()


@pytest.mark.parametrize(
    ("text", "components", "expected"),
    [
        ("LT-2207 stuck", "LT", ["sensor"]),
        ("LT 2 stuck", "LT", ["crane_travel"]),
        ("cyclone 2, spigot worn", "cyclone|spigot", ["separator", "spigot"]),
        ("sink, spigot worn", "sink|spigot", ["sink", "shutoff_valve"]),
        ("winch wire worn, wire changed", "winch wire|wire", ["wire_rope", "wire_rope"]),
        ("fluid coupling plug blown", "fluid coupling plug", ["fusible_plug"]),
        ("drift switch head broken", "drift switch head", ["belt_switch"]),
        ("dryer band torn", "dryer band", ["belt"]),
        ("manometer, pointer bent", "manometer|pointer", ["pressure_gauge", "gauge"]),
    ],
)
def test_a_head_takes_its_sense_from_what_stands_around_it(text, components, expected):
    pipeline = Pipeline(VOCABULARY, Settings(), Marking(component=components))
    mentions = pipeline.annotate([record(text)])[0].mentions
    assert [mention.concept.partition(":")[2] for mention in mentions] == expected
