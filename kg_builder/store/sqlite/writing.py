"""Putting records into their tables, and taking them out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from sqlite3 import Connection

from kg_builder.store.rows import RecordRow
from kg_builder.store.sqlite import tokens
from kg_builder.store.sqlite.names import Numbers
from kg_builder.store.sqlite.questions import read_record

_TABLES_BY_RECORD = ("bodies", "texts", "parts", "causes", "mentions")


def insert_records(db: Connection, rows: Sequence[RecordRow]) -> dict[str, int]:
    """Returns each record's number, by id."""
    (last,) = db.execute("SELECT coalesce(max(n), 0) FROM records").fetchone()
    numbers = {row.id: number for number, row in enumerate(rows, last + 1)}
    name = Numbers(db)
    tables = defaultdict(list)
    for row in rows:
        for table, values in _table_rows(numbers[row.id], row, name):
            tables[table].append(values)
    for table, batch in tables.items():
        db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(batch[0]))})", batch)
    return numbers


def delete_records(db: Connection, numbers: Sequence[int]) -> None:
    # Ascending, because the index starts a new segment whenever the numbers step back.
    each = [(number,) for number in sorted(numbers)]
    db.executemany(
        "INSERT INTO tokens (tokens, rowid, listed) VALUES ('delete', ?, ?)",
        [(number, _listed_for(db, number)) for (number,) in each],
    )
    db.executemany("DELETE FROM records WHERE n = ?", each)
    for table in _TABLES_BY_RECORD:
        db.executemany(f"DELETE FROM {table} WHERE record = ?", each)


def _listed_for(db: Connection, number: int) -> str:
    full_text, concept_tokens = db.execute(
        "SELECT coalesce(full_text, text), concept_tokens FROM texts WHERE record = ?", (number,)
    ).fetchone()
    return tokens.listed(full_text, concept_tokens, read_record(db, number).record.columns)


def _event_number(n: int, row: RecordRow, name: Numbers) -> int | None:
    """Ascending within an asset, since counting distinct numbers is far quicker in order."""
    if row.event is None:
        return None
    if row.asset is None or row.time is None:
        return -n
    return name[row.asset] * datetime.max.toordinal() + datetime.fromisoformat(row.time).toordinal()


def _table_rows(n: int, row: RecordRow, name: Numbers) -> Iterator[tuple[str, tuple[object, ...]]]:
    fields = (
        n,
        row.id,
        row.time or "",
        row.asset or "",
        name[row.asset_type],
        name[row.work_class],
        len(row.failures),
        _event_number(n, row, name),
        row.cost,
        row.downtime,
        name[row.status],
        name[row.location],
        name[row.asset_name],
        row.waiting,
        row.started,
        row.finished,
    )
    yield "records", fields
    yield "bodies", (n, row.body)

    concept_tokens = " ".join(
        [tokens.concept_token(name[concept]) for concept in row.concepts]
        + [tokens.negated_token(name[concept]) for concept in row.negated]
    )
    yield "texts", (n, row.text, row.full_text if row.negated else None, concept_tokens)
    listed = tokens.listed(row.full_text, concept_tokens, row.annotated.record.columns)
    yield "tokens (rowid, listed)", (n, listed)

    for i, part in enumerate(row.parts):
        place = name[part.component], name[part.within], name[part.position]
        outcome = name[part.actions], part.replaced, part.cost, part.downtime
        yield "parts", (n, i, name[part.fault], *place, *outcome)
        causes = (row.failures[index] for index in part.caused_by)
        for cause in {(name[cause.component], name[cause.fault]) for cause in causes}:
            yield "causes", (n, i, *cause)
    for i, (concept, text, basis, confidence) in enumerate(row.mentions):
        yield "mentions", (n, i, name[concept], name[text], name[basis], confidence)
