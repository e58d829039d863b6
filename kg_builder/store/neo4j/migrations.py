"""formats/N.cypher takes a store from format N - 1 to format N.

A released one changes only by losing an index that a later one drops, which a new store then skips.

Neo4j cannot change schema and data in one transaction, so each statement commits alone. It must be
harmless to repeat: a migration may be interrupted, or run by several programs at once.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from neo4j import ManagedTransaction

from kg_builder_schemas.errors import StoreError

STEPS = sorted((Path(__file__).parent / "formats").glob("*.cypher"), key=lambda p: int(p.stem))

_INSPECT = """
    WITH EXISTS { (:Record|Asset|Concept|Failure) } AS occupied
    OPTIONAL MATCH (store:_Store)
    RETURN store.format, occupied
"""
# Setting a property is what takes a node's lock.
_LOCK_AND_RAISE_FORMAT = """
    MERGE (store:_Store {id: 1})
    SET store.format = CASE WHEN store.format > $format THEN store.format ELSE $format END
    RETURN store.format
"""


def migrate(run: Callable[..., list[list[Any]]], place: str) -> None:
    found, occupied = run(_INSPECT)[0]
    if found is None and occupied:
        raise StoreError(
            f"{place} holds a graph that kg-builder did not write. Give it an empty database."
        )
    refuse_newer(found or 0, place)
    for step in STEPS[found or 0 :]:
        for statement in step.read_text("utf-8").split(";\n"):
            if statement.strip():
                run(statement)
        run("CALL db.awaitIndexes()")
        run(_LOCK_AND_RAISE_FORMAT, format=int(step.stem))


def lock(tx: ManagedTransaction, place: str) -> None:
    """Take the store's lock.

    This raises if a newer program has migrated the store in the meantime.
    """
    (found,) = tx.run(_LOCK_AND_RAISE_FORMAT, format=len(STEPS)).value()
    refuse_newer(found, place)


def refuse_newer(found: int, place: str) -> None:
    if found > len(STEPS):
        raise StoreError(
            f"{place} was written by a newer kg-builder (format {found}; this one reads up to "
            f"{len(STEPS)}). Upgrade kg-builder. The store has not been changed."
        )
