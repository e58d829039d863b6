"""The vocabulary as Concept nodes. The nodes are the only copy, so an edit in Cypher counts.

A node shows its concept as review has left it. Its `_review` then holds the concept before and
after, so that reading can take the decisions out again and keep the edits made in Cypher.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from neo4j import ManagedTransaction
from pydantic import TypeAdapter

from kg_builder.store.neo4j.database import Neo4jDatabase
from kg_builder.store.neo4j.nodes import Properties, concept_node, unlisted_node
from kg_builder.store.protocol import ConceptEdit
from kg_builder.store.vocabulary_upgrade import merge_concept
from kg_builder_schemas.concept import CONCEPT_TYPES, Concept

_FIELDS = "id", "zh", "en", "description", "kind", "iso_mode", "iso_mechanism"

# People edit these nodes, so a number may stand for a text, and a text for a list of one. A list
# in a text's place is left out here, since releases of Neo4j differ on what it converts to.
_ROWS = f"""
    RETURN collect([
        [value IN [{", ".join(f"c.{field}" for field in _FIELDS)}] |
            CASE WHEN value IS :: LIST<ANY> THEN null ELSE toStringOrNull(value) END],
        toStringList([] + coalesce(c.aliases, [])),
        [(c)-[link:IS_A|PART_OF]->(other) WHERE other.id IS :: STRING NOT NULL |
            [type(link), coalesce(toIntegerOrNull(link._rank), $last), other.id]],
        c._review
    ])
"""
_READ = f"MATCH (c:Concept&!Unlisted) {_ROWS}"
_READ_REVIEWED = f"MATCH (c:Concept&!Unlisted) WHERE c._review IS NOT NULL OR c.id IN $ids {_ROWS}"
_LAST_RANK = 10**6
_REVIEW = TypeAdapter(tuple[Concept, Concept])

_ENSURE = """
    UNWIND $concepts AS concept
    MERGE (c:Concept {id: concept.node.id})
    ON CREATE SET c = concept.node, c:Unlisted:$(concept.label)
"""
_UNLINK = """
    UNWIND $ids AS id
    MATCH (:Concept {id: id})-[link:IS_A|PART_OF]->(other)
    DELETE link
    WITH other WHERE other:Unlisted SET other:_Stale
"""
# Records may still name it. `summaries.py` deletes it once none does.
_UNLIST = """
    UNWIND $nodes AS node
    MATCH (c:Concept {id: node.id}) SET c = node, c:Unlisted:_Stale
"""
_PUT = """
    UNWIND $concepts AS concept
    MATCH (c:Concept {id: concept.node.id})
    SET c += concept.node REMOVE c:Unlisted, c.provisional, c.decided
    WITH c, concept
    CALL (c, concept) { MATCH (kind:Concept {id: concept.is_a}) CREATE (c)-[:IS_A]->(kind) }
    UNWIND range(0, size(concept.part_of) - 1) AS rank
    MATCH (whole:Concept {id: concept.part_of[rank]})
    CREATE (c)-[:PART_OF {_rank: rank}]->(whole)
"""


class Neo4jConcepts(Neo4jDatabase):
    def concepts(self) -> tuple[Concept, ...]:
        return _parsed(self.remembered(_READ, last=_LAST_RANK))

    def edit_concepts(self, edit: ConceptEdit) -> None:
        def work(tx: ManagedTransaction) -> None:
            before = {c.id: c for c in _parsed(tx.run(_READ, last=_LAST_RANK).values())}
            _write(tx, before, edit(dict(before)))

        self.locked(work)


def ensure_concepts(tx: ManagedTransaction, ids: Iterable[str]) -> None:
    """Create a node, outside the vocabulary, for each of these concepts that has none."""
    concepts = [
        {"node": unlisted_node(key), "label": key.partition(":")[0].title()} for key in sorted(ids)
    ]
    tx.run(_ENSURE, concepts=concepts).consume()


def reviewed_concepts(tx: ManagedTransaction, ids: Sequence[str]) -> tuple[Concept, ...]:
    """Return these concepts, and all whose nodes show a decision, without the decisions."""
    return _parsed(tx.run(_READ_REVIEWED, ids=ids, last=_LAST_RANK).values())


def concept_row(stored: Concept, shown: Concept, merged_into: str | None = None) -> Properties:
    """Return what `put_concepts` needs to show a stored concept as another."""
    is_plain = shown == stored and not merged_into
    review = None if is_plain else _REVIEW.dump_json((stored, shown)).decode()
    node = concept_node(shown) | {"merged_into": merged_into, "_review": review}
    return {"node": node, "is_a": shown.is_a, "part_of": list(shown.part_of)}


def put_concepts(tx: ManagedTransaction, rows: Sequence[Properties]) -> None:
    ids = [row["node"]["id"] for row in rows]
    above = {key for row in rows for key in (row["is_a"], *row["part_of"]) if key}
    ensure_concepts(tx, above.union(ids))
    tx.run(_UNLINK, ids=ids).consume()
    tx.run(_PUT, concepts=rows).consume()


def _write(
    tx: ManagedTransaction, before: Mapping[str, Concept], after: Mapping[str, Concept]
) -> None:
    if removed := sorted(before.keys() - after.keys()):
        tx.run(_UNLINK, ids=removed).consume()
        tx.run(_UNLIST, nodes=list(map(unlisted_node, removed))).consume()
    put_concepts(tx, [concept_row(c, c) for c in after.values() if c != before.get(c.id)])


def _parsed(answer: list[list[Any]]) -> tuple[Concept, ...]:
    ((rows,),) = answer
    concepts = (
        _concept(tuple(texts), tuple(aliases), tuple(map(tuple, links)), review)
        for texts, aliases, links, review in rows
        if (texts[0] or "").partition(":")[0] in CONCEPT_TYPES
    )
    return tuple(sorted(concepts, key=lambda concept: concept.id))


@lru_cache(maxsize=20_000)
def _concept(
    texts: tuple[str | None, ...],
    aliases: tuple[str | None, ...],
    links: tuple[tuple[str, int, str], ...],
    review: str | None,
) -> Concept:
    stated = {field: text for field, text in zip(_FIELDS, texts, strict=True) if text is not None}
    seen = Concept(
        **stated,
        aliases=tuple(alias for alias in aliases if alias is not None),
        is_a=min((other for kind, _, other in links if kind == "IS_A"), default=None),
        part_of=tuple(other for kind, _, other in sorted(links) if kind == "PART_OF"),
    )
    if review is None:
        return seen
    stored, shown = _REVIEW.validate_json(review)
    return merge_concept(seen, shown, stored)
