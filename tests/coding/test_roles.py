"""Roles and items of records whose mentions are given, so that only coding is tried."""

import pytest

from kg_builder.coding.roles import choose_roles
from kg_builder.pipeline import Pipeline
from kg_builder.training.markup import parse_markup
from kg_builder_schemas.settings import Settings
from tests.relations.marked import VOCABULARY, annotate, names


def coded(*passages, **fields):
    failures = annotate(*passages, **fields).failures
    return {(f.role, *names(f.component, f.fault)) for f in failures}


def test_a_story_has_one_main_finding_with_its_effects_and_cause():
    assert coded(
        "[风机电机|c][振动|f]大，随后[跳停|f]",
        "[轴承|c]长期[缺脂|f]导致[磨损|f]",
        "[更换|a][轴承|c]",
    ) == {
        ("effect", "motor", "vibration"),
        ("effect", "motor", "trip"),
        ("cause", "bearing", "lack_of_lubrication"),
        ("main", "bearing", "worn"),
    }


def test_a_cause_leads_to_the_main_finding_and_that_to_the_effects():
    noise, dry, worn = annotate("[电机|c][异响|f]", "[轴承|c][缺油|f]导致[磨损|f]").failures
    assert (noise.caused_by, dry.caused_by, worn.caused_by) == ((2,), (), (1,))


def test_symptoms_alone_are_all_main():
    assert coded("[gearbox|c] [noisy|f] and [vibrating|f]") == {
        ("main", "gearbox", "noise"),
        ("main", "gearbox", "vibration"),
    }


@pytest.mark.parametrize(
    ("marked", "found"),
    [
        ("起初怀疑[变频器|c][故障|f]，[检查|a]正常，最后发现[电缆|c][断裂|f]", ("cable", "broken")),
        (
            "可能的原因有[皮带|c][打滑|f]、[轴承|c][损坏|f]。经[检查|a]发现[联轴器|c][松动|f]",
            ("coupling", "loose"),
        ),
        (
            "suspected [bearing|c] [failure|f] but [checked|a] ok, found [fan|c] [cracked|f]",
            ("fan", "cracked"),
        ),
    ],
)
def test_what_was_only_suspected_is_no_finding(marked, found):
    assert coded(marked) == {("main", *found)}


def test_a_vague_word_is_dropped_beside_what_was_wrong():
    assert coded("[接触器|c][坏|f]了，[接触器|c][烧毁|f]") == {("main", "contactor", "burnt")}


def test_a_parameter_is_kept_on_its_item_and_is_never_the_item():
    (failure,) = annotate("[电机|c][电流|p][偏大|f]").failures
    assert names(failure.component, failure.parameter, failure.fault) == (
        "motor",
        "current",
        "too_high",
    )
    (alone,) = annotate("[压力|p][偏低|f]").failures
    assert names(alone.component, alone.parameter) == (None, "pressure")


def test_the_part_in_a_parameters_name_is_nearer_than_its_machine():
    assert coded("[motor|c] [bearing temp|p] [high|f]") == {("main", "bearing", "overheating")}


@pytest.mark.parametrize(
    ("marked", "found"),
    [
        ("[水泵|c][断轴|f]", ("shaft", "broken")),
        ("[电机|c][匝间短路|f]", ("winding", "interturn_short")),
        ("[晶闸管|c][击穿|f]", ("power_semiconductor", "short_circuit")),
        ("[电机|c]与[减速机|c][不对中|f]", ("motor", "misaligned")),
        ("[pump|c] needs new [impeller|c]", ("impeller", "unstated")),
        ("[compressor|c] [leaking|f] from [gasket|c]", ("gasket", "leak")),
        ("[车床|c][参数|p][设置错误|f]", ("cnc_system", "wrong_setting")),
        ("[变频器|c][参数|p][设置错误|f]", ("inverter", "wrong_setting")),
    ],
)
def test_the_item_is_the_exact_one(marked, found):
    assert coded(marked) == {("main", *found)}


def mains(*passages):
    return [names(f.component, f.fault) for f in annotate(*passages).failures if f.role == "main"]


def test_a_part_that_is_given_as_the_cause_has_failed():
    assert mains("[mixer|c] [not starting|f]", "[fuse|c]") == [("fuse", "unstated")]


def test_a_part_that_is_renewed_for_a_machines_symptom_has_failed():
    assert coded("[水泵|c][不转|f]", "", "[更换|a][接触器|c]") == {
        ("effect", "water_pump", "no_rotation"),
        ("main", "contactor", "unstated"),
    }


def test_the_seal_that_is_renewed_for_a_leak_is_what_leaked():
    assert mains("[pump|c] [leaking|f]", "[gasket|c]", "[replaced|a] [gasket|c]") == [
        ("gasket", "leak")
    ]


def test_an_items_damage_counts_once_for_each_side():
    assert len(mains("[bracket|c] [bent|f] and [cracked|f]")) == 1
    assert len(mains("L/H [bracket|c] [bent|f], R/H [bracket|c] [cracked|f]")) == 2


