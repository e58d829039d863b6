"""A record's parts: the wholes around each, its side or position, and what is said of it."""

from itertools import pairwise

from kg_builder.document import Document
from kg_builder.relations.cues import CUES
from kg_builder.text.positions import POSITION, POSITIONS
from kg_builder.text.wordlists import any_of
from kg_builder.vocabulary.index import Vocabulary

Place = tuple[str | None, tuple[str, ...]]
"""A component or parameter, and the wholes that it is within, nearest first."""

# Limits in mentions, which keep the time linear in a record's length.
_REACH = 40
_DEEPEST = 8
_MACHINE = "component:machine"
_PLACE = any_of(CUES["places"])
_SOURCE = any_of(CUES["sources"])
_OPERATING = any_of(CUES["operating_points"]["words"])


class Parts:
    def __init__(self, document: Document, vocabulary: Vocabulary, asset_kind: str | None) -> None:
        self._layout, self._mentions = document.layout, document.mentions
        self._vocabulary = vocabulary
        self._asset_kind = asset_kind
        self._owners: dict[int, int] = {}
        self.faulty: dict[int, list[int]] = {}
        """For each fault, the components and parameters that it is said of."""
        self.targets: dict[int, list[int]] = {}
        self.causes: dict[int, list[int]] = {}
        self.effects: dict[int, list[int]] = {}
        for relation in document.relations:
            head, tail = relation.head, relation.tail
            if relation.type == "has_fault":
                if not self._says_when(head, tail):
                    self.faulty.setdefault(tail, []).append(head)
            elif relation.type == "acts_on":
                self.targets.setdefault(head, []).append(tail)
            elif relation.type == "causes":
                self.causes.setdefault(tail, []).append(head)
                self.effects.setdefault(head, []).append(tail)
            else:
                self._owners[head] = tail
        for said_of in (self.faulty, self.targets):
            for word, things in said_of.items():
                if len(things) > 1:
                    said_of[word] = self._on_one_side(word, self._without_wholes(things))
        self._at_fault = {thing for things in self.faulty.values() for thing in things}
        for action, targets in self.targets.items():
            if self._vocabulary.is_a(self._mentions[action].concept, "action:replace"):
                self.targets[action] = list(dict.fromkeys(map(self._renewed_item, targets)))
        self._names_a_position = bool(self._mentions and POSITION.search(self._layout.text))

    def _says_when(self, thing: int, fault: int) -> bool:
        return (
            thing > fault
            and self._mentions[thing].concept in CUES["operating_points"]["parameters"]
            and _OPERATING.search(self._layout.gaps[thing]) is not None
        )

    def named_place(self, index: int) -> Place:
        """With the wholes that the record names for it anywhere."""
        place = self._own_place(index)
        if place[1] or len(self._mentions) <= 2:
            return place
        # In 电机轴承磨损，更换轴承 both bearings are the motor's.
        fuller = {other for at in self._namesakes(index) if (other := self._own_place(at))[1]}
        if fuller:
            return fuller.pop() if len(fuller) == 1 else place
        # In 电机异响，更换轴承 too, since the motor is the one thing named that holds bearings.
        holders = [at for at in range(max(0, index - _REACH), index) if self._holds(at, index)]
        if len({self._mentions[at].concept for at in holders}) != 1:
            return place
        whole, around = self._own_place(holders[0])
        return place[0], (str(whole), *around)

    def position(self, index: int) -> str | None:
        """Its own, or else the one that the record gives the same concept elsewhere."""
        if not self._names_a_position:
            return None
        named = {self._own_position(at) for at in self._namesakes(index)} - {None}
        return self._own_position(index) or (named.pop() if len(named) == 1 else None)

    def _namesakes(self, index: int) -> list[int]:
        concept = self._mentions[index].concept
        nearby = range(max(0, index - _REACH), min(len(self._mentions), index + _REACH + 1))
        return [at for at in nearby if self._mentions[at].concept == concept]

    def _own_place(self, index: int) -> Place:
        if index not in self._owners and not self._mentions[index].within:
            return self._mentions[index].concept, ()
        chain = [self._mentions[at] for at in self._chain(index)]
        named = dict.fromkeys(name for m in chain for name in (m.concept, *m.within))
        component, *within = named
        return component, tuple(within)

    def completed(self, place: Place) -> Place:
        """With the wholes that go without saying: a stator's motor, or the record's own asset."""
        component, within = place
        chain = [component, *within] if component else list(within)
        while chain and len(wholes := self._vocabulary.usual_wholes(chain[-1])) == 1:
            if any(self._vocabulary.is_a(part, wholes[0]) for part in chain):
                break
            if self._asset_kind and self._vocabulary.is_a(self._asset_kind, wholes[0]):
                break
            chain.append(wholes[0])
        if self._asset_kind and (not chain or self._fits_asset(chain[-1], self._asset_kind)):
            chain.append(self._asset_kind)
        if chain == [component]:
            return component, ()
        return component, tuple(dict.fromkeys(part for part in chain if part != component))

    def owner_of(self, parameter: int) -> int | None:
        """Its component by the text, or else the only one named before it, or after its fault."""
        if parameter in self._owners:
            return self._owners[parameter]
        earlier = range(max(0, parameter - _REACH), parameter)
        named = {
            self._mentions[at].concept: at
            for at in earlier
            if self._layout.types[at] == "component"
        }
        if not named and parameter in self.faulty.get(parameter + 1, ()):
            return self.source_of(parameter + 1)
        return next(iter(named.values())) if len(named) == 1 else None

    def source_of(self, fault: int) -> int | None:
        """The item that follows it, as the tank does in "level low in tank"."""
        layout, item = self._layout, fault + 1
        is_named = (
            layout.types[item : item + 1] == ["component"]
            and layout.clauses[item] == layout.clauses[fault]
            and _SOURCE.match(layout.gaps[item].lstrip())
        )
        return item if is_named else None

    def is_within(self, part: int, whole: int) -> bool:
        return part != whole and self._is_around(whole, part)

    def component_of(self, index: int) -> int:
        """A parameter's owner, where it has one."""
        return (
            self._owners.get(index, index) if self._mentions[index].type == "parameter" else index
        )

    def _renewed_item(self, target: int) -> int:
        """The part that is named beside a whole, since "engine filter" renews no engine."""
        layout = self._layout
        is_machine = self._vocabulary.is_a(self._mentions[target].concept, _MACHINE)
        following = slice(target + 1, target + 3)
        if (
            is_machine
            and layout.types[following] == ["fault", "component"]
            and layout.gaps[following] == [" ", " "]
            and self.faulty.get(target + 1) == [target + 2]
        ):
            # "Replace engine blown hose", though not "replace engine, blown hose".
            return target + 2
        for beside in (target + 1, target - 1):
            if (
                0 <= beside < len(self._mentions)
                and layout.types[beside] == "component"
                and layout.clauses[beside] == layout.clauses[target]
                and max(beside, target) not in layout.listed
                and beside not in self._at_fault
                and not self._vocabulary.is_a(self._mentions[beside].concept, _MACHINE)
                and self._owners.get(target) != beside
                and (is_machine or self._owners.get(beside) == target)
            ):
                return beside
        return target

    def _without_wholes(self, things: list[int]) -> list[int]:
        """In "replace starter L/H engine" the engine only says where, and becomes the owner."""
        layout, kept = self._layout, list(things)
        for first, second in pairwise(things):
            if second in layout.listed or layout.clauses[first] != layout.clauses[second]:
                continue
            for whole, part in ((first, second), (second, first)):
                if whole in kept and self._is_around(whole, part):
                    self._owners.setdefault(part, whole)
                    kept.remove(whole)
                    break
        return kept

    def _on_one_side(self, word: int, things: list[int]) -> list[int]:
        """Things on both sides of a fault are rivals for it, and the later is mostly more exact.

        In "fountain tripping breaker" it is. In "lamps fused on boom" it only says where.
        """
        earlier, later = [at for at in things if at < word], [at for at in things if at > word]
        if not earlier or not later or self._layout.types[word] != "fault":
            return things
        is_unknown = self._mentions[later[0]].basis == "provisional"
        return earlier if is_unknown or _PLACE.search(self._layout.gaps[word + 1]) else later

    def _is_around(self, whole: int, part: int) -> bool:
        if self._owners.get(whole) == part:
            return False
        is_machine, is_part_machine = (
            self._vocabulary.is_a(self._mentions[at].concept, _MACHINE) for at in (whole, part)
        )
        return (
            self._owners.get(part) == whole
            or self._holds(whole, part)
            or (is_machine and not is_part_machine)
        )

    def _holds(self, whole: int, part: int) -> bool:
        """Whether one mention is the kind of thing that the other usually belongs to."""
        usual = self._vocabulary.usual_wholes(self._mentions[part].concept)
        return any(self._vocabulary.is_a(self._mentions[whole].concept, kind) for kind in usual)

    def _own_position(self, index: int) -> str | None:
        found = {name for at in self._chain(index) for name in self._positions_at(at)}
        return " ".join(sorted(found)) or None

    def _chain(self, index: int) -> list[int]:
        chain = [index]
        while (owner := self._owners.get(chain[-1])) is not None and owner not in chain:
            chain.append(owner)
            if len(chain) == _DEEPEST:
                break
        return chain

    def _fits_asset(self, outermost: str, asset_kind: str) -> bool:
        if self._vocabulary.is_a(asset_kind, outermost):
            return False
        return any(
            self._vocabulary.is_a(asset_kind, w) for w in self._vocabulary.usual_wholes(outermost)
        )

    def _positions_at(self, index: int) -> set[str]:
        layout = self._layout
        lead, word = layout.leads[index], layout.words[index]
        if index and layout.types[index - 1] in ("fault", "action") and lead == layout.gaps[index]:
            # "L/H leaking hose" names a side. In 更换后电机正常, 后 is "after".
            lead = f"{layout.leads[index - 1]}_{lead}" if word.isascii() else lead
            if lead in ("前", "后") and layout.trails[index].strip("了 "):
                lead = ""
        names = set()
        for cue in POSITION.finditer(lead + word):
            # One character is a side only at the very start of the part's name.
            if len(cue[1]) > 1 or len(lead) - 2 <= cue.start() <= len(lead):
                names.add(POSITIONS[cue[1]])
        following = index + 1
        if not any(
            layout.types[at] == "component" and layout.clauses[at] == layout.clauses[index]
            for at in range(following, min(following + 2, len(layout.types)))
        ):
            names |= {POSITIONS[c] for c in POSITION.findall(layout.trails[index]) if len(c) > 1}
        return names - {""}
