import pytest

from kg_builder_schemas.annotation import Annotation
from tests.relations.marked import annotate, failures_in, names


def test_a_ruled_out_fault_is_not_a_failure():
    assert failures_in("[轴承|c]无[异响|f]，[皮带|c][松动|f]") == [("belt", "loose")]


@pytest.mark.parametrize(
    "marked",
    [
        "[电机轴承|c][过热|f]",
        "[电机|c][轴承|c][温度|p][过高|f]",
        "[電機|c]的[軸承|c][溫度|p][高|f]",
        "[motor bearing|c] [overheating|f]",
        "[电机轴承|c][过热|f]，[轴承|c][温度|p][高|f]",
    ],
)
def test_one_failure_has_one_form(marked):
    assert failures_in(marked) == [("bearing", "motor", "overheating")]


def test_a_part_is_within_what_the_record_says():
    assert "motor" not in failures_in("[传送带轴承|c][磨损|f]", asset_type="电机")[0]
    assert failures_in("[轴承|c][磨损|f]") == [("bearing", "worn")]
    assert failures_in("[轴承|c][磨损|f]", asset_type="电机") == [("bearing", "motor", "worn")]
    assert failures_in("[定子|c][烧毁|f]") == [("stator", "motor", "burnt")]
    assert failures_in("[发电机定子|c][烧毁|f]") == [("stator", "generator", "burnt")]


def test_a_fault_with_no_component_is_the_assets():
    assert failures_in("[跳闸|f]") == [(None, "trip")]


def test_a_word_of_degree_is_no_second_failure():
    assert failures_in("[皮带|c][磨损|f][过大|f]") == [("belt", "worn")]


def test_a_corrective_replacement_is_a_failure_and_a_planned_one_is_not():
    marked = "[更换|a][电机轴承|c]"
    assert failures_in(marked) == [("bearing", "motor", "unstated")]
    for planned in (annotate(marked, work_type="PM02"), annotate("定期" + marked)):
        assert planned.failures == ()
        assert [names(p.component, *p.within) for p in planned.replaced] == [("bearing", "motor")]


@pytest.mark.parametrize(
    ("marked", "renewed"),
    [
        ("[renew|a] [crane|c] main [contactor|c]", {"contactor"}),
        ("[renew|a] [oil filter|c] rear [turbine|c]", {"oil_filter"}),
        ("[renew|a] [hoist|c] and [hook|c]", {"hoist", "hook"}),
        ("[renew|a] [hoist|c], [hook|c] [bent|f]", {"hoist"}),
    ],
)
def test_a_machine_that_only_says_where_a_part_is_was_not_renewed(marked, renewed):
    assert {names(part.component)[0] for part in annotate(marked).replaced} == renewed


def test_a_fault_under_cause_causes_the_symptoms():
    by_columns = annotate("[电机|c][异响|f]", "[轴承|c][磨损|f]", "[更换|a][轴承|c]，[试车|a]")
    in_one_cell = annotate(
        "[故障|f]现象：[电机|c][异响|f] 故障原因：[轴承|c][磨损|f] [处理|a]：[更换|a][轴承|c]"
    )
    noise, wear = by_columns.failures
    assert (noise.caused_by, wear.caused_by) == ((1,), ())
    assert (noise.role, wear.role) == ("effect", "main")
    assert (noise.actions, wear.actions) == ((), ("action:replace",))
    assert wear.within == ("component:motor",)
    assert in_one_cell.failures == by_columns.failures


def test_a_part_named_only_under_action_is_what_failed():
    assert failures_in("[异响|f]", "", "[更换|a][轴承|c]") == [("bearing", "noise")]


@pytest.mark.parametrize(
    "marked",
    [
        "[轴承|c][磨损|f]，需要[更换|a]",
        "[轴承|c][磨损|f]，[检查|a]",
        "[bearing|c] [worn|f], needs [replacing|a]",
    ],
)
def test_requested_work_and_checks_are_not_fixes(marked):
    annotation = annotate(marked)
    assert [failure.actions for failure in annotation.failures] == [()]
    assert annotation.replaced == ()


@pytest.mark.parametrize(
    ("marked", "position"),
    [
        ("[电机|c]驱动端[轴承|c][磨损|f]", "drive end"),
        ("[非驱动端轴承|c][磨损|f]", "non-drive end"),
        ("L/H [bucket cyl|c] [leaking|f]", "left"),
        ("[replace|a] [hose|c] RHS", "right"),
        ("[更换|a]后[轴承|c]", "rear"),
        ("运行十分钟后[轴承|c][过热|f]", None),
        ("80度左右[轴承|c][异响|f]", None),
    ],
)
def test_a_side_or_position_is_kept(marked, position):
    assert [failure.position for failure in annotate(marked).failures] == [position]


