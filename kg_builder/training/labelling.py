"""First labels for raw text, from the vocabulary, for a person to correct."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from kg_builder.linking.dictionary import dictionary_spans
from kg_builder.text.folding import fold_with_offsets
from kg_builder.training.example import Example
from kg_builder.vocabulary.index import Vocabulary

_ADDRESS = re.compile(r"(?:https?://|ftp://|(?<![a-z])www\.)[!#-;=?-~]+", re.IGNORECASE)
_HTML_TAG = re.compile(r"</?(?:a|b|br|div|i|img|p|span)\b[^<>]{0,200}>", re.IGNORECASE)
_INVISIBLE = ("Cf", "Cs", "Co")
_UNITS = "°℃℉№㎜㎝㎡㎥㎏㎾"


def cleaned(text: str) -> str:
    """Without web addresses, HTML tags, emoji and ornaments. Punctuation and units stay."""
    plain = "".join(map(_kept, _ADDRESS.sub(" ", _HTML_TAG.sub(" ", text))))
    return "\n".join(" ".join(words) for line in plain.splitlines() if (words := line.split()))


def _kept(character: str) -> str:
    category = unicodedata.category(character)
    if category in _INVISIBLE or "\ufe00" <= character <= "\ufe0f":
        return ""
    is_ornament = category == "So" and character not in _UNITS
    return " " if is_ornament or (category == "Cc" and character != "\n") else character


def label_texts(texts: Iterable[str], vocabulary: Vocabulary) -> Iterator[Example]:
    """Each distinct text once."""
    for text in filter(None, dict.fromkeys(map(cleaned, texts))):
        yield Example(text, tuple(dictionary_spans(fold_with_offsets(text), vocabulary)))
