"""What could be a finding of a record: each fault that is not denied, and each mended item."""

from dataclasses import dataclass

from kg_builder.coding.parts import Parts
from kg_builder.document import Document
from kg_builder.relations.cues import CUES
from kg_builder.text.snippets import BySnippet
from kg_builder.text.tokens import has_chinese
from kg_builder.text.wordlists import any_of
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.annotation import Mention

UNSTATED = "fault:unstated"
VAGUE = "fault:failed"

_NEED_CUE = any_of(CUES["request"]["part"])
_NEED = BySnippet(lambda lead: bool(_NEED_CUE.search(lead)))
_KINDS = {name: frozenset(concepts) for name, concepts in CUES["kinds"].items()}
# These were chosen on labelled records that were held out of training.
_SURE_OF_UNKNOWN_CHINESE = 0.8
# Higher, since plant tags are Latin.
_SURE_OF_UNKNOWN_LATIN = 0.97


@dataclass(slots=True, eq=False)
class Candidate:
    mention: int
    """The fault's mention. For `fault:unstated` it is the item's, or else the action's."""
    fault: str
    things: list[int]
    """The components or parameters that it is said of. With none, it is the asset's."""
    stated: bool = True
    """False where the only sign is work, a call for a new part, or its name as the cause."""
    action: int | None = None
    """That work."""


def is_kind(mention: Mention, kind: str) -> bool:
    """Whether it is, or is narrower than, a concept of a list under `kinds` in the cues."""
    concepts = _KINDS[kind]
    return mention.concept in concepts or not concepts.isdisjoint(mention.broader)


def find_candidates(document: Document, parts: Parts, vocabulary: Vocabulary) -> list[Candidate]:
    """In the order of the text."""
    found: dict[int, Candidate] = {}
    unstated = vocabulary.rulings.merged.get(UNSTATED, UNSTATED)
    for index, mention in enumerate(document.mentions):
        if mention.type == "fault" and not mention.negated:
            adds_nothing = index - 1 in found and _is_degree(index, document, parts)
            if _is_believed(mention) and not adds_nothing:
                found[index] = Candidate(index, mention.concept, _things(index, document, parts))
        elif mention.type == "action" and not is_kind(mention, "checks"):
            targets = parts.targets.get(index, ())
            for target in targets:
                if target not in found or is_kind(mention, "mending"):
                    found[target] = Candidate(target, unstated, [target], False, index)
            if not targets and is_kind(mention, "mending"):
                found[index] = Candidate(index, unstated, [], False, index)
        elif mention.type == "component" and index not in found:
            before = found.get(index - 1)
            listed = index in document.layout.listed and before and before.action is None
            if listed or _NEED[document.layout.leads[index]] or _is_blamed(index, document):
                found[index] = Candidate(index, unstated, [index], False)
    return [found[index] for index in sorted(found)]


def _is_believed(fault: Mention) -> bool:
    """A word that the vocabulary lacks counts only where the tagger was sure of it.

    Labelled text cannot teach this, since every word marked there is a real fault.
    """
    if fault.basis != "provisional":
        return True
    needed = _SURE_OF_UNKNOWN_CHINESE if has_chinese(fault.text) else _SURE_OF_UNKNOWN_LATIN
    return fault.confidence >= needed


def _follows_fault(fault: int, document: Document) -> bool:
    layout = document.layout
    return fault > 0 and layout.types[fault - 1] == "fault" and not layout.gaps[fault].strip(" ")


def _is_alone(mention: int, document: Document) -> bool:
    """Whether its column starts with it and has no other mention."""
    gaps = document.layout.gaps
    is_first = gaps[mention].endswith("\n") or not (mention or gaps[0])
    return is_first and (mention + 2 == len(gaps) or "\n" in gaps[mention + 1])


def _is_blamed(item: int, document: Document) -> bool:
    """Whether the cause is given as nothing but this item."""
    return _is_alone(item, document) and document.sections.of([document.mentions[item]]) == [
        "cause"
    ]


def _is_under_a_lone_part(fault: int, document: Document) -> bool:
    """Whether one column names only the part, and the next only its fault."""
    layout = document.layout
    return (
        fault > 0
        and layout.types[fault - 1] == "component"
        and layout.gaps[fault] == "\n"
        and _is_alone(fault - 1, document)
        and _is_alone(fault, document)
    )


def _is_degree(fault: int, document: Document, parts: Parts) -> bool:
    """In 磨损过大 and "leak problem" the last word is no new fault. In "tripped low oil" it is."""
    mentions = document.mentions
    return (
        _follows_fault(fault, document)
        and (mentions[fault].concept == VAGUE or is_kind(mentions[fault], "degrees"))
        and all(
            mentions[thing].type == "component"
            and (thing < fault or bool(document.layout.gaps[fault + 1].strip(" ")))
            for thing in parts.faulty.get(fault, ())
        )
    )


def _things(fault: int, document: Document, parts: Parts) -> list[int]:
    things = parts.faulty.get(fault, [])
    if _is_under_a_lone_part(fault, document):
        return [fault - 1]
    if not things and _follows_fault(fault, document):
        # In 轴承温度高报警 the alarm is the bearing's.
        return [parts.component_of(thing) for thing in parts.faulty.get(fault - 1, ())]
    if (
        len(things) == 2
        and is_kind(document.mentions[fault], "joints")
        and CUES["joint"] in document.layout.gaps[things[1]]
    ):
        # In 电机与泵不对中 there is one finding, and it is the first item's.
        return things[:1]
    if (source := parts.source_of(fault)) and _is_more_exact(
        source, things, fault, document, parts
    ):
        return [source]
    if is_kind(document.mentions[fault], "events"):
        # In 电机温度过高或冒烟 it is the motor that smokes, not its temperature.
        return [parts.component_of(thing) for thing in things]
    return things


def _is_more_exact(
    source: int, things: list[int], fault: int, document: Document, parts: Parts
) -> bool:
    """As is the last item of "coolant leaking from radiator" and of "motor noisy at bearing"."""
    mentions = document.mentions
    if is_kind(mentions[fault], "leaks") and (
        is_kind(mentions[source], "hold_fluids")
        or all(is_kind(mentions[thing], "fluids") for thing in things)
    ):
        return True
    return all(parts.is_within(source, thing) for thing in things)
