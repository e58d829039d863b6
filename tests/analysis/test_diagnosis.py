"""What history says of a symptom, and how it moves the checks."""

import pytest

from kg_builder import analysis
from kg_builder_schemas.filters import Filters
from tests.analysis.plants import cells, found, order, report

BEARING, COUPLING = "component:bearing", "component:coupling"


def diagnose(store, symptom, **filters):
    return analysis.diagnose(store, Filters(q=symptom, **filters), limit=50)


def shaking(cause, asset, times):
    return [order("电机振动", asset, day, cause=cause) for day in range(times)]


def test_built_in_knowledge_is_in_no_count(plant):
    store = plant(order("减速机漏油"))
    result = diagnose(store, "电机振动")
    assert set(cells(result.checks, "basis_id", "records")) == {("built_in", None)}
    assert (result.total, result.causes.rows, result.actions.rows) == (0, (), ())
    assert cells(report(store, "pareto"), "component_id") == [("component:gearbox",)]


def test_history_outweighs_the_charts_as_it_grows(plant):
    def places(times):
        checks = diagnose(plant(*shaking("齿轮磨损", "M-1", times)), "电机振动").checks
        return cells(checks, "component_id", "basis_id", "records")

    assert places(0)[0] == (COUPLING, "built_in", None)
    assert places(1).index(("component:gear", "plant_history", 1)) <= 2
    assert places(3)[:2] == [("component:gear", "plant_history", 3), (COUPLING, "built_in", None)]


@pytest.mark.parametrize("symptom", ["M-10 电机振动", "m10电机振动", "Ｍ－１０ motor vibration"])
def test_an_assets_own_history_counts_most(plant, symptom):
    store = plant(*shaking("轴承磨损", "M-1", 9), *shaking("地脚螺栓松动", "M-10", 2))
    result = diagnose(store, symptom)
    assert (result.assets, result.total) == (("M-10",), 2)
    assert cells(result.checks, "component_id", "basis_id", "asset_records", "records")[:3] == [
        ("component:anchor_bolt", "asset_history", 2, 2),
        (BEARING, "plant_history", None, 9),
        (COUPLING, "built_in", None, None),
    ]
    assert analysis.search(store, result.checks.links[1]["records"]).total == 9
    assert diagnose(store, "电机振动").checks.rows[0]["component_id"] == BEARING


def test_an_asset_with_no_such_record_learns_from_the_others(plant):
    store = plant(*shaking("轴承磨损", "M-1", 4), order("漏油", "M-2"))
    result = diagnose(store, "M-2 电机振动")
    assert (result.total, result.checks.rows[0]["basis_id"]) == (0, "plant_history")
    assert "In the whole plant: 4" in result.note


def test_an_assets_type_chooses_the_charts(plant):
    store = plant(order("漏油", "D-1", asset_type="直流电机"), order("漏油", "A-1"))
    direct, alternating = (diagnose(store, f"{tag} 不能启动").checks for tag in ("D-1", "A-1"))
    assert ("component:brush",) in cells(direct, "component_id")[:8]
    assert ("fault:phase_loss",) not in cells(direct, "fault_id")
    assert ("fault:phase_loss",) in cells(alternating, "fault_id")


def test_the_component_filter_holds_beside_a_part_in_the_symptom(plant):
    store = plant(
        order("电机轴承发热"),
        order("电机绕组发热"),
        order("电机跳闸", cause="轴承卡死"),
        order("电机跳闸"),
    )
    hot = diagnose(store, "电机发热", component="轴承")
    assert [case.text for case in hot.cases] == ["电机轴承发热"]
    assert hot.checks.rows[0]["component_id"] == BEARING
    assert diagnose(store, "电机跳闸", component="bearing").total == 1


def test_only_work_that_was_done_is_a_fix(plant):
    store = plant(
        order("电机异响", day=0, cause="轴承磨损", action="更换轴承，建议更换电机"),
        order("电机异响", day=1, cause="风罩松动", action="紧固风罩", status="已取消"),
        order("电机异响", day=2, cause="联轴器磨损", action="更换联轴器", status="待备件"),
    )
    result = diagnose(store, "电机异响")
    assert cells(result.actions, "action", "component", "records") == [("replace", "bearing", 1)]
    assert result.actions.left_out == 2


def test_a_part_that_was_only_replaced_is_checked_but_is_no_stated_cause(plant):
    store = plant(*(order("电机异响", day=day, action="更换联轴器") for day in range(3)))
    assert found(store, fault="fault:unstated")
    result = diagnose(store, "电机异响")
    assert result.causes.rows == ()
    assert cells(result.checks, "suspect", "fault_id", "records")[0] == ("coupling", None, 3)


def test_a_symptom_is_found_where_it_is_only_an_effect(plant):
    burnt = order("电机冒烟跳闸，定子绕组烧毁", cause="绝缘老化导致匝间短路", action="重绕")
    assert diagnose(plant(burnt), "电机冒烟").total == 1


def test_a_condition_or_a_reading_does_not_hide_the_history(plant):
    store = plant(order("电机跳闸"), order("轴承过热"), order("轴承异响"))
    for words in "trips under load", "trips on load", "trips at speed":
        assert [case.text for case in diagnose(store, words).cases] == ["电机跳闸"]
    assert [case.text for case in diagnose(store, "轴承温度105℃").cases] == ["轴承过热"]


def test_a_records_own_words_find_it_even_where_they_name_no_fault_of_it(plant):
    store = plant(order("风机有情况", cause="轴承磨损"), order("漏油"))
    assert [case.text[:5] for case in diagnose(store, "风机有情况").cases] == ["风机有情况"]
