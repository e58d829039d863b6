import pytest

from kg_builder.linking.linker import Linker
from kg_builder.vocabulary.files import builtin_concepts
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.concept import Concept

VOCABULARY = Vocabulary(builtin_concepts())
LINKER = Linker(VOCABULARY)

NEAR_NEIGHBOURS = {
    "component": """
        定子/转子 电动机/发电机 进气阀/排气阀 皮带/皮带轮 齿轮/齿轮箱 轴/轴承 链条/链轮
        电容/电阻 电极/电机 接触器/断路器 变压器/变频器 水泵/油泵 水泵/气泵 电流表/电压表
        输入轴/输出轴 电刷/刷握 螺栓/螺母 气缸/油缸 水管/油管 联轴器/离合器 加热器/散热器
        stator/starter motor/rotor feeder/fender inlet_valve/outlet_valve brush/bush
        breaker/brake hose/housing gear/guard bolt/belt stairs/stator fan/fin pump/sump
        valve/value cable/table filter/fitter""",
    "parameter": "电流/电压 温度/湿度 转速/转矩 压力/张力 current/voltage power/power_factor",
    "fault": """
        短路/断路 过压/欠压 过高/过低 过压/过流 漏油/缺油 漏电/漏水 漏气/漏油 断电/断裂
        不转/反转 松动/振动 过紧/松动 打不开/关不上 不加热/过热 不停/停机 过快/过慢
        匝间短路/相间短路 缺相/缺油 overvoltage/undervoltage high/low
        open_circuit/short_circuit loose/noise burnt/burst blocked/broken leaking/squeaking
        tripping/slipping won't_start/won't_stop""",
    "action": "安装/拆除 加油/放油 紧固/拆卸 检查/检修 install/remove repair/replace drain/refill",
}


@pytest.mark.parametrize("kind", NEAR_NEIGHBOURS)
def test_near_neighbours_never_merge(kind):
    pairs = [pair.replace("_", " ").split("/") for pair in NEAR_NEIGHBOURS[kind].split()]
    linked = {(a, b): {LINKER.link(word, kind).concept for word in (a, b)} for a, b in pairs}
    assert [pair for pair, concepts in linked.items() if len(concepts) == 1] == []


@pytest.mark.parametrize(
    ("text", "concept", "within"),
    [
        ("电机轴承", "bearing", ["motor"]),
        ("水泵电机", "motor", ["water_pump"]),
        ("水泵電機軸承", "bearing", ["motor", "water_pump"]),
        ("电机驱动端轴承", "bearing", ["motor"]),
        ("Pump Motor Bearings", "bearing", ["motor", "pump"]),
        ("drive end bearing", "bearing", []),
        ("接触器线圈总成", "winding", ["contactor"]),
    ],
)
def test_a_compound_links_by_its_head(text, concept, within):
    link = LINKER.link(text, "component")
    assert VOCABULARY.is_a(link.concept, f"component:{concept}")
    assert link.within == tuple(f"component:{whole}" for whole in within)


@pytest.mark.parametrize(
    ("text", "concept", "basis"),
    [
        ("gearbx", "component:gearbox", "fuzzy"),
        ("mechancial seal", "component:mechanical_seal", "fuzzy"),
        ("overheati", "fault:overheating", "fuzzy"),
        ("anolytpump", "component:pump", "fuzzy"),
        ("kapasitor", "component:capacitor", "fuzzy"),
        ("齿伦", "component:gear", "pinyin"),
        ("短露", "fault:short_circuit", "pinyin"),
    ],
)
def test_a_typo_links_to_what_was_meant(text, concept, basis):
    assert LINKER.link(text, concept.split(":")[0])[:2] == (concept, basis)


def test_a_homophone_of_two_concepts_links_to_neither():
    assert LINKER.link("段路", "fault").basis == "provisional"


def test_a_bare_denial_is_no_typo():
    assert LINKER.link("没有", "fault").basis == "provisional"


def test_a_denied_word_is_not_taken_for_the_word():
    assert LINKER.link("不能上升", "fault").concept == "fault:no_travel"
    assert LINKER.link("不能升高", "fault").concept == "fault:loss_of_function"


def test_an_unknown_name_becomes_a_provisional_concept_of_its_folded_text():
    assert LINKER.link("Ｚorb", "component") == ("component:?zorb", "provisional", ())


