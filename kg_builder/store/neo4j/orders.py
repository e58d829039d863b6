"""Reading orders, and committing changes to them."""

from collections.abc import Sequence

from kg_builder.store.neo4j.database import BY_KEY, lock, window
from kg_builder.store.neo4j.jobs import Neo4jJobs, job_number
from kg_builder.store.neo4j.writing import RECORDS_OF_ORDER, stored_among
from kg_builder.store.packing import unpack
from kg_builder.store.protocol import ChunkResult, Order, OrderChange

_STORED = f"{BY_KEY} RETURN {stored_among('$given.keys')}"
_EACH = "UNWIND $keys AS key MATCH (o:_Order {key: key})"
# Only under its lock is an order never seen half written. The inner transaction frees the locks
# before the long answer is sent.
_READ = f"""{BY_KEY}
    CALL () {{
        CALL () {{ {_EACH} {lock("o")} }}
        {_EACH}
        RETURN collect([key, o.ledger, COLLECT {{
            {RECORDS_OF_ORDER} RETURN r._body ORDER BY id
        }}]) AS orders
    }} IN TRANSACTIONS
    RETURN orders
"""
_KEYS = """
    MATCH (o:_Order) WHERE o.key > $after AND ($job IS NULL OR $job IN o.jobs)
    RETURN o.key ORDER BY o.key LIMIT $limit
"""


class Neo4jOrders(Neo4jJobs):
    def orders(self, keys: Sequence[str]) -> dict[str, Order]:
        (stored,) = self.column(_STORED, given={"keys": sorted(keys)})
        rows = self.column(_READ, keys=stored)[0] if stored else []
        return {key: Order(key, ledger, tuple(map(unpack, bodies))) for key, ledger, bodies in rows}

    def order_keys(self, after: str = "", limit: int = 500, job: int | None = None) -> list[str]:
        return self.column(_KEYS, after=after, job=job and job_number(job), **window(limit, 0))

    def warm_up(self) -> None:
        from kg_builder.store.neo4j import commits

        self.plan(_STORED, given={})
        self._plan_job_statements()
        commits.plan(self)

    def commit(self, changes: Sequence[OrderChange], result: ChunkResult | None = None) -> bool:
        # Here, since it imports Polars, which a record's page has no need to wait for.
        from kg_builder.store.neo4j.commits import commit

        self.check()
        committed = commit(self, changes, result)
        if result:
            self.count_committed(result.job)
        return committed
