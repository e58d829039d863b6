"""The whole pipeline with the model that ships."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg_builder.pipeline import Pipeline, load_tagger
from kg_builder.tagging.bundle import CARD_FILE, DEFAULT_MODEL, read_description
from kg_builder.training.corpora import read_corpus
from kg_builder.training.markup import read_markup
from kg_builder.training.recipe import read_recipe
from kg_builder_schemas.record import Passage, Record
from kg_builder_schemas.settings import Settings
from tests.relations.marked import VOCABULARY, names

RECIPES = Path(__file__).parent.parent / "recipes"
PIECES = [
    "電機",
    "轴承",
    "磨损",
    "，",
    "无",
    "ＶＦＤ",
    " leaking ",
    "℃",
    "\u200b",
    "\r\n",
    "㈱",
    "😀",
    "更换",
]


@pytest.fixture(scope="module")
def annotate():
    pipeline = Pipeline(VOCABULARY, Settings(), load_tagger(Settings(device="cpu")))
    return lambda text: pipeline.annotate([Record(passages=[Passage(text=text)])])[0]


@pytest.mark.parametrize(
    ("text", "failures"),
    [
        ("伺服电机异响", [("servo_motor", "noise")]),
        ("电机发热冒烟", [("motor", "overheating"), ("motor", "smoke")]),
        ("电动机运行温度过高", [("motor", "overheating")]),
        ("mtr o/heating", [("motor", "overheating")]),
        ("軸承溫度高", [("bearing", "overheating")]),
        ("VFD报警", [("inverter", "alarm")]),
        ("6205轴承磨损", [("bearing", "worn")]),
        ("轴承无异响，风罩松动", [("fan_cover", "loose")]),
        ("pump bearnig seizd", [("bearing", "seized")]),
        ("下午开会", []),
        ("conveyor won;t run", [("conveyor", "no_operation")]),
        ("风 机 异 响", [("fan", "noise")]),
        ("皮带使用到期，按计划更换", []),
        ("Replaced o-ring, leak test passed", [("o_ring", "unstated")]),
        ("Silo 7 dry 3 feeder motor tripping", [("motor", "trip")]),
        ("Feed pump_tripped", [("pump", "trip")]),
        ("the P.L.C. tripped, UPS ok", [("plc", "trip")]),
        ("Renew LH engine mount", [("vibration_mount", "unstated")]),
    ],
)
def test_failures_are_found_in_text_as_fitters_type_it(annotate, text, failures):
    assert [names(f.component, f.fault) for f in annotate(text).failures] == failures


@pytest.mark.parametrize("wording", ["更换{}", "换{}", "电机异响，更换{}", "已更换{}，试车正常"])
def test_a_part_is_found_after_the_work_on_it(annotate, wording):
    for part in "轴承", "联轴器", "接触器", "油封", "电容", "碳刷", "风扇", "变频器":
        assert part in [mention.text for mention in annotate(wording.format(part)).mentions]


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join))
def test_mentions_point_at_the_text_as_written_and_never_overlap(annotate, text):
    reached = 0
    for mention in annotate(text).mentions:
        assert reached <= mention.start < mention.end
        assert text[mention.start : mention.end] == mention.text
        reached = mention.end


def test_the_end_of_a_long_text_is_read(annotate):
    assert annotate("今天照常生产。" * 600 + "联轴器断裂").mentions[-1].text == "断裂"


def test_the_bundle_is_small_and_has_a_card():
    assert sum(path.stat().st_size for path in DEFAULT_MODEL.iterdir()) <= 10_000_000
    assert "model-labelled" in (DEFAULT_MODEL / CARD_FILE).read_text("utf-8")


@pytest.mark.parametrize("recipe", ["default.yaml", "benchmarks/speed.yaml"])
def test_the_network_that_is_rebuilt_or_timed_has_the_shipped_sizes(recipe):
    sizes = {"width", "bigram_width", "transformer_blocks", "attention_heads", "lstm_width", "head"}
    shipped, own = read_description(DEFAULT_MODEL), read_recipe(RECIPES / recipe)
    assert own.architecture.model_dump(include=sizes) == shipped.architecture.model_dump(
        include=sizes
    )


def test_the_corpus_is_well_formed():
    paths = RECIPES.glob("co*/*.txt")
    examples = [example for path in paths for example in read_corpus(path, read_markup)]
    assert len(examples) > 12_000
    for example in examples:
        roles = {role for _, role in example.roles}
        assert not roles or "main" in roles, example.text
