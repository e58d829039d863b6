"""What a block keeps for searches, beside its tables for reports.

Only a program that looks for a word or a cell reads these. A change to them is a new format.
"""

from collections.abc import Sequence

import polars as pl

from kg_builder.store.rows import RecordRow, cell_digest

_TEXTS = pl.Schema(
    {"number": pl.Int64, "asset": pl.String, "affirmed": pl.String, "full_text": pl.String}
)
"""Negated mentions are blanked out in `affirmed`. A record with none has no `full_text`."""
_CONCEPTS = pl.Schema({"number": pl.Int64, "concept": pl.String, "negated": pl.Boolean})
_FAILED = pl.Schema({"number": pl.Int64, "concept": pl.String, "fault": pl.String})
_CELLS = pl.Schema({"number": pl.Int64, "cell": pl.UInt64})


def search_tables(rows: Sequence[RecordRow]) -> list[pl.DataFrame]:
    """Return the rows' texts, concepts, failed parts and cells, numbered from zero."""
    texts, concepts, failed, cells = [], [], [], []
    for number, row in enumerate(rows):
        texts.append((number, row.asset, row.text, row.full_text if row.negated else None))
        concepts += [(number, concept, False) for concept in row.concepts]
        concepts += [(number, concept, True) for concept in row.negated]
        for failure in row.failures:
            parts = filter(None, (failure.component, failure.parameter, *failure.within))
            failed += [(number, part, failure.fault) for part in parts]
        cells += [(number, cell_number(*cell)) for cell in row.annotated.record.columns.items()]
    return [
        pl.DataFrame(texts, _TEXTS, orient="row"),
        pl.DataFrame(concepts, _CONCEPTS, orient="row"),
        pl.DataFrame(failed, _FAILED, orient="row"),
        pl.DataFrame(cells, _CELLS, orient="row"),
    ]


def cell_number(header: str, value: str) -> int:
    return int.from_bytes(cell_digest(header, value))
