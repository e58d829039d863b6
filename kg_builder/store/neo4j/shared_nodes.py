"""The assets and concepts that a commit's records point to.

Nearly every commit shares some with every other. It only adds relationships to them, for which
Neo4j locks them late, and a busy one not at all. Those that are missing are made beforehand, in a
transaction of their own.
"""

from collections.abc import Sequence

from kg_builder.store.neo4j.database import BY_KEY, Neo4jDatabase
from kg_builder.store.neo4j.nodes import unlisted_node

_MOST_REMEMBERED = 100_000

# They are noted, so that they go again if the commit never follows.
MAKE = (
    BY_KEY
    + """
    CALL () { UNWIND $given.assets AS id MERGE (a:Asset {id: id}) ON CREATE SET a.name = id }
    CALL () {
        UNWIND $given.concepts AS concept
        MERGE (c:Concept {id: concept.node.id})
        ON CREATE SET c = concept.node, c:Unlisted:$(concept.label)
    }
    CREATE (:_Touched {label: 'Asset', ids: $given.assets}),
        (:_Touched {label: 'Concept', ids: [concept IN $given.concepts | concept.node.id]})
"""
)
FOUND = """
    COLLECT { UNWIND $given.assets AS id MATCH (n:Asset {id: id}) RETURN n } AS assets,
    COLLECT { UNWIND $given.concepts AS id MATCH (n:Concept {id: id}) RETURN n } AS concepts
"""
ARE_ALL_FOUND = "size(assets) = size($given.assets) AND size(concepts) = size($given.concepts)"


def make_missing(db: Neo4jDatabase, assets: Sequence[str], concepts: Sequence[str]) -> None:
    """Make those that this program has not met yet, unless they exist.

    The ids must be sorted, so that two workers take their locks in the same order.
    """
    if len(db.met) > _MOST_REMEMBERED:
        db.met.clear()
    assets = [key for key in assets if ("Asset", key) not in db.met]
    concepts = [key for key in concepts if ("Concept", key) not in db.met]
    if assets or concepts:
        nodes = [
            {"node": unlisted_node(key), "label": key.partition(":")[0].title()} for key in concepts
        ]
        db.run(MAKE, given={"assets": assets, "concepts": nodes})
        db.met.update([("Asset", key) for key in assets] + [("Concept", key) for key in concepts])