def test_a_fault_that_is_told_again_without_its_item_is_one_finding():
    assert coded("[guard|c] [cracked|f], near the top", "", "[welded|a] up. [Crack|f] is old") == {
        ("main", "guard", "cracked")
    }


def test_renewing_one_item_is_no_renewal_of_another():
    failures = annotate("[pump|c] [leaking|f], [replaced|a] [pressure gauge|c]").failures
    renewed = {f.component for f in failures if "action:replace" in f.actions}
    assert "component:pump" not in renewed
    assert "component:pump" in {f.component for f in failures}


@pytest.mark.parametrize(
    ("marked", "work_type", "work_class"),
    [
        ("[winding|c] [burnt|f]", "PM02", "corrective"),
        ("[replace|a] [engine|c]", "PM02", "preventive"),
        ("500 hour [service|a]", "PM01", "preventive"),
        ("[camera|c] [upgrade|a]", "PM01", "modification"),
        ("[fit|a] [cover|c]", "PM01", "corrective"),
        ("[winding|c] [burnt|f]", "Preventive", "preventive"),
        ("[replace|a] [coupling|c]", "PM02 Breakdown Maintenance", "corrective"),
    ],
)
def test_the_text_outranks_a_bare_code(marked, work_type, work_class):
    assert annotate(marked, work_type=work_type).work_class == work_class


def test_the_likeliest_finding_is_main_and_a_second_needs_more():
    assert choose_roles([(0.1, 0.3, 0.6, 0), (0.1, 0.2, 0.1, 0.6)]) == ["main", "cause"]
    assert choose_roles([(0, 0.55, 0.45, 0), (0, 0.9, 0.1, 0)]) == ["effect", "main"]
    assert choose_roles([(0.6, 0.4, 0, 0)]) == [None]


@pytest.mark.parametrize(("confidence", "fault"), [(0.9, "unstated"), (1, "?qxr")])
def test_an_unknown_word_needs_a_sure_tagger_and_hides_no_replacement(confidence, fault):
    example = parse_markup("[replaced|a] [bearing|c] [QXR|f]")
    spans = [span._replace(confidence=confidence) for span in example.spans]
    annotation = Pipeline(VOCABULARY, Settings()).interpret(example.record(), spans, "markup")
    assert [names(f.component, f.fault) for f in annotation.failures] == [("bearing", fault)]


def test_work_with_no_stated_fault_is_never_a_cause_or_an_effect():
    found = coded("[cooler|c] 1 new [hose|c] and [motor|c]")
    assert found == {("main", "hose", "unstated"), ("main", "motor", "unstated")}


@pytest.mark.parametrize(
    "marked", ["[水泵|c][叶轮松动|f]", "[pump|c] has a [loose impeller|f]", "[叶轮松了|f]"]
)
def test_an_item_that_was_marked_as_part_of_its_fault_is_still_the_item(marked):
    assert coded(marked) == {("main", "impeller", "loose")}


def test_the_items_of_one_list_are_findings_alike():
    assert coded("[replaced|a] [thermostat|c], [fan motor|c] and [capacitor|c]") == {
        ("main", item, "unstated") for item in ("thermal_switch", "motor", "capacitor")
    }


def test_a_machine_that_only_says_where_is_not_renewed():
    annotation = annotate("[replace|a] [fuel pump|c] L/H [engine|c]")
    assert [(*names(p.component), p.position) for p in annotation.replaced] == [
        ("fuel_pump", "left")
    ]
    assert [names(f.component, *f.within) for f in annotation.failures] == [("fuel_pump", "engine")]


def test_two_bad_readings_are_both_main():
    assert coded("[gearbox bearing|c] at 104C, vibration 11 mm/s") == {
        ("main", "bearing", "overheating"),
        ("main", "bearing", "vibration"),
    }


@pytest.mark.parametrize("check", ["[leak|f] [test|a] passed", "[leak|f]-check fine"])
def test_the_name_of_a_check_is_no_finding(check):
    assert coded(f"[renewed|a] [o-ring|c], {check}") == {("main", "o_ring", "unstated")}


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("[motor|c] [fan cover|c] [badly corroded|f]", ["motor fan cover", "corroded"]),
        ("[皮带|c][断了|f]", ["皮带", "断"]),
        ("[水泵|c][启动不了|f]", ["水泵", "启动不了"]),
    ],
)
def test_a_compound_is_one_mention_and_a_fault_has_no_padding(marked, words):
    assert [mention.text for mention in annotate(marked).mentions] == words


def test_an_item_that_is_named_broadly_and_then_exactly_is_one_finding():
    assert coded("[sensor|c] [failure|f]: [pressure sensor|c] [failed|f]") == {
        ("main", "pressure_sensor", "failed")
    }


def test_a_column_that_names_only_a_part_has_the_fault_of_the_next():
    found = coded("[风机|c][振动|f]", "[叶轮|c]\n[不平衡|f]")
    assert ("main", "impeller", "unbalanced") in found
