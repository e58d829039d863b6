"""A record's findings, each in one form, with their causes and fixes."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from kg_builder.coding.candidates import UNSTATED, VAGUE, Candidate, is_kind
from kg_builder.coding.implied_items import FAULTS_BY_ITEM, implied_item
from kg_builder.coding.parts import Parts, Place
from kg_builder.document import Document
from kg_builder.relations.cues import CUES
from kg_builder.text.wordlists import any_of
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.annotation import Failure, FindingRole, Part

_REQUEST_BEFORE = any_of(CUES["request"]["before"])
_REQUEST_AFTER = any_of(CUES["request"]["after"])
_SPARE = any_of(CUES["spares"])
_REPLACE = "action:replace"
_OF_OWNER = CUES["same_failures"]
_PRECEDENCE = {"main": 0, "cause": 1, "effect": 2}
# A finding is tied to this many of the nearest others, so that links grow no faster than the text.
_NEAREST = 3
_THE_ASSET: Sequence[int | None] = (None,)

_State = tuple[Place, str, str | None]
"""An item, its fault and the parameter."""


@dataclass(eq=False, slots=True)
class _Finding:
    place: Place
    fault: str
    parameter: str | None
    role: FindingRole
    mentions: list[int]
    positions: set[str]
    actions: set[str] = field(default_factory=set)
    causes: set["_Finding"] = field(default_factory=set)

    @property
    def start(self) -> int:
        return self.mentions[0]

    def absorb(self, other: "_Finding") -> None:
        self.role = min(self.role, other.role, key=_PRECEDENCE.__getitem__)
        self.mentions += other.mentions
        self.positions |= other.positions


class FailureBuilder:
    def __init__(self, document: Document, parts: Parts, vocabulary: Vocabulary) -> None:
        self._layout, self._mentions = document.layout, document.mentions
        self._parts, self._vocabulary = parts, vocabulary
        self._done = [
            at
            for at, mention in enumerate(self._mentions)
            if mention.type == "action"
            and not is_kind(mention, "checks")
            and not self._is_requested(at)
        ]
        self._spares_fitted: set[int] = set()
        mended = {
            self._mentions[target].concept: target
            for action, targets in parts.targets.items()
            if is_kind(self._mentions[action], "mending")
            for target in targets
        }
        self._only_mended = next(iter(mended.values())) if len(mended) == 1 else None
        self._names_one_item = bool(mended) and self._layout.types.count("component") == 1

    def failures(
        self, candidates: Sequence[Candidate], roles: Sequence[FindingRole | None]
    ) -> tuple[Failure, ...]:
        findings = [
            self._finding(candidate, thing, role)
            for candidate, role in zip(candidates, roles, strict=True)
            if role
            for thing in candidate.things or _THE_ASSET
        ]
        if len(findings) > 1:
            findings = self._distinct(findings)
            self._link_causes(findings)
        if findings and self._done:
            self._link_fixes(findings)
        numbers = {finding: number for number, finding in enumerate(findings)}
        return tuple(
            Failure(
                component=finding.place[0],
                within=finding.place[1],
                position=" + ".join(sorted(finding.positions)) or None,
                fault=finding.fault,
                role=finding.role,
                parameter=finding.parameter,
                actions=tuple(sorted(finding.actions)),
                caused_by=tuple(sorted(numbers[cause] for cause in finding.causes - {finding})),
            )
            for finding in findings
        )

    def replaced(self) -> tuple[Part, ...]:
        parts = self._parts
        renewed = (
            (*parts.completed(parts.named_place(target)), parts.position(target))
            for action in self._done
            if action in self._spares_fitted or is_kind(self._mentions[action], "renewals")
            for target in parts.targets.get(action, ())
        )
        return tuple(
            Part(component=component, within=within, position=position)
            for component, within, position in dict.fromkeys(renewed)
        )

    def _finding(self, candidate: Candidate, thing: int | None, role: FindingRole) -> _Finding:
        fault, parameter, parts = candidate.fault, None, self._parts
        item = thing
        if thing is not None and self._mentions[thing].type == "parameter":
            parameter, item = self._mentions[thing].concept, parts.owner_of(thing)
        if item is None and candidate.stated and (role == "main" or self._names_one_item):
            # With 烧了 as the symptom and 更换接触器 as the action, the contactor burnt.
            item = self._only_mended
        elif self._is_leak_of_mended_part(candidate, item):
            item = self._only_mended
        chain, position = self._chain(item), None if item is None else parts.position(item)
        if thing is not None and parameter:
            # The winding of "winding temp" is nearer than any owner that the sentence gives.
            chain = list(dict.fromkeys([*self._mentions[thing].within, *chain]))
        if same := self._same_fault(parameter, fault, _OF_OWNER):
            fault, parameter = same, None
        elif chain and (same := self._same_fault(chain[0], fault, _OF_OWNER)):
            fault, chain = same, chain[1:]
        elif chain:
            fault = self._same_fault(chain[0], fault, FAULTS_BY_ITEM) or fault
        words = self._layout.words[candidate.mention]
        if implied := implied_item(fault, words, parameter, chain, self._vocabulary):
            chain.insert(0, implied)
        place = parts.completed((chain[0] if chain else None, tuple(chain[1:])))
        positions = {position} if position else set()
        return _Finding(place, fault, parameter, role, [candidate.mention], positions)

    def _is_leak_of_mended_part(self, candidate: Candidate, item: int | None) -> bool:
        """In "pump leaking, replaced seal" it is the seal that leaked."""
        mentions = self._mentions
        return (
            self._only_mended is not None
            and is_kind(mentions[candidate.mention], "leaks")
            and is_kind(mentions[self._only_mended], "hold_fluids")
            and not (item is not None and is_kind(mentions[item], "hold_fluids"))
        )

    def _chain(self, item: int | None) -> list[str]:
        """An item and the wholes around it, nearest first."""
        if item is None:
            return []
        component, within = self._parts.named_place(item)
        return [str(component), *within]

    def _same_fault(self, thing: str | None, state: str, table: list[list[str]]) -> str | None:
        """The fault that a thing and its state amount to, by rows of all three."""
        is_a = self._vocabulary.is_a
        for kind, fault, same in table:
            if thing and is_a(thing, kind) and is_a(state, fault):
                return self._vocabulary.rulings.merged.get(same, same)
        return None

    def _distinct(self, findings: list[_Finding]) -> list[_Finding]:
        """One state of one item is one finding, in the most exact words that it was told in."""
        same: dict[_State, _Finding] = {}
        for finding in findings:
            first = same.setdefault((finding.place, finding.fault, finding.parameter), finding)
            if first is not finding:
                first.absorb(finding)
        broader: dict[_State, _Finding] = {}
        no_item = self._parts.completed((None, ()))
        for (place, fault, parameter), finding in same.items():
            for kind in self._vocabulary.broader(finding.fault):
                broader.setdefault((place, kind, parameter), finding)
            # "Sensor failed: temperature sensor failed" tells of one sensor.
            for kind in self._vocabulary.broader(place[0]) if place[0] else ():
                for within in (place[1], ()):
                    broader.setdefault(((kind, within), fault, parameter), finding)
            # "Baffle cracked. Drilled the crack" tells of one crack.
            if place[0] and fault != UNSTATED:
                broader.setdefault((no_item, fault, parameter), finding)
            if finding.role == "main" or self._vocabulary.fault_kind(fault) == "damage":
                for vague in _vaguer_than(fault):
                    broader.setdefault((place, vague, None), finding)
            elif finding.role == "effect" and fault != UNSTATED:
                broader.setdefault((place, UNSTATED, None), finding)
        absorbed_by: dict[_Finding, _Finding] = {}
        for key, finding in same.items():
            exact = broader.get(key, finding)
            while exact in absorbed_by:
                exact = absorbed_by[exact]
            if exact is not finding:
                exact.absorb(finding)
                absorbed_by[finding] = exact
        return [finding for finding in same.values() if finding not in absorbed_by]

    def _link_causes(self, findings: list[_Finding]) -> None:
        """As the text says, and by role: a cause leads to a main finding, and that to effects."""
        told = defaultdict(list)
        for finding in findings:
            for mention in finding.mentions:
                told[mention].append(finding)
        order = {"cause": 0, "main": 1, "effect": 2}
        by_role = {role: [f for f in findings if f.role == role] for role in order}
        for finding in findings:
            stated = (c for at in finding.mentions for c in self._parts.causes.get(at, ()))
            for cause in (cause for at in stated for cause in told.get(at, ())):
                if order[cause.role] <= order[finding.role] and finding not in cause.causes:
                    finding.causes.add(cause)
        for effect in by_role["effect"]:
            effect.causes.update(_nearest(by_role["main"], effect.start))
        for cause in by_role["cause"]:
            for main in _nearest(by_role["main"], cause.start):
                main.causes.add(cause)

    def _link_fixes(self, findings: list[_Finding]) -> None:
        mains = [finding for finding in findings if finding.role == "main"]
        family = self._vocabulary.family
        of_item, within_item = defaultdict(list), defaultdict(list)
        for finding in findings:
            component, within = finding.place
            if component:
                of_item[family(component)].append(finding)
            for whole in within:
                within_item[family(whole)].append(finding)
        for action in self._done:
            mention = self._mentions[action]
            targets = [self._mentions[at].concept for at in self._parts.targets.get(action, ())]
            fixed = [
                finding
                for target in map(family, targets)
                for findings_of in (of_item, within_item)
                for finding in _nearest(findings_of[target], action)
            ]
            work = mention.concept
            if fixed and self._fits_a_spare(action):
                work = self._vocabulary.rulings.merged.get(_REPLACE, _REPLACE)
                self._spares_fitted.add(action)
            # Renewing one item never says that another was renewed.
            if not fixed and not (targets and is_kind(mention, "renewals")):
                fixed = list(_nearest(mains, action))
            for finding in fixed:
                finding.actions.add(work)

    def _fits_a_spare(self, action: int) -> bool:
        """Whether a part is said to be new, as in "new contactor fitted"."""
        layout = self._layout
        return is_kind(self._mentions[action], "fitting") and any(
            _SPARE.search(f"{layout.leads[at]} {layout.words[at]}")
            for at in (action, *self._parts.targets.get(action, ()))
        )

    def _is_requested(self, action: int) -> bool:
        layout = self._layout
        first = action
        while first in layout.listed and action - first < 8:
            first -= 1
        return bool(
            _REQUEST_BEFORE.search(layout.leads[first])
            or _REQUEST_AFTER.search(layout.trails[action])
        )


def _vaguer_than(fault: str) -> Iterable[str]:
    vaguest_first = (UNSTATED, VAGUE)
    return vaguest_first[: vaguest_first.index(fault)] if fault in vaguest_first else vaguest_first


def _nearest(findings: list[_Finding], mention: int) -> list[_Finding]:
    """`findings` are in the order of the text."""
    if len(findings) <= 2 * _NEAREST:
        return findings
    at = bisect_left(findings, mention, key=attrgetter("start"))
    return findings[max(0, at - _NEAREST) : at + _NEAREST]
