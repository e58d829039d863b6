"""What is kept in summary for Browser users. No answer of the store depends on it.

Only the assets and concepts that `_Touched` nodes list are worked out again, so a small upload to a
large graph stays cheap. A mark on the assets and concepts themselves would lock them for the whole
of a commit. Vocabulary edits, which are few, do mark theirs: as `_Stale`.
"""

from kg_builder.store.neo4j.database import BY_KEY, Neo4jDatabase, in_turn, lock
from kg_builder.store.neo4j.nodes import NEWEST_FIRST


def _take_touched(label: str) -> str:
    return f"""{in_turn("summaries")}
        CALL () {{
            MATCH (note:_Touched {{label: '{label}'}})
            WITH note, note.ids AS ids DELETE note
            WITH ids UNWIND ids AS id
            WITH DISTINCT id MATCH (n:{label} {{id: id}})
            RETURN collect(n) AS touched
        }}
    """


# Asked again under the lock, since a vocabulary edit may be listing the concept.
_IS_UNUSED = "n:Asset|Unlisted AND n.decided IS NULL AND NOT EXISTS { (n)--() }"
_DELETE_UNUSED = f"""
    CALL (touched) {{
        UNWIND touched AS n WITH n WHERE {_IS_UNUSED} {lock("n")}
        WITH collect(n) AS unused
        UNWIND unused AS n WITH n WHERE {_IS_UNUSED} DELETE n
    }}
"""
_NOTE_STALE = """
    MATCH (n:_Stale) REMOVE n:_Stale
    WITH CASE WHEN n:Asset THEN 'Asset' ELSE 'Concept' END AS label, collect(n.id) AS ids
    CREATE (:_Touched {label: label, ids: ids})
"""
_COUNT_FAULTS = f"""{_take_touched("Concept")}
    CALL (touched) {{
        UNWIND touched AS c
        MATCH (c:Component)-[summary:HAS_FAULT]->() DELETE summary
    }}
    CALL (touched) {{
        UNWIND touched AS c WITH c WHERE c:Component
        CALL (c) {{
            MATCH (c)<-[:OF]-(f {{role: 'main'}})-[:SHOWS]->(fault), (f)<-[:REPORTS]-(r)
            WHERE r._failures > 0
            RETURN fault, count(DISTINCT r) AS records
        }}
        CREATE (c)-[:HAS_FAULT {{records: records}}]->(fault)
    }}
    {_DELETE_UNUSED}
"""
# From the newest record, so that the order of uploads makes no difference. The assets are written
# in the order of Neo4j's own ids, which is the one in which it locks them for a commit.
_NAME_ASSETS = f"""{_take_touched("Asset")}
    CALL (touched) {{
        UNWIND touched AS a
        CALL (a) {{ MATCH (a)<-[:ON_ASSET]-(r) RETURN r {NEWEST_FIRST} LIMIT 1 }}
        WITH a, {{
            name: coalesce(r.asset_name, a.id), type: r.asset_type, location: r.location
        }} AS new
        WHERE any(key IN keys(new) WHERE coalesce(a[key], '') <> coalesce(new[key], ''))
        WITH a, new ORDER BY size(elementId(a)), elementId(a)
        SET a += new
    }}
    {_DELETE_UNUSED}
"""


def refresh_summaries(db: Neo4jDatabase) -> None:
    ((stale, touched),) = db.run(
        f"{BY_KEY} RETURN EXISTS {{ (:_Stale) }}, EXISTS {{ (:_Touched) }}"
    )
    if stale:
        db.run(_NOTE_STALE)
    if stale or touched:
        db.run(_COUNT_FAULTS)
        db.run(_NAME_ASSETS)
