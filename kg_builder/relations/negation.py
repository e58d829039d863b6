"""Faults that a text denies, rules out, only looks for or prevents."""

import re
from collections.abc import Collection
from typing import NamedTuple

from kg_builder.relations.cues import CUES
from kg_builder.relations.layout import Layout
from kg_builder.text.snippets import BySnippet
from kg_builder.text.wordlists import any_of, meanings

_CUES = CUES["negation"]
_LOOKALIKE = any_of(_CUES["lookalikes"])
_BEFORE = any_of(_CUES["before"], then=r"(?:[^\W\da-z]{0,4}|(?: [a-z]+){0,2}) *$")
_AFTER = any_of(_CUES["after"])
_AFTER_INSPECTION = any_of(_CUES["after_inspection"])
_CONJUNCTION = any_of(CUES["conjunctions"])
_CHECK = any_of(_CUES["checks"])
_REACH = meanings({name: _CUES[name] for name in ("resets", "over_clause")})
_REACH_CUE = any_of(_REACH)
_STILL = re.compile("未|不|没|仍|无法")
# These deny only the very next word: 不漏油, but not 不用时漏油.
_NEXT_WORD_ONLY = ("不", "防")
# "No" is a number in "6 no crane" and "mill no II".
_NUMBER = re.compile(r"(?:^|(?<=[a-z] ))\d+[ -]?no\b|\bno (?:[a-h]|i{1,3}|iv)\b(?!/)")


class _Lead(NamedTuple):
    """What the words before a mention say."""

    reach: bool | None
    """Whether a denial runs on over the rest of the clause, or None if that is left as it was."""
    looks_for: bool
    denies: bool
    denies_second: bool
    """Whether the denial also holds for a fault that directly follows the mention."""


def find_negated(layout: Layout, inspections: Collection[int]) -> set[int]:
    """`inspections` indexes the mentions that are checks."""
    negated: set[int] = set()
    in_reach = inspected = False
    for index, kind in enumerate(layout.types):
        if index and layout.clauses[index] != layout.clauses[index - 1]:
            in_reach = inspected = False
        lead = _lead_of(layout, index)
        if lead.reach is not None:
            in_reach = lead.reach
        elif in_reach and kind == "fault":
            in_reach = not _begins_anew(layout, index, negated)
        in_reach = in_reach or (inspected and lead.looks_for)
        inspected = inspected or index in inspections
        if kind == "fault" and (in_reach or lead.denies or _denied(layout, index, negated)):
            negated.add(index)
    return negated


def _lead_of(layout: Layout, index: int) -> _Lead:
    """The "nil" of "flow nil pump tripped" is said of the flow."""
    written = layout.leads[index]
    lead = _LEADS[written]
    if lead.denies and index and layout.gaps[index].strip() in _CUES["also_trailing"]:
        if layout.types[index - 1] == "parameter":
            return _LEADS[""]
        return lead._replace(denies_second=layout.types[index - 1] != "component")
    return lead


def _begins_anew(layout: Layout, index: int, negated: set[int]) -> bool:
    """With no commas, a thing and its fault follow a denial: "to prevent damage mill stopped"."""
    return (
        index - 2 in negated
        and layout.types[index - 1] != "fault"
        and layout.gaps[index - 1] == " "
        and layout.words[index].isascii()
        and not _CONJUNCTION.search(layout.gaps[index])
    )


def _denied(layout: Layout, index: int, negated: set[int]) -> bool:
    follows = index and not layout.gaps[index].strip() and layout.types[index - 1] != "action"
    # "no oil leaks", 无过载报警: the denial stands before the word that the fault follows.
    if follows and _lead_of(layout, index - 1).denies_second:
        return layout.words[index] not in _CUES["events"]
    if layout.words[index] in _CUES["checked_for"] and _names_a_check(layout, index):
        return True
    # "no leaks or bearing noise"
    if follows and index - 2 in negated and layout.gaps[index - 1] in (" or ", " nor "):
        return True
    return (index - 1 in negated and index in layout.listed) or _GONE[layout.trails[index]]


def _names_a_check(layout: Layout, index: int) -> bool:
    following = "".join([layout.gaps[index + 1], *layout.words[index + 1 : index + 2]])
    return bool(_CHECK.match(following.lstrip(" -")))


def _read_lead(written: str) -> _Lead:
    lead = _LOOKALIKE.sub("_", _NUMBER.sub("_", written))
    cues, denies = _REACH_CUE.findall(lead), _denies(lead)
    reach = _REACH[cues[-1]] == "over_clause" if cues else None
    looks_for = bool(_AFTER_INSPECTION.search(lead))
    return _Lead(reach, looks_for, denies, denies and _passes_over_a_thing(lead))


def _passes_over_a_thing(lead: str) -> bool:
    """Logs leave out commas: "no visible seal leak" is one phrase, "no spare motor burnt" two."""
    last_word = lead.split()[-1]
    if last_word.isascii():
        return last_word in _CUES["qualifiers"] or bool(_BEFORE.fullmatch(last_word))
    return not lead.endswith("不")


def _says_gone(trail: str) -> bool:
    gone = _AFTER.search(trail)
    between = trail[: gone.start()].strip() if gone else ""
    return bool(gone and len(between) <= 4 and not _STILL.search(between))


_LEADS = BySnippet(_read_lead)
_GONE = BySnippet(_says_gone)


def _denies(lead: str) -> bool:
    cue = _BEFORE.search(lead)
    if cue is None:
        return False
    between = lead[cue.end(1) :]
    return not _REACH_CUE.search(between) and not (cue[1] in _NEXT_WORD_ONLY and between.strip())
