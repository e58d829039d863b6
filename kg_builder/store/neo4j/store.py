"""The whole store. Documents and decisions are handled here."""

from neo4j import ManagedTransaction

from kg_builder.store.decisions import replayed
from kg_builder.store.neo4j import migrations
from kg_builder.store.neo4j.asset_attributes import show_attributes
from kg_builder.store.neo4j.concepts import Neo4jConcepts
from kg_builder.store.neo4j.database import BY_KEY
from kg_builder.store.neo4j.decided_concepts import hide_decided, show_changed, show_decided
from kg_builder.store.neo4j.orders import Neo4jOrders
from kg_builder.store.neo4j.record_search import Neo4jRecordSearch
from kg_builder.store.neo4j.summaries import refresh_summaries
from kg_builder.vocabulary.index import Vocabulary
from kg_builder_schemas.decision import Decision
from kg_builder_schemas.settings import Settings

# Jobs go first, so that no chunk commits behind the clearing. Concepts and assets go last, when
# they have lost most of their relationships.
_CLEARING_ORDER = (
    "_Job|_Upload|_Chunk|_Rejection|_Order|_Document|_Decision",
    "_Block|_Touched|Record|Failure",
    "Asset|Concept",
)
_ADD_DECISION = """
    WITH 1 AS one WHERE NOT EXISTS { (:_Decision {id: $id}) }
    CREATE (:_Decision {id: $id, json: $json}) RETURN 1
"""


class Neo4jStore(Neo4jRecordSearch, Neo4jOrders, Neo4jConcepts):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        try:
            migrations.migrate(self.run, self.place)
            if self.run("MATCH (s:_Store) WHERE s.unnumbered OR s.older_blocks RETURN 1"):
                from kg_builder.store.neo4j.block_upgrade import upgrade_blocks

                upgrade_blocks(self)
        except BaseException:
            self.close()
            raise

    def document(self, name: str) -> bytes | None:
        cypher = f"{BY_KEY} MATCH (d:_Document {{name: $name}}) RETURN d.content"
        found = self.column(cypher, name=name)
        return found[0] if found else None

    def put_document(self, name: str, content: bytes) -> None:
        cypher = f"{BY_KEY} MERGE (d:_Document {{name: $name}}) SET d.content = $content"
        self.check()
        self.run(cypher, name=name, content=content)

    def document_names(self) -> list[str]:
        return sorted(self.column("MATCH (d:_Document) RETURN d.name"))

    def decisions(self) -> list[Decision]:
        texts = self.column(f"{BY_KEY} MATCH (d:_Decision) RETURN d.json ORDER BY d.id")
        return list(map(Decision.model_validate_json, texts))

    def put_decision(self, decision: Decision) -> Decision:
        self.check()
        if decision.id:
            cypher = "MERGE (d:_Decision {id: $id}) SET d.json = $json"
            self.run(cypher, id=decision.id, json=decision.model_dump_json())
            return decision
        while True:
            (last,) = self.column("MATCH (d:_Decision) RETURN coalesce(max(d.id), 0)")
            numbered = decision.model_copy(update={"id": last + 1})
            if self.run(_ADD_DECISION, id=numbered.id, json=numbered.model_dump_json()):
                return numbered

    def refresh(self) -> None:
        # Here, since it imports Polars, which a record's page has no need to wait for.
        from kg_builder.store.neo4j.leftovers import drop_leftovers

        if self.decisions():
            self._show_decisions()
        refresh_summaries(self)
        drop_leftovers(self)

    def clear(self) -> None:
        self.check()
        for labels in _CLEARING_ORDER:
            self.delete_all(f"(n:{labels})")

    def _show_decisions(self) -> None:
        stored = Vocabulary(self.concepts())
        in_force = replayed(self, stored).vocabulary

        def work(tx: ManagedTransaction) -> None:
            hide_decided(tx)
            show_changed(tx, stored, in_force)
            show_decided(tx, stored, in_force)
            show_attributes(tx, in_force.rulings.register)

        self.locked(work)
