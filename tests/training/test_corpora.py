import json
import random

import pytest

from kg_builder.training.augmenting import with_substitutions
from kg_builder.training.corpora import doccano_line
from kg_builder.training.dataset import Folders, read_sources
from kg_builder.training.example import text_digest
from kg_builder.training.labelling import cleaned
from kg_builder.training.markup import parse_markup, read_standoff
from kg_builder.training.recipe import Source
from kg_builder_schemas.errors import InputError
from tests.tagging.samples import words

TEXT = "轴承座烧了"
MENTIONS = [("轴承座", "component"), ("烧", "fault")]
LINKED = ((0, 1, "has_fault"),)


@pytest.fixture
def read(tmp_path):
    def read(corpus_format, content, **keys):
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        (tmp_path / "corpus").write_bytes(text.encode())
        return read_sources(
            [Source(path="corpus", format=corpus_format, **keys)], Folders(tmp_path)
        )

    return read


def conll(tokens, places, gap=" ", newline="\n"):
    kinds = ["-component"] * 3 + ["-fault", ""]
    return newline.join(map("".join, zip(tokens, [gap] * 5, places, kinds, strict=True)))


def studio_label(name, start, end, kind):
    return {"id": name, "type": "labels", "value": {"start": start, "end": end, "labels": [kind]}}


CLUENER = {"text": TEXT, "label": {"fault": {"烧": [[3, 3]]}, "component": {"轴承座": [[0, 2]]}}}
DOCCANO = {
    "text": TEXT,
    "entities": [
        {"id": 7, "label": "component", "start_offset": 0, "end_offset": 3},
        {"id": 4, "label": "fault", "start_offset": 3, "end_offset": 4},
    ],
    "relations": [{"from_id": 7, "to_id": 4, "type": "has_fault"}],
}
STUDIO_RESULT = [
    studio_label("a", 0, 3, "component"),
    studio_label("b", 3, 4, "fault"),
    {"type": "relation", "from_id": "a", "to_id": "b", "labels": ["has_fault"]},
]
STUDIO = [
    {"data": {"text": TEXT}, "annotations": [{"result": STUDIO_RESULT}]},
    {"data": {"text": "skipped"}, "annotations": [{"was_cancelled": True, "result": []}]},
]
EXTRACTED = {
    "text": TEXT,
    "mentions": [
        {"start": 0, "end": 3, "type": "component"},
        {"start": 3, "end": 4, "type": "fault"},
    ],
    "relations": [{"head": 0, "tail": 1, "type": "has_fault"}],
}


@pytest.mark.parametrize(
    ("corpus_format", "content", "relations"),
    [
        *[("conll", conll(TEXT, places), ()) for places in ("BIIBO", "BIISO", "BIESO", "BMESO")],
        ("conll", "\ufeff" + conll(TEXT, "BIIBO", "\t", "\r\n") + "\r\n\r\n", ()),
        ("conll", conll(["轴0", "承1", "座2", "烧0", "了0"], "BIIBO", "\t"), ()),
        ("cluener", CLUENER, ()),
        ("doccano", {"text": TEXT, "label": [[0, 3, "component"], [3, 4, "fault"]]}, ()),
        ("doccano", DOCCANO, LINKED),
        ("label-studio", STUDIO, LINKED),
        ("mentions", EXTRACTED, LINKED),
        ("markup", "# a comment\n[轴承座|c1][烧|f:1]了\n", LINKED),
    ],
)
def test_every_format_gives_the_same_example(read, corpus_format, content, relations):
    [example] = read(corpus_format, content)
    assert (example.text, words(TEXT, example.spans), example.relations) == (
        TEXT,
        MENTIONS,
        relations,
    )


def test_doccano_counts_an_emoji_or_a_rare_character_as_two(read):
    entry = {"text": "🔧𨱏头坏👍", "label": [[2, 5, "component"], [5, 6, "fault"]]}
    [example] = read("doccano", entry)
    assert words(example.text, example.spans) == [("𨱏头", "component"), ("坏", "fault")]
    assert json.loads(doccano_line(example)) == entry

    to_the_end = {"id": 1, "start_offset": 5, "end_offset": 8, "label": "fault"}
    [example] = read("doccano", {"text": entry["text"], "entities": [to_the_end]})
    assert words(example.text, example.spans) == [("坏👍", "fault")]


