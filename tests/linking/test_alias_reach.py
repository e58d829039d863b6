import pytest

from kg_builder.linking.alias_reach import AliasReach
from kg_builder.linking.dictionary import builtin_vocabulary
from kg_builder.linking.linker import shared_linker


@pytest.mark.parametrize(
    ("text", "alias"),
    [
        ("baering", "bearing"),
        ("kapasitor", "capacitor"),
        ("drive end bearings", "bearing"),
        ("l/h-cyl", "cylinder"),
        ("GEAR-BOX", "gearbox"),
        ("联轴弃", "联轴器"),
        ("电 机 轴 承", "轴承"),
    ],
)
def test_an_alias_reaches_each_wording_that_the_linker_takes_for_it(text, alias):
    vocabulary = builtin_vocabulary()
    link = shared_linker(vocabulary).link
    assert link(text, "component").concept == link(alias, "component").concept
    assert text in AliasReach([alias], vocabulary)


@pytest.mark.parametrize("text", ["fan", "oil seal", "风扇"])
def test_it_reaches_no_wording_that_has_nothing_of_it(text):
    assert text not in AliasReach(["bearing", "轴承"], builtin_vocabulary())
