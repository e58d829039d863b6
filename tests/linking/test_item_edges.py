import pytest

from kg_builder.linking.dictionary import builtin_vocabulary
from kg_builder.linking.item_edges import with_exact_items
from kg_builder.text.folding import fold_with_offsets
from kg_builder_schemas.annotation import Span


def pieces(text):
    marked = [Span(0, len(text), "component")]
    spans = with_exact_items(marked, fold_with_offsets(text), builtin_vocabulary())
    return [(text[span.start : span.end], span.type) for span in spans]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Torn skirt", [("Torn", "fault"), ("skirt", "component")]),
        ("heating bearing", [("heating", "fault"), ("bearing", "component")]),
        ("changed pump", [("changed", "action"), ("pump", "component")]),
        ("hose rubbing", [("hose", "component"), ("rubbing", "fault")]),
        ("chain break", [("chain", "component"), ("break", "fault")]),
        ("gate not making limit", [("gate", "component"), ("not making limit", "fault")]),
        ("pump C shift", [("pump", "component")]),
        ("B crew", []),
    ],
)
def test_what_was_marked_with_an_item_is_taken_from_it(text, expected):
    assert pieces(text) == expected


@pytest.mark.parametrize(
    "name",
    [
        "hoist break",
        "heating pump",
        "perforated plate",
        "blocked launder probe",
        "sensor vibration",
        "coal pipe bend",
        "gearbox drain hole",
    ],
)
def test_a_name_that_only_holds_a_word_for_a_fault_stays_whole(name):
    assert pieces(name) == [(name, "component")]
