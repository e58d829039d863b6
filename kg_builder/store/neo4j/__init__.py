"""The service's store. docs/graph.md describes the graph.

Labels, relationships and properties that start with an underscore are the store's own bookkeeping.
"""

from kg_builder.store.neo4j.store import Neo4jStore

__all__ = ["Neo4jStore"]
