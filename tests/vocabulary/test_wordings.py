"""How people in different industries write, and what an engineer would code it under."""

import pytest

from kg_builder.linking.dictionary import builtin_vocabulary, dictionary_spans
from kg_builder.linking.linker import Linker
from kg_builder.linking.wording import BARE_WORDS, WORDING
from kg_builder.text.folding import fold_with_offsets

VOCABULARY = builtin_vocabulary()
LINKER = Linker(VOCABULARY)


@pytest.mark.parametrize(
    ("family", "wordings"),
    [
        ("fault:failed", "B/D, o/o/o, out of service, out"),
        ("fault:blocked", "chocked, chokage, 蓬煤"),
        ("fault:alarm", "报"),
        ("fault:detached", "脱了"),
        ("fault:no_operation", "not taking start, doesn't switch on, didn't rotate"),
        ("fault:no_delivery", "doesn't suck, not building pressure, pumps not"),
        ("fault:loss_of_function", "not slurping, 不翻料"),
        ("fault:deformed", "撞扁, 砸凹"),
        ("fault:noise", "滋滋声"),
        ("fault:burnt", "熔断"),
        ("action:repair", "freed, 补焊, attended"),
        ("component:bearing", "电 机 轴 承, 轴 承, DE 轴承"),
        ("component:controller", "触发板, AI模块"),
        ("fault:misaligned", "miss tracking, run deviation, going one side"),
        ("fault:broken", "patah, let go, got teared"),
        ("fault:too_low", "loses pressure, short on head"),
        ("component:machine", "rotary breaker, pressure screen, bottle washer, barge loader"),
        ("component:screen_panel", "panel screen, wedge wire"),
        ("component:dipstick", "engine dipstick"),
        ("component:stick", "stick, 斗杆"),
        ("component:electronic_module", "模块"),
        ("fault:collision", "hit by, crashed, 撞机"),
        ("fault:noise", "sound very big, sound problem"),
        ("fault:low_insulation", "megger is very poor, IR value not ok"),
        ("fault:cavitation", "lost the prime"),
        ("fault:loss_of_function", "lost navigation, door not latch"),
        ("fault:too_high", "高达70℃"),
        ("fault:too_low", "只剩0.4MPa, 掉到17V"),
        ("fault:bad_odour", "smell, bad odor"),
        ("fault:smoke", "smells of burning, hot rubber smell"),
        ("fault:wrong_setting", "整定过小, 调得过高, set too tight"),
        ("fault:no_power", "lost all power, no 240v power"),
        ("fault:leak", "blowing out, loosing oil"),
        ("fault:broken", "punctured"),
        ("fault:contaminated", "covered by spatter, full of feathers"),
        ("fault:spurious_operation", "deploys by itself"),
        ("action:interchange", "互换, 对调, swapped over"),
        ("component:valve", "冷却水门, reflux valve"),
        ("component:pipe_fitting", "sump plug, hose coupling"),
        ("component:insulating_oil", "变压器油"),
        ("component:tank", "knockout drum, gas cylinder"),
    ],
)
def test_a_wording_is_coded_under_its_family(family, wordings):
    kind, wordings = family.partition(":")[0], wordings.split(", ")
    found = {text: VOCABULARY.family(LINKER.link(text, kind).concept) for text in wordings}
    assert found == dict.fromkeys(wordings, family)


def test_one_character_and_a_particle_are_no_homophone():
    assert LINKER.link("跑了", "fault").basis == "provisional"


def test_a_track_roller_is_no_idler():
    assert not VOCABULARY.is_a(LINKER.link("track roller", "component").concept, "component:idler")


def test_spaces_in_chinese_lose_none_of_a_compounds_wholes():
    assert LINKER.link("电 机 轴 承", "component").within == ("component:motor",)


def test_a_bare_word_is_found_neither_inside_a_mention_nor_in_a_query():
    assert LINKER.link("zonked out", "fault").basis == "provisional"
    assert dictionary_spans(fold_with_offsets("up and out"), VOCABULARY) == []


def test_bare_words_and_forms_name_concepts_and_hide_no_alias():
    assert {*BARE_WORDS, *WORDING["fault_forms"]} <= VOCABULARY.concepts.keys()
    typed = [(word, c.partition(":")[0]) for c, words in BARE_WORDS.items() for word in words]
    assert len(typed) == len(set(typed))
    assert [pair for pair in typed if VOCABULARY.lookup(*pair)] == []


@pytest.mark.parametrize(
    ("name", "concept"),
    [
        ("case conveyor", "conveyor"),
        ("cap feeder", "feeder"),
        ("cover conveyor", "cover"),
        ("hoist remote", "remote_control"),
        ("slew limit", "limit_switch"),
    ],
)
def test_a_compound_links_to_the_item_and_not_to_what_it_handles_or_serves(name, concept):
    assert LINKER.link(name, "component").concept == f"component:{concept}"
