"""Readers for the formats in which labelled corpora are published or exported."""

import json
import re
from bisect import bisect, bisect_left
from collections.abc import Callable, Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any, get_args

from kg_builder.text.tokens import has_chinese
from kg_builder.training.example import Example
from kg_builder.training.markup import read_markup
from kg_builder_schemas.annotation import FindingRole, Span
from kg_builder_schemas.errors import InputError

Pairs = list[tuple[str, str]]
"""Each word as typed and in its normal form, which is empty where it joins the word before."""

_SEGMENTED_CHARACTER = re.compile(r"\D\d+")


def read_conll(content: str) -> Iterator[Example]:
    """A token and its tag a line, in BIO, BIOS, BIOES or BMES."""
    for block in re.split(r"\n[ \t]*\n", content):
        rows = [row for line in block.split("\n") if (row := re.findall(r"[^ \t]+", line))]
        if not rows or rows[0][0] == "-DOCSTART-":
            continue
        tokens = [row[0] if row[1:] else " " for row in rows]
        # Weibo writes each character's place in its word after it.
        if all(len(token) > 1 and token[-1].isdigit() for token in tokens) and any(
            _SEGMENTED_CHARACTER.fullmatch(token) and has_chinese(token) for token in tokens
        ):
            tokens = [token[0] for token in tokens]
        by_character = has_chinese("".join(tokens)) or all(len(token) == 1 for token in tokens)
        text, offsets = _joined(tokens, "" if by_character else " ")
        yield Example(text, _tagged_spans([row[-1] for row in rows], offsets))


def _joined(tokens: list[str], gap: str) -> tuple[str, list[tuple[int, int]]]:
    starts = accumulate((len(token) + len(gap) for token in tokens), initial=0)
    return gap.join(tokens), [(at, at + len(t)) for at, t in zip(starts, tokens, strict=False)]


def _tagged_spans(tags: list[str], offsets: list[tuple[int, int]]) -> tuple[Span, ...]:
    spans: list[Span] = []
    open_type = None
    for tag, (start, end) in zip(tags, offsets, strict=True):
        place, _, kind = tag.partition("-")
        if tag != "O" and (place not in set("BIMES") or not kind):
            raise ValueError(f"{tag!r} is not a tag such as B-fault or O")
        if kind == open_type and place in "IME":
            spans[-1] = spans[-1]._replace(end=end)
        elif kind:
            spans.append(Span(start, end, kind))
        open_type = kind if place in "BIM" else None
    return tuple(spans)


def _json_lines(content: str) -> Iterator[Any]:
    return (json.loads(line) for line in content.split("\n") if line.strip())


def read_cluener(content: str) -> Iterator[Example]:
    for entry in _json_lines(content):
        spans = (
            Span(start, last + 1, kind)
            for kind, names in entry["label"].items()
            for places in names.values()
            for start, last in places
        )
        yield Example(entry["text"], tuple(sorted(spans)))


def read_ccks(content: str) -> Iterator[Example]:
    """Triples. A span's type is "head/" or "tail/" and the relation's name."""
    for entry in _json_lines(content):
        spans: dict[tuple[int, int], Span] = {}
        relations = []
        for triple in entry["spo_list"]:
            places = []
            for key, side in (("h", "head"), ("t", "tail")):
                start, end = triple[key]["pos"]
                spans.setdefault((start, end), Span(start, end, f"{side}/{triple['relation']}"))
                places.append(list(spans).index((start, end)))
            relations.append((places[0], places[1], triple["relation"]))
        yield Example(entry["text"], tuple(spans.values()), tuple(relations))


def read_maintie(content: str) -> Iterator[Example]:
    for entry in json.loads(content):
        text, offsets = _joined(entry["tokens"], " ")
        spans = (
            Span(offsets[e["start"]][0], offsets[e["end"] - 1][1], e["type"])
            for e in entry["entities"]
        )
        relations = ((r["head"], r["tail"], r["type"]) for r in entry["relations"])
        yield Example(text, tuple(spans), tuple(relations))


def read_doccano(content: str) -> Iterator[Example]:
    """Its offsets count UTF-16 units, as JavaScript does: an emoji or a rare character is two."""
    for entry in _json_lines(content):
        entities = entry.get("entities", entry.get("label", entry.get("labels")))
        places = {e["id"]: at for at, e in enumerate(entities) if isinstance(e, dict) and "id" in e}
        spans = (
            Span(e["start_offset"], e["end_offset"], e["label"])
            if isinstance(e, dict)
            else Span(*e)
            for e in entities
        )
        relations = (
            (places[r["from_id"]], places[r["to_id"]], r["type"])
            for r in entry.get("relations", ())
        )
        units = _utf16_offsets(entry["text"])
        in_characters = (_in_characters(span, units, entry["text"]) for span in spans)
        yield Example(entry["text"], tuple(in_characters), tuple(relations))


