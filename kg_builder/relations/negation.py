"""Faults that a text denies, rules out, only looks for or prevents."""

import re
from collections.abc import Collection

from kg_builder.relations.cues import CUES
from kg_builder.relations.layout import Layout
from kg_builder.text.wordlists import any_of, meanings

_CUES = CUES["negation"]
_LOOKALIKE = any_of(_CUES["lookalikes"])
_BEFORE = any_of(_CUES["before"], then=r"(?:[^\W\da-z]{0,4}|(?: [a-z]+){0,2}) *$")
_AFTER = any_of(_CUES["after"])
_AFTER_INSPECTION = any_of(_CUES["after_inspection"])
_REACH = meanings({name: _CUES[name] for name in ("resets", "over_clause")})
_REACH_CUE = any_of(_REACH)
_STILL = re.compile("未|不|没|仍|无法")
# These deny only the very next word: 不漏油, but not 不用时漏油.
_NEXT_WORD_ONLY = ("不", "防")


def find_negated(layout: Layout, inspections: Collection[int]) -> set[int]:
    """`inspections` indexes the mentions that are checks."""
    negated: set[int] = set()
    in_reach = inspected = False
    for index, kind in enumerate(layout.types):
        if index and layout.clauses[index] != layout.clauses[index - 1]:
            in_reach = inspected = False
        lead = _LOOKALIKE.sub("_", layout.lead(index))
        for cue in _REACH_CUE.findall(lead):
            in_reach = _REACH[cue] == "over_clause"
        in_reach = in_reach or bool(inspected and _AFTER_INSPECTION.search(lead))
        inspected = inspected or index in inspections
        if kind == "fault" and (in_reach or _denied(layout, index, lead, negated)):
            negated.add(index)
    return negated


def _denied(layout: Layout, index: int, lead: str, negated: set[int]) -> bool:
    if _denies(lead):
        return True
    if index and not layout.gaps[index].strip() and layout.types[index - 1] != "action":
        # "no oil leaks", 无过载报警: the denial stands before the word that the fault follows.
        before = _LOOKALIKE.sub("_", layout.lead(index - 1))
        if _denies(before) and not before.endswith("不"):
            return True
    if index - 1 in negated and layout.continues_list(index):
        return True
    trail = layout.trail(index)
    gone = _AFTER.search(trail)
    between = trail[: gone.start()].strip() if gone else ""
    return bool(gone and len(between) <= 4 and not _STILL.search(between))


def _denies(lead: str) -> bool:
    cue = _BEFORE.search(lead)
    if cue is None:
        return False
    between = lead[cue.end(1) :]
    return not _REACH_CUE.search(between) and not (cue[1] in _NEXT_WORD_ONLY and between.strip())
