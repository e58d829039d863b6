"""The pairs of mentions that could be related, each described by its wording and order."""

from collections.abc import Iterator

from kg_builder.relations.layout import Layout
from kg_builder.relations.rules import CAUSAL_CUE, Triple, relate_by_rules
from kg_builder.text.tokens import has_chinese, split_tokens
from schemas.annotation import RelationType

_REACH = 8
_PREPOSITIONS = frozenset({"on", "of", "in", "at", "for", "to", "from"})
_KINDS: dict[tuple[str, str], RelationType] = {
    ("component", "fault"): "has_fault",
    ("parameter", "fault"): "has_fault",
    ("action", "component"): "acts_on",
    ("component", "component"): "part_of",
    ("parameter", "component"): "part_of",
    ("fault", "fault"): "causes",
}


def describe_pairs(layout: Layout) -> Iterator[tuple[Triple, list[str]]]:
    if len(layout) < 2:
        return
    by_rule = set(relate_by_rules(layout))
    language = "z" if has_chinese("".join(layout.words)) else "e"
    letters = "^" + "".join(kind[0] for kind in layout.types) + "$"
    gaps = [["0" if t.isdigit() else t for t in split_tokens(gap)] for gap in layout.gaps]
    joints = [_joint(layout, at, tokens) for at, tokens in enumerate(gaps)]
    for head, head_type in enumerate(layout.types):
        for tail in range(max(0, head - _REACH), min(len(layout), head + _REACH + 1)):
            kind = _KINDS.get((head_type, layout.types[tail]))
            if kind is None or head == tail:
                continue
            first, last = sorted((head, tail))
            # A sketch of the stretch, such as "c.f,a": mentions, and how each joins the next.
            sketch = letters[first + 1] + "".join(
                joints[at] + letters[at + 1] for at in range(first + 1, last + 1)
            )
            before, after = letters[first] + joints[first], joints[last + 1] + letters[last + 2]
            ruled = (head, tail, kind) in by_rule
            clauses = min(3, layout.clauses[last] - layout.clauses[first])
            between = "".join(sorted(set(letters[first + 2 : last + 1])))
            traits = [
                f"rule {ruled} {clauses} {head_type[0]}",
                f"apart {last - first} {clauses}",
                f"sentences {layout.sentences[last] > layout.sentences[first]}",
                f"between {between} {clauses} {ruled}",
                f"sketch {sketch}",
                f"before {before} {sketch}",
                f"after {sketch} {after}",
                f"around {before} {sketch} {after}",
                f"opens {before} {sketch[:3]}",
                f"closes {sketch[-3:]} {after}",
                f"opens3 {sketch[:5]}",
                f"closes3 {sketch[-5:]}",
                f"head {layout.words[head]}",
                f"tail {layout.words[tail]}",
                f"head ends {_ending(layout.words[head])} {clauses > 0}",
                f"tail ends {_ending(layout.words[tail])} {clauses > 0}",
                f"same {layout.words[head] == layout.words[tail]}",
                f"lead {gaps[first][-2:]}",
                f"lead1 {gaps[first][-1:]}",
                f"left {gaps[first + 1][:2]}",
                f"left1 {gaps[first + 1][:1]}",
                f"right {gaps[last][-2:]}",
                f"right1 {gaps[last][-1:]}",
                f"trail {gaps[last + 1][:2]}",
                f"trail1 {gaps[last + 1][:1]}",
                *{f"in {t}" for at in range(first + 1, last + 1) for t in gaps[at][:12]},
            ]
            prefix = f"{kind[0]}{language}{'>' if head < tail else '<'}"
            yield (head, tail, kind), [prefix + trait for trait in traits]


def _joint(layout: Layout, at: int, tokens: list[str]) -> str:
    if not tokens and "\n" not in layout.gaps[at]:
        return "."
    if layout.continues_list(at):
        return "&"
    if at and layout.clauses[at] != layout.clauses[at - 1]:
        return ","
    if CAUSAL_CUE.search(layout.gaps[at]):
        return ">"
    return "'" if tokens and (tokens[-1] == "的" or tokens[0] in _PREPOSITIONS) else "_"


def _ending(word: str) -> str:
    return word.rpartition(" ")[2] if word.isascii() else word[-1]
