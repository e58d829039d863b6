import pytest

from kg_builder.linking.dictionary import builtin_vocabulary, dictionary_spans
from kg_builder.linking.linker import Linker
from kg_builder.linking.wording import WORDING
from kg_builder.text.folding import fold_with_offsets

VOCABULARY = builtin_vocabulary()


def test_the_concepts_that_it_names_exist():
    named = {WORDING["inability_means"], *WORDING["never_wholes"], *WORDING["telling_forms"]}
    for rule in WORDING["owned_heads"]:
        kinds = {rule["means"], *rule["after"], *rule.get("near", ())} - {"owner"}
        named |= {f"component:{kind}" for kind in kinds}
    assert named - VOCABULARY.concepts.keys() == set()


def test_an_inability_that_no_alias_names_is_one_fault_however_it_is_put():
    linker = Linker(VOCABULARY)
    found = {linker.link(text, "fault").concept for text in ("unable to zigzag", "not zigzagging")}
    assert found == {"fault:loss_of_function"}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("didn't cut off", "will_not_stop"),
        ("lost steam", "no_utility"),
        ("without voltage", "no_power"),
        ("no open indication", "no_signal"),
        ("short on refrigerant", "too_low"),
    ],
)
def test_a_lack_is_read_as_a_whole_and_not_by_the_fault_word_inside_it(text, fault):
    assert Linker(VOCABULARY).link(text, "fault").concept == f"fault:{fault}"


def test_a_part_is_within_a_machine_but_not_within_its_lubricant():
    linker = Linker(VOCABULARY)
    assert linker.link("gearbox bracket", "component").within == ("component:gearbox",)
    assert linker.link("grease bracket", "component").within == ()


def test_a_one_character_fault_counts_only_where_its_word_ends():
    def found(text):
        return [
            text[s.start : s.end] for s in dictionary_spans(fold_with_offsets(text), VOCABULARY)
        ]

    assert found("又坏,") == ["坏"]
    assert found("又坏人") == []
