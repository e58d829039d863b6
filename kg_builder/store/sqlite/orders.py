"""Reading orders, and committing changes to them."""

import json
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from kg_builder.store.protocol import ChunkResult, Order, OrderChange
from kg_builder.store.sqlite.database import Database
from kg_builder.store.sqlite.jobs import finish_chunk
from kg_builder.store.sqlite.questions import read_record
from kg_builder.store.sqlite.writing import replace_records


class _Stored(NamedTuple):
    ledger: str | None = None
    jobs: Sequence[int] = ()
    records: Sequence[int] = ()


class Orders(Database):
    def orders(self, keys: Sequence[str]) -> dict[str, Order]:
        found = {}
        with self.reading() as db:
            for key in keys:
                ledger, _, numbers = _stored(db, key)
                if ledger is not None:
                    found[key] = Order(key, ledger, tuple(read_record(db, n) for n in numbers))
        return found

    def order_keys(self, after: str = "", limit: int = 500, job: int | None = None) -> list[str]:
        source = "orders WHERE" if job is None else "supplied WHERE job = :job AND"
        sql = f"SELECT key FROM {source} key > :after ORDER BY key LIMIT :limit"
        with self.reading() as db:
            return [key for (key,) in db.execute(sql, {"job": job, "after": after, "limit": limit})]

    def commit(self, changes: Sequence[OrderChange], result: ChunkResult | None = None) -> bool:
        with self.writing() as db:
            pairs = [(change, _stored(db, change.key)) for change in changes]
            if any(change.expected != old.ledger for change, old in pairs):
                return False
            if result and not finish_chunk(db, result):
                return False
            replaced = (old for new, old in pairs if new.rows is not None or new.ledger is None)
            numbers = replace_records(
                db,
                [number for old in replaced for number in old.records],
                [row for change in changes for row in change.rows or ()],
            )
            for change, old in pairs:
                _write_order(db, change, old, numbers)
            return True


def _stored(db: Connection, key: str) -> _Stored:
    row = db.execute("SELECT ledger, jobs, records FROM orders WHERE key = ?", (key,)).fetchone()
    return _Stored(row[0], json.loads(row[1]), json.loads(row[2])) if row else _Stored()


def _write_order(db: Connection, new: OrderChange, old: _Stored, numbers: dict[str, int]) -> None:
    jobs = () if new.ledger is None else new.jobs
    for job in set(old.jobs).difference(jobs):
        db.execute("DELETE FROM supplied WHERE job = ? AND key = ?", (job, new.key))
    for job in set(jobs).difference(old.jobs):
        db.execute("INSERT INTO supplied VALUES (?, ?)", (job, new.key))
    if new.ledger is None:
        db.execute("DELETE FROM orders WHERE key = ?", (new.key,))
        return
    records = old.records
    if new.rows is not None:
        records = [numbers[record_id] for record_id in sorted(row.id for row in new.rows)]
    values = new.key, new.ledger, json.dumps(jobs), json.dumps(records)
    db.execute("REPLACE INTO orders VALUES (?, ?, ?, ?)", values)
