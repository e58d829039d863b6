import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg_builder.text.folding import fold, fold_with_offsets
from kg_builder.text.phrases import PhraseFinder
from kg_builder.text.tokens import split_sentences, split_tokens

awkward_text = st.text(st.sampled_from("軸承Ｍ１℃ﬁ㈱İe\u0301\u200b\n ,。a") | st.characters())
seeded = settings(derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("written", "folded"),
    [
        ("軸承溫度高", "轴承温度高"),
        ("Ｍ－１０１", "m-101"),
        ("WON’T", "won't"),
        ("轴\u200b承", "轴承"),
        ("Cafe\u0301 café", "cafe cafe"),
        ("85℃", "85°c"),
    ],
)
def test_width_case_accents_and_traditional_forms_fold(written, folded):
    assert fold(written) == folded


def test_offsets_survive_characters_that_grow_and_vanish():
    text = "85℃\u200b軸承"
    folded = fold_with_offsets(text)
    start = folded.text.index("轴承")
    assert folded.to_original(start, start + 2) == (4, 6)
    assert folded.from_original(4, 6) == (start, start + 2)


@seeded
@given(awkward_text)
def test_every_token_lies_in_the_text_that_its_offsets_name(text):
    for sentence in split_sentences(text):
        for at, token in enumerate(sentence.tokens):
            assert token in fold(text[slice(*sentence.offsets(at, at))])


@seeded
@given(awkward_text, st.integers(4, 12))
def test_long_text_is_split_and_nothing_is_dropped(text, limit):
    sentences = list(split_sentences(text, limit))
    assert all(0 < len(sentence.tokens) <= limit for sentence in sentences)
    assert [token for s in sentences for token in s.tokens] == split_tokens(fold(text))


def test_a_long_line_is_cut_at_punctuation():
    sentences = split_sentences("轴承磨损。更换轴承", limit=7)
    assert ["".join(sentence.tokens) for sentence in sentences] == ["轴承磨损。", "更换轴承"]


def test_mixed_scripts_need_no_language_switch():
    assert split_tokens(fold("VFD报警 6205轴承")) == ["vfd", "报", "警", "6205", "轴", "承"]


def test_a_latin_phrase_matches_whole_words_only():
    finder = PhraseFinder([("oil", 1), ("oil seal", 2)])
    assert finder.find_longest("coil oil seal 漏oil") == [(5, 13, 2), (15, 18, 1)]


def test_ascii_folds_alone_as_it_does_beside_chinese():
    for character in map(chr, range(128)):
        assert fold(character) + "轴" == fold(character + "轴")
