"""A parameter that will not rise is too low, and one that will not fall is too high."""

from kg_builder.relations.cues import CUES
from kg_builder.relations.layout import Layout
from kg_builder.text.wordlists import any_of, meanings

NO_TRAVEL = "fault:no_travel"

_LEVELS = meanings(CUES["levels"])
_DIRECTION = any_of(_LEVELS)


def travel_or_level(layout: Layout, fault: int) -> str:
    """The concept of a fault such as 升不上去, by what it is said of."""
    if fault and layout.types[fault - 1] == "parameter":
        direction = _DIRECTION.search(layout.words[fault])
        if direction and layout.clauses[fault - 1] == layout.clauses[fault]:
            return _LEVELS[direction[1]]
    return NO_TRAVEL