@pytest.mark.parametrize(
    ("marked", "work_type", "expected"),
    [
        ("[泵|c][漏水|f]", None, ("corrective", "text: 漏水")),
        ("[泵|c][漏水|f]", "预防保养", ("preventive", "work type: 预防保养")),
        ("[泵|c][漏水|f]", "非计划检修", ("corrective", "work type: 非计划检修")),
        ("[泵|c][漏水|f]", "ZM07", ("inspection", "work type: ZM07")),
        ("月度[点检|a]", None, ("inspection", "text: 点检")),
        ("[安装|a][风扇|c]", None, ("modification", "text: 安装")),
        ("来个人", None, ("unknown", "")),
    ],
)
def test_work_is_classed_by_code_and_then_by_text(marked, work_type, expected):
    annotation = annotate(marked, work_type=work_type, work_types={"zm07": "inspection"})
    assert (annotation.work_class, annotation.work_class_basis) == expected


def test_a_word_that_only_asks_for_work_is_no_fault():
    assert failures_in("[pump|c] [needs|f] [greasing|a]") == []


def test_a_motor_smokes_and_its_temperature_does_not():
    found = failures_in("[电机|c][运行温度|p][过高|f]或[冒烟|f]")
    assert found == [("motor", "overheating"), ("motor", "smoke")]


def test_an_annotation_is_what_validation_would_have_made():
    made = annotate("左[电机轴承|c][磨损|f]导致[振动|f]", action="[更换|a][轴承|c]")
    validated = Annotation.model_validate_json(made.model_dump_json())
    assert made.failures
    assert made == validated
    assert made.model_dump_json(warnings="error") == validated.model_dump_json()


@pytest.mark.parametrize(
    ("marked", "item", "fault"),
    [
        ("[renew|a] [engine|c] [shutdown|f] [relay|c]", "relay", "unstated"),
        ("[renew|a] [overspeed|f] [switch|c]", "switch", "unstated"),
        ("[renew|a] [engine|c] [leaking|f] [hose|c]", "hose", "leak"),
        ("[renew|a] [crane|c] main [contactor|c]", "contactor", "unstated"),
    ],
)
def test_the_renewed_item_is_the_last_of_its_name(marked, item, fault):
    annotation = annotate(marked)
    assert [names(f.component, f.fault) for f in annotation.failures] == [(item, fault)]
    assert [names(part.component) for part in annotation.replaced] == [(item,)]


def test_a_fault_that_is_the_reason_for_work_names_no_part():
    mentions = annotate("[renew|a] [motor|c] due to [vibration|f] [bearing|c] [worn|f]").mentions
    assert [m.text for m in mentions if m.type == "fault"] == ["vibration", "worn"]


@pytest.mark.parametrize(
    ("marked", "concept"),
    [
        ("[温度|p][升不上去|f]", "fault:too_low"),
        ("[压力|p][降不下来|f]", "fault:too_high"),
        ("[油缸|c][升不上去|f]", "fault:no_travel"),
    ],
)
def test_a_parameter_that_will_not_move_is_too_low_or_too_high(marked, concept):
    assert annotate(marked).mentions[1].concept == concept


@pytest.mark.parametrize(
    ("marked", "item", "fault"),
    [
        ("[belt drift|f]", "belt", "mistracking"),
        ("[generator|c] [flat battery|f]", "battery", "discharged"),
        ("[gearbox oil|c] [leaking|f]", "gearbox", "oil_leak"),
        ("[lamps|c] 3 nos [burnt|f] on [boom|c]", "lamp", "burnt"),
        ("[pump|c] [leakage|f] [problem|f]", "pump", "leak"),
    ],
)
def test_a_finding_is_of_the_one_item_that_has_the_fault(marked, item, fault):
    assert [names(f.component, f.fault) for f in annotate(marked).failures] == [(item, fault)]


def test_a_degree_word_of_the_next_item_is_a_finding():
    found = annotate("[pump|c] [tripped|f] [low|f] [oil|c]").failures
    assert [names(f.fault) for f in found] == [("trip",), ("too_low",)]


def test_fitting_a_spare_renews_a_failed_part():
    renewed = annotate("[bearing|c] [seized|f], new [bearing|c] [fitted|a]")
    assert [f.actions for f in renewed.failures] == [("action:replace",)]
    assert [names(part.component) for part in renewed.replaced] == [("bearing",)]
    assert annotate("[guard|c] [fell off|f], [fitted|a] [guard|c]").replaced == ()


@pytest.mark.parametrize(
    ("marked", "item"),
    [
        ("[coolant|c] [leaking|f] from the [radiator|c]", "radiator"),
        ("[grease|c] [leaking|f] out of [bearing|c]", "bearing"),
        ("[valve|c] [leaking|f] on [boiler|c]", "valve"),
        ("[pressure|p] [low|f] in [accumulator|c]", "accumulator"),
    ],
)
def test_a_leak_or_a_reading_is_of_the_item_that_it_comes_from(marked, item):
    assert [failure[0] for failure in failures_in(marked)] == [item]
