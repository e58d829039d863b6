import pytest

from kg_builder.linking.dictionary import builtin_vocabulary
from kg_builder.linking.fault_edges import with_exact_faults
from kg_builder.text.folding import fold_with_offsets
from kg_builder_schemas.annotation import Span


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("low flow", [("low", "fault"), ("flow", "parameter")]),
        ("温度偏高", [("温度", "parameter"), ("偏高", "fault")]),
        ("cracked foot", [("cracked", "fault"), ("foot", "component")]),
        ("oil leak", [("oil leak", "fault")]),
    ],
)
def test_a_thing_that_was_marked_with_its_fault_is_a_mention_of_its_own(text, pieces):
    marked = [Span(0, len(text), "fault")]
    spans = with_exact_faults(marked, fold_with_offsets(text), builtin_vocabulary())
    assert [(text[span.start : span.end], span.type) for span in spans] == pieces