def test_a_provisional_concept_is_no_candidate_for_other_mentions():
    linker = Linker(Vocabulary([Concept(id="component:?zorblat", zh="zorblat", en="zorblat")]))
    assert linker.link("big zorblat", "component").concept == "component:?big zorblat"


@pytest.mark.parametrize(
    ("text", "concept_type", "concept"),
    [
        ("bearing crusher", "component", "component:bearing"),
        ("motor conveyor", "component", "component:motor"),
        ("o-ring pump", "component", "component:o_ring"),
        ("bolt liner hopper", "component", "component:bolt"),
        ("bearing oil pump", "component", "component:oil_pump"),
        ("screw feeder", "component", "component:feeder"),
        ("conveyor motor", "component", "component:motor"),
        ("pump casing upper", "component", "component:housing"),
        ("严重磨损过大", "fault", "fault:worn"),
        ("trip fault", "fault", "fault:trip"),
        ("pump p-101a", "component", "component:pump"),
        ("motor no.2", "component", "component:motor"),
        ("cv12belt", "component", "component:belt"),
        ("循环泵b", "component", "component:circulating_pump"),
        ("belt edge", "component", "component:belt"),
        ("导轨面", "component", "component:guide_rail"),
        ("pump hydraulic", "component", "component:hydraulic_pump"),
        ("airfilters", "component", "component:air_filter"),
        ("is off again", "fault", "fault:no_operation"),
        ("will not go up at all", "fault", "fault:no_travel"),
        ("can not be opened", "fault", "fault:will_not_open"),
        ("not print", "fault", "fault:no_operation"),
        ("pump (standby)", "component", "component:pump"),
        ("bearing drive side", "component", "component:bearing"),
        ("motor assembly l/h no.2", "component", "component:motor"),
        ("PT-101", "component", "component:sensor"),
        ("B轴", "component", "component:feed_axis"),
        ("KM2", "component", "component:contactor"),
        ("mechseal", "component", "component:mechanical_seal"),
        ("卡死不动", "fault", "fault:seized"),
        ("与机壳短路", "fault", "fault:ground_fault"),
        ("buckle", "fault", "fault:deformed"),
    ],
)
def test_the_telling_word_counts_wherever_it_stands(text, concept_type, concept):
    assert Linker(VOCABULARY).link(text, concept_type).concept == concept


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("screw conveyor drive", "transmission"),
        ("spindle drive", "drive"),
        ("conveyor servo drive", "servo_drive"),
        ("inverter card", "control_board"),
        ("变频器小板", "control_board"),
        ("机架小板", "plate"),
        ("air filter elements", "filter_element"),
        ("exhaust fan blades", "fan_blade"),
        ("vfd keyboard", "operator_panel"),
    ],
)
def test_some_heads_take_their_meaning_from_their_owner(text, concept):
    assert LINKER.link(text, "component").concept == f"component:{concept}"


@pytest.mark.parametrize(
    "text",
    ["no leaks", "no visible damage", "未预热", "长满青苔", "sink", "never overheated", "为0.4mm"],
)
def test_a_fault_word_that_states_no_fault_is_not_linked(text):
    assert LINKER.link(text, "fault").basis == "provisional"


def test_an_unknown_acronym_is_no_typo_of_a_known_one():
    assert LINKER.link("vfdx", "component").basis == "provisional"


def test_a_position_is_no_part():
    assert LINKER.link("drive side", "component").basis == "provisional"


def test_a_name_that_ends_in_endless_tags_is_given_up_on():
    assert LINKER.kind_named("zorb" + " a1" * 2000) is None


def test_one_character_is_a_whole_only_as_a_word_of_its_own():
    linker = Linker(VOCABULARY)
    assert linker.link("模拟电压", "parameter").within == ()
    assert linker.link("泵前阀门", "component").within == ("component:pump",)


@pytest.mark.parametrize("text", ["DG201", "SAG210/2NC", "BLWR"])
def test_capitals_in_chinese_text_are_no_english_shorthand(text):
    assert LINKER.link(text, "component", True).basis == "provisional"


@pytest.mark.parametrize(
    ("text", "concept"),
    [
        ("电机DG201", "motor"),
        ("PT-101", "sensor"),
        ("PLC", "plc"),
        ("电机brgs", "bearing"),
        ("“位置控制”板", "control_board"),
    ],
)
def test_chinese_text_keeps_its_names_tags_and_acronyms(text, concept):
    assert LINKER.link(text, "component", True).concept == f"component:{concept}"