def test_english_conll_keeps_its_spaces_and_reads_the_last_column(read):
    content = "-DOCSTART- O\n\nfan NN B-part\ncowl NN I-part\nloose JJ O\n\npump NN B-part\n"
    found = [(e.text, words(e.text, e.spans)) for e in read("conll", content)]
    assert found == [("fan cowl loose", [("fan cowl", "part")]), ("pump", [("pump", "part")])]


def test_ccks_triples_share_their_entities_and_can_be_renamed(read):
    triples = [
        {"h": {"pos": [0, 3]}, "t": {"pos": [3, 4]}, "relation": "部件故障"},
        {"h": {"pos": [0, 3]}, "t": {"pos": [0, 2]}, "relation": "组成"},
    ]
    names = {"head/部件故障": "component", "tail/部件故障": "fault"}
    content = {"text": TEXT, "spo_list": triples}
    [example] = read("ccks", content, labels=names, relations={"部件故障": "has_fault"})
    assert (words(TEXT, example.spans), example.relations) == (MENTIONS, LINKED)


def test_maintie_keeps_nested_entities(read):
    entities = [
        {"start": 0, "end": 2, "type": "Object/Horn"},
        {"start": 1, "end": 2, "type": "Object"},
    ]
    relations = [{"head": 0, "tail": 1, "type": "isA"}]
    entry = {"tokens": ["air", "horn", "u/s"], "entities": entities, "relations": relations}
    [example] = read("maintie", [entry], labels={"Object": "part"})
    assert words(example.text, example.spans) == [("air horn", "part"), ("horn", "part")]
    assert example.relations == ((0, 1, "isA"),)


def test_standoff_labels_find_their_text_by_digest():
    [example] = read_standoff(f"{text_digest(TEXT)} [{{3}}|c1][{{1}}|f:1]{{1}}", ["other", TEXT])
    assert (words(example.text, example.spans), example.relations) == (MENTIONS, LINKED)


def test_standoff_labels_find_the_typed_side_of_a_norm_file(read, tmp_path):
    (tmp_path / "orders.norm").write_text(
        "REPL\treplace\n\nair\tair conditioner\ncon\t\nU/S\tbad\n"
    )
    labels = f"{text_digest('air con U/S')} [{{7}}|c1]{{1}}[{{3}}|fM:1]"
    [example] = read("standoff", labels, texts="orders.norm")
    assert words(example.text, example.spans) == [("air con", "component"), ("U/S", "fault")]


@pytest.mark.parametrize(
    ("corpus_format", "content", "cause"),
    [
        ("conll", "轴 X-part", "not a tag"),
        ("markup", "[轴承|c]\n[烧|f:9]", "line 2"),
        ("doccano", {"text": "烧", "label": [[0, 9, "fault"]]}, "lies outside"),
        ("doccano", {"text": "烧", "label": [[0, 1, 5]]}, "type"),
        ("mentions", EXTRACTED | {"relations": [{"head": 0, "tail": 2, "type": "x"}]}, "relation"),
        ("cluener", DOCCANO, "not in the format"),
        ("maintie", "{", "Check the file"),
        ("brat", "", "unknown format"),
    ],
)
def test_a_bad_corpus_names_its_fault(read, corpus_format, content, cause):
    with pytest.raises(InputError, match=cause):
        read(corpus_format, content)


def test_substitution_moves_spans_and_relations_with_the_new_words():
    template, donor = parse_markup("有[轴承座|c1]在[烧|f:1]"), parse_markup("[泵|c][异响|f]")
    made = with_substitutions([template] * 30, [donor], {}, random.Random(1))
    assert {example.relations for example in made} == {LINKED}
    found = ((e.text, *(word for word, _ in words(e.text, e.spans))) for e in made)
    assert {tuple(text.replace(" ", "") for text in texts) for texts in found} == {
        (f"有{part}在{fault}", part, fault) for part in ("轴承座", "泵") for fault in ("烧", "异响")
    }


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("见https://a.example/x?y=1轴承磨损", "见 轴承磨损"),
        ("★电机<br>异\u200b响😀\ufe0f", "电机 异响"),
        ("温度>80℃，L/H  M-101 <5 A\n\n已换。", "温度>80℃，L/H M-101 <5 A\n已换。"),
    ],
)
def test_cleaning_removes_addresses_and_ornaments_and_keeps_punctuation(raw, clean):
    assert cleaned(raw) == clean
