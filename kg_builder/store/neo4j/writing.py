"""Putting records into the graph, and taking them out, as steps of a commit's statement.

Both note the assets and concepts that they touch, for `summaries.py`.
"""

from collections import defaultdict
from collections.abc import Sequence
from operator import itemgetter

from kg_builder.store.neo4j.nodes import (
    FailureNode,
    MentionEdge,
    Properties,
    RecordNode,
    failure_node,
    mention_edges,
    node_id,
    record_node,
)
from kg_builder.store.rows import PartRow, RecordRow

_TIMES = "time", "started", "finished"


class _Columns:
    """Properties as a list of values, which costs both sides far less to send than a map does."""

    def __init__(self, shape: type) -> None:
        self._names = list(shape.__annotations__)
        self.values = itemgetter(*self._names)

    def set_on(self, variable: str) -> str:
        """Return Cypher that takes the properties from the start of the list `row`."""
        values = (
            (name, f"localdatetime(row[{at}])" if name in _TIMES else f"row[{at}]")
            for at, name in enumerate(self._names)
        )
        return "SET " + ", ".join(f"{variable}.{name} = {value}" for name, value in values)


_RECORD, _FAILURE, _MENTION = map(_Columns, (RecordNode, FailureNode, MentionEdge))

RECORDS_OF_ORDER = "UNWIND coalesce(o.records, [o.key]) AS id MATCH (r:Record {id: id})"
"""Most orders have one record, whose id is their key. They need not list it."""
REPLACED = f"UNWIND $given.replaced AS key MATCH (o:_Order {{key: key}}) {RECORDS_OF_ORDER}"
DELETE = f"""
    {REPLACED}
    WITH collect(r) AS records WHERE records <> []
    CALL (records) {{
        UNWIND records AS r
        MATCH (r)-[:REPORTS]->{{0,1}}()-[:ON_ASSET|MENTIONS|SHOWS|OF|WITHIN|FIXED_BY]->(neighbour)
        WITH DISTINCT neighbour
        WITH CASE WHEN neighbour:Asset THEN 'Asset' ELSE 'Concept' END AS label,
            collect(neighbour.id) AS ids
        CREATE (:_Touched {{label: label, ids: ids}})
    }}
    UNWIND records AS r
    FOREACH (failure IN [(r)-[:REPORTS]->(f) | f] | DETACH DELETE failure)
    DETACH DELETE r
"""
# A relationship names its two ends by their places in one list of nodes.
CREATE = f"""
    CALL () {{
        UNWIND range(0, size($given.records) - 1) AS at
        WITH $given.records[at] AS row, $given.numbers[at] AS number
        CREATE (r:Record) {_RECORD.set_on("r")}, r._number = number
        RETURN collect(r) AS records
    }}
    CALL () {{
        UNWIND $given.failures AS row
        CREATE (f:Failure) {_FAILURE.set_on("f")}
        RETURN collect(f) AS failures
    }}
    WITH assets + concepts + records + failures AS nodes
    CALL (nodes) {{
        UNWIND keys($given.edges) AS type
        UNWIND $given.edges[type] AS edge
        WITH nodes[edge[0]] AS start, type, nodes[edge[1]] AS end
        CREATE (start)-[:$(type)]->(end)
    }}
    CALL (nodes) {{
        UNWIND $given.mentions AS row
        WITH nodes[row[-2]] AS r, nodes[row[-1]] AS c, row
        CREATE (r)-[m:MENTIONS]->(c) {_MENTION.set_on("m")}
    }}
    UNWIND [['Asset', $given.assets], ['Concept', $given.concepts]] AS note
    WITH note WHERE note[1] <> []
    CREATE (:_Touched {{label: note[0], ids: note[1]}})
"""


def stored_among(keys: str) -> str:
    """Return Cypher for those of some sorted keys that have an order.

    An upload's new keys mostly lie in a range that has none, which one look at the index shows.
    """
    return f"""CASE
        WHEN EXISTS {{
            MATCH (o:_Order) USING INDEX o:_Order(key) WHERE {keys}[0] <= o.key <= {keys}[-1]
        }}
        THEN COLLECT {{ UNWIND {keys} AS key MATCH (:_Order {{key: key}}) RETURN key }}
        ELSE []
    END"""


def graph_of(rows: Sequence[tuple[RecordRow, Sequence[int]]]) -> Properties:
    """Return what `CREATE` needs to be given for these rows, each with the jobs that supply it."""
    assets = sorted({row.asset for row, _ in rows if row.asset})
    concepts = sorted({concept for row, _ in rows for concept in _concepts_of(row)})
    asset_at = {asset: place for place, asset in enumerate(assets)}
    concept_at = {concept: place for place, concept in enumerate(concepts, len(assets))}
    first_record = len(assets) + len(concepts)
    # Lists throughout, since the driver turns each tuple into one, slowly.
    failures: list[list[object]] = []
    mentions = []
    edges = defaultdict(list)
    for record, (row, _) in enumerate(rows, first_record):
        if row.asset:
            edges["ON_ASSET"].append([record, asset_at[row.asset]])
        for concept, mention in mention_edges(row):
            mentions.append([*_MENTION.values(mention), record, concept_at[concept]])
        first_failure = first_record + len(rows) + len(failures)
        for failure, part in enumerate(row.failures, first_failure):
            failures.append(list(_FAILURE.values(failure_node(row, part))))
            edges["REPORTS"].append([record, failure])
            for kind, concept in _links(part):
                edges[kind].append([failure, concept_at[concept]])
            edges["CAUSED_BY"] += ([failure, first_failure + cause] for cause in part.caused_by)
    return {
        "assets": list(map(node_id, assets)),
        "concepts": list(map(node_id, concepts)),
        "records": [list(_RECORD.values(record_node(row, jobs))) for row, jobs in rows],
        "failures": failures,
        "edges": dict(edges),
        "mentions": mentions,
    }


def _concepts_of(row: RecordRow) -> list[str]:
    linked = [concept for part in row.failures for _, concept in _links(part)]
    return linked + [mention.concept for mention in row.mentions]


def _links(part: PartRow) -> list[tuple[str, str]]:
    links = [("SHOWS", part.fault), ("OF", part.component)]
    links += [("WITHIN", whole) for whole in part.within]
    links += [("FIXED_BY", action) for action in part.actions]
    return [(kind, concept) for kind, concept in links if concept]
