import pytest

from kg_builder.relations.layout import Layout
from kg_builder.relations.scorer import Weights, relate
from kg_builder.text.folding import fold_with_offsets
from kg_builder.training.markup import parse_markup
from kg_builder.training.relations import fit_weights
from tests.relations.marked import annotate


@pytest.mark.parametrize(
    "marked",
    [
        "[电机|c1]的[轴承|c2:1][磨损|f:2]",
        "[轴承|c1]、[齿轮|c2][磨损|f:1,2]",
        "[轴承|c1][缺油|f2:1]导致[过热|f:1,2]",
        "[电机|c1][过热|f:1,3]，原因是[风扇|c2][损坏|f3:2]",
        "[更换|a:1,2][轴承|c1]和[油封|c2]",
        "[电动机|c1][电流|p2:1][过大|f:2]",
        "[replace|a:1] [leaking|f:1] L/H [hose|c1]",
        "[seal|c1:2] on [pump|c2] [leaking|f:1]",
        "[motor|c1] [tripped|f:1,3] due to [seized|f3:2] [bearing|c2]",
    ],
)
def test_the_four_relations(marked):
    found = {(r.head, r.tail, r.type) for r in annotate(marked).relations}
    assert found == set(parse_markup(marked).relations)


@pytest.mark.parametrize(
    "marked",
    [
        "[轴承|c]无[异响|f!]，[风罩|c][松动|f]",
        "未见明显[磨损|f!]或[裂纹|f!]",
        "[检查|a][螺栓|c]是否[松动|f!]",
        "[检查|a]有无[漏油|f!]时发现[油管|c][破裂|f]",
        "以免[缺油|f!]造成[抱轴|f!]",
        "[泵|c]不断[漏水|f]",
        "[电机|c]无故[跳闸|f]",
        "[电机|c][不转|f]，[冒烟|f]",
        "[更换|a][轴承|c]后[异响|f]消失",
        "与[轴承|c][磨损|f!]无关",
        "no [oil|c] [leaks|f!], [guard|c] [loose|f]",
        "[inspect|a] [boom|c] for [cracks|f!]",
        "No. 2 [pump|c] [leaking|f]",
        "no 2 [pump|c] [leaking|f]",
        "[pump|c] sent away for [cracked|f] [casing|c]",
        "6 no [crane|c] [b/d|f]",
        "[mill|c] no II [gearbox|c] [leaking|f]",
        "[pump|c] 2 no [bearing|c] [noise|f!]",
        "no visible [seal|c] [leak|f!]",
        "no spare [motor|c] [burnt|f]",
        "[flow|p] nil [pump|c] [leaking|f]",
        "checked [pump|c] nil [leaks|f!]",
        "no [flow|p] [tripped|f]",
        "no [leaks|f!] or [bearing|c] [noise|f!]",
        "to prevent [damage|f!] [mill|c] [stopped|f]",
        "no sign of [leaking|f!] [seals|c] or [cracks|f!]",
        "replace if required [bearing|c] [noisy|f]",
        "could not stop [leak|f] at [valve|c]",
        "without any reason [motor|c] [tripped|f]",
    ],
)
def test_only_denied_faults_are_negated(marked):
    negated = {at for at, mention in enumerate(annotate(marked).mentions) if mention.negated}
    assert negated == parse_markup(marked).negated


def test_fitting_learns_what_the_examples_show():
    examples = [parse_markup("[泵|c1]啊[坏|f:1]"), parse_markup("[泵|c]呢[坏|f]")]
    weights = Weights(fit_weights(examples * 50))
    related = [relate(Layout(fold_with_offsets(e.text), e.spans), weights) for e in examples]
    assert related == [[(0, 1, "has_fault")], []]