def doccano_line(example: Example) -> str:
    """The line that doccano imports, and that `read_doccano` reads back."""
    units = _utf16_offsets(example.text)
    labels = [(units[span.start], units[span.end], span.type) for span in example.spans]
    return json.dumps({"text": example.text, "label": labels}, ensure_ascii=False)


def _utf16_offsets(text: str) -> list[int]:
    """Where each character starts, and last of all where the text ends."""
    return list(accumulate((1 + (character > "\uffff") for character in text), initial=0))


def _in_characters(span: Span, units: list[int], text: str) -> Span:
    """A span that takes in half of a character gets all of it."""
    if not 0 <= span.start < span.end <= units[-1]:
        raise ValueError(f"{span.start}-{span.end} lies outside {text[:30]!r}")
    return span._replace(start=bisect(units, span.start) - 1, end=bisect_left(units, span.end))


def read_label_studio(content: str) -> Iterator[Example]:
    for task in json.loads(content):
        finished = [a for a in task["annotations"] if not a.get("was_cancelled")]
        if not finished:
            continue
        results = finished[-1]["result"]
        labels = [result for result in results if result["type"] == "labels"]
        places = {label.get("id"): at for at, label in enumerate(labels)}
        values = (label["value"] for label in labels)
        relations = (
            (places[r["from_id"]], places[r["to_id"]], r["labels"][0])
            for r in results
            if r["type"] == "relation" and r.get("labels")
        )
        spans = (Span(value["start"], value["end"], value["labels"][0]) for value in values)
        yield Example(task["data"]["text"], tuple(spans), tuple(relations))


def read_mentions(content: str) -> Iterator[Example]:
    """What `kg-builder extract` or `review export` prints.

    Only `findings`, which a person has settled, teach roles. The model's own `failures` do not.
    """
    for entry in _json_lines(content):
        # A reading is a fault by its value, which a tagger cannot learn.
        left_out = [at for at, m in enumerate(entry["mentions"]) if m.get("basis") == "reading"]
        mentions = [m for at, m in enumerate(entry["mentions"]) if at not in left_out]
        findings = entry.get("findings")
        # Where no words tell one of the findings, the role of the other words is not certain.
        coded = findings is not None and all(finding["mentions"] for finding in findings)
        roles = {
            at - bisect(left_out, at): finding["role"]
            for finding in sorted(findings if coded else (), key=lambda f: f["role"] == "main")
            for at in finding["mentions"]
            if at not in left_out
        }
        yield Example(
            entry["text"],
            tuple(Span(m["start"], m["end"], m["type"]) for m in mentions),
            tuple(
                (head - bisect(left_out, head), tail - bisect(left_out, tail), r["type"])
                for r in entry.get("relations", ())
                for head, tail in [(r["head"], r["tail"])]
                if head not in left_out and tail not in left_out
            ),
            frozenset(at for at, mention in enumerate(mentions) if mention.get("negated")),
            roles=tuple(roles.items()),
            marks_roles=coded,
            columns=tuple(entry.get("columns", ())),
        )


READERS: dict[str, Callable[[str], Iterator[Example]]] = {
    "markup": read_markup,
    "mentions": read_mentions,
    "conll": read_conll,
    "cluener": read_cluener,
    "ccks": read_ccks,
    "maintie": read_maintie,
    "doccano": read_doccano,
    "label-studio": read_label_studio,
}


def read_pairs(path: Path) -> list[Pairs]:
    """MaintNorm's format: a word and its normal form a line, and a blank line after a text."""
    try:
        blocks = path.read_text("utf-8-sig").split("\n\n")
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: {error}. Name the data's folder with --corpora.") from None
    return [
        [line.partition("\t")[::2] for line in block.split("\n") if line]
        for block in blocks
        if block.strip()
    ]


def read_corpus(path: Path, reader: Callable[[str], Iterator[Example]]) -> list[Example]:
    try:
        examples = list(reader(path.read_text("utf-8-sig")))
        for example in examples:
            _check(example)
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: {error}. Check the file and its format.") from None
    except (KeyError, TypeError, IndexError, AttributeError) as error:
        raise InputError(f"{path}: not in the format named for it ({error!r}).") from None
    return examples


def _check(example: Example) -> None:
    opening = example.text[:30]
    for span in example.spans:
        if not 0 <= span.start < span.end <= len(example.text):
            raise ValueError(f"{span.start}-{span.end} lies outside {opening!r}")
        if not isinstance(span.type, str):
            raise ValueError(f"the type {span.type!r} in {opening!r} is not a name")
    for at, role in example.roles:
        if at not in range(len(example.spans)) or role not in get_args(FindingRole):
            raise ValueError(f"a finding in {opening!r} has no such mention or role")
    if example.columns and len(example.columns) != example.text.count("\n") + 1:
        raise ValueError(f"{opening!r} does not have one of `columns` for each line")
    for head, tail, _ in example.relations:
        if not {head, tail} <= set(range(len(example.spans))):
            raise ValueError(f"a relation in {opening!r} points at no span")
