"""Evidence from what a candidate is: its fault, its item, its column and the work done on it."""

from collections.abc import Iterator

from kg_builder.coding.evidence.story import Story


def nature_traits(story: Story, number: int) -> Iterator[str]:
    candidate, layout, mentions = story.candidates[number], story.layout, story.mentions
    kind, fault, item, family, column = story.subjects[number]
    yield f"kind {kind} {story.language} {min(len(story.candidates), 4)}"
    yield f"column {kind} {column} {story.columns[-1]}"
    yield f"family {kind} {family}"
    yield f"item {kind} {item}"
    if candidate.stated:
        word, fault_family = layout.words[candidate.mention], story.family(fault)
        yield f"fault {fault}"
        yield f"fault family {fault_family} {column}"
        yield f"pair {fault_family} {family}"
        yield f"word {word}"
        yield f"word {word} {bool(item)}"
    elif candidate.action is None:
        yield f"asked for {column}"
    else:
        action = mentions[candidate.action].concept
        yield f"action {action}"
        yield f"action {action} {bool(item)} {candidate.action < candidate.mention}"
        yield f"action on {story.family(action)} {family}"
        yield f"action word {layout.words[candidate.action]}"
    for thing in candidate.things[:1]:
        clauses_away = layout.clauses[candidate.mention] - layout.clauses[thing]
        yield f"thing {kind} {mentions[thing].type} {max(-1, min(clauses_away, 2))}"
        yield f"thing word {candidate.stated} {layout.words[thing]}"
        yield f"listed {kind} {len(candidate.things) > 1} {thing in layout.listed}"
    done = story.work_on.get(family, ())
    yield f"worked on {kind} {bool(done)} {bool(story.work_on)}"
    if kind != "unstated":
        yield from (f"work {kind} {work}" for work in done)
