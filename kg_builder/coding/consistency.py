"""What must hold between a record's roles, which the model gives one candidate at a time."""

from collections.abc import Sequence
from itertools import pairwise

from kg_builder.coding.evidence.story import Story
from kg_builder.coding.roles import MAIN, Chances
from kg_builder_schemas.annotation import FindingRole

_DEFECTS = ("damage", "condition", "vague")
# Below this, an item in a list was renewed in passing.
_PLAUSIBLE = 0.2


def consistent_roles(
    story: Story, chances: Sequence[Chances], chosen: Sequence[FindingRole | None]
) -> list[FindingRole | None]:
    roles = list(chosen)
    if len(roles) > 1:
        _blame_the_mended_part(story, chances, roles)
        _settle_mended_items(story, chances, roles)
        _treat_readings_alike(story, roles)
        _treat_listed_symptoms_alike(story, roles)
        _prefer_stated_faults(story, chances, roles)
        _count_damage_once(story, chances, roles)
    return roles


def _blame_the_mended_part(
    story: Story, chances: Sequence[Chances], roles: list[FindingRole | None]
) -> None:
    """In "motor noisy, replaced coupling" the coupling is what failed, and explains the noise."""
    subjects = story.subjects
    mains = [at for at, role in enumerate(roles) if role == "main"]
    if not mains or any(subjects[at].kind != "symptom" or not subjects[at].item for at in mains):
        return
    symptomatic = {subjects[at].family for at in mains}
    mended = [
        at
        for at, subject in enumerate(subjects)
        if subject.kind == "unstated" and subject.item and subject.family not in symptomatic
    ]
    part = max(mended, key=lambda at: chances[at][MAIN], default=None)
    if part is not None and chances[part][MAIN] > _PLAUSIBLE:
        for at in mains:
            roles[at] = "effect"
        roles[part] = "main"


def _settle_mended_items(
    story: Story, chances: Sequence[Chances], roles: list[FindingRole | None]
) -> None:
    """Work with no stated fault is a main finding or none, and never a cause or an effect.

    In "replaced motor and capacitor" one item is no more the finding than the other.
    """
    candidates = story.candidates
    work = {
        c.action
        for c, role in zip(candidates, roles, strict=True)
        if role == "main" and not c.stated
    }
    for at, candidate in enumerate(candidates):
        if not candidate.stated and roles[at] != "main":
            is_alike = candidate.action in work and chances[at][MAIN] > _PLAUSIBLE
            roles[at] = "main" if is_alike else None


def _treat_readings_alike(story: Story, roles: list[FindingRole | None]) -> None:
    """One bad reading does not explain another."""
    readings = [
        at
        for at, candidate in enumerate(story.candidates)
        if roles[at] and story.mentions[candidate.mention].basis == "reading"
    ]
    if any(roles[at] == "main" for at in readings):
        for at in readings:
            roles[at] = "main"


def _treat_listed_symptoms_alike(story: Story, roles: list[FindingRole | None]) -> None:
    """In "noisy and vibrating" neither explains the other."""
    for first, second in pairwise(range(len(roles))):
        one, other = story.subjects[first], story.subjects[second]
        if (
            story.candidates[second].mention in story.layout.listed
            and one.kind == other.kind == "symptom"
            and {roles[first], roles[second]} == {"main", "effect"}
        ):
            roles[first] = roles[second] = "main"


def _prefer_stated_faults(
    story: Story, chances: Sequence[Chances], roles: list[FindingRole | None]
) -> None:
    """A mended item's fault is not unstated where the record names a defect of that item."""
    likeliest_last = sorted(range(len(roles)), key=lambda at: chances[at][MAIN])
    subjects = story.subjects
    defects = {subjects[at].item: at for at in likeliest_last if subjects[at].kind in _DEFECTS}
    for at, (kind, _, item, *_) in enumerate(subjects):
        if roles[at] == "main" and kind == "unstated" and item and item in defects:
            roles[at], roles[defects[item]] = None, "main"


def _count_damage_once(
    story: Story, chances: Sequence[Chances], roles: list[FindingRole | None]
) -> None:
    """A cable that is "chafed and cut" failed once. Its other damage comes with that."""
    counted = set()
    for at in sorted(range(len(roles)), key=lambda at: -chances[at][MAIN]):
        kind, _, item, *_ = story.subjects[at]
        if roles[at] == "main" and kind == "damage" and item:
            items = tuple(
                (story.mentions[thing].concept, story.parts.position(thing))
                for thing in story.candidates[at].things
            )
            if items in counted:
                roles[at] = "effect"
            counted.add(items)
