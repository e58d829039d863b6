import pytest

from kg_builder.linking.dictionary import builtin_vocabulary
from kg_builder.linking.fault_edges import with_exact_faults
from kg_builder.text.folding import fold_with_offsets
from kg_builder_schemas.annotation import Span
from tests.relations.marked import annotate


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("low flow", [("low", "fault"), ("flow", "parameter")]),
        ("温度偏高", [("温度", "parameter"), ("偏高", "fault")]),
        ("cracked foot", [("cracked", "fault"), ("foot", "component")]),
        ("oil leak", [("oil leak", "fault")]),
        ("noisy bolt missing", [("noisy", "fault"), ("bolt", "component"), ("missing", "fault")]),
        ("no run battery down", [("no run", "fault"), ("battery", "component"), ("down", "fault")]),
        ("abnormal gearbox noise", [("gearbox", "component"), ("noise", "fault")]),
        ("high bearing temp", [("high", "fault"), ("bearing temp", "parameter")]),
        ("spitting oil out", [("spitting oil out", "fault")]),
        ("oil nil filled", [("oil", "component"), ("nil", "fault"), ("filled", "action")]),
        ("torn replaced", [("torn", "fault"), ("replaced", "action")]),
        ("slow filling", [("slow filling", "fault")]),
        ("welded up", [("welded up", "action")]),
        ("passing informed to shift", [("passing", "fault")]),
        ("tripping with overvoltage", [("tripping", "fault"), ("overvoltage", "fault")]),
    ],
)
def test_a_thing_that_was_marked_with_its_fault_is_a_mention_of_its_own(text, pieces):
    marked = [Span(0, len(text), "fault")]
    spans = with_exact_faults(marked, fold_with_offsets(text), builtin_vocabulary())
    assert [(text[span.start : span.end], span.type) for span in spans] == pieces


@pytest.mark.parametrize(
    ("marked", "mentions"),
    [
        ("[belt|c] [torn|f] 45 mins [lost|f]", ["belt", "torn"]),
        ("[belt|c] [torn lost|f] 45 mins", ["belt", "torn"]),
        ("[tip|c] [missing|f] off [rotor|c] [lost|f] 1.5 hrs", ["tip", "missing", "rotor"]),
        ("[tooth|c] [lost|f] 45 mins", ["tooth", "lost"]),
        ("[pump|c] [stopped|f] [flow|p] [lost|f] 2 hrs", ["pump", "stopped", "flow", "lost"]),
    ],
)
def test_time_lost_is_no_fault(marked, mentions):
    assert [mention.text for mention in annotate(marked).mentions] == mentions
