"""A report's table as something to draw."""

from collections import Counter
from math import ceil, sqrt
from typing import NamedTuple

from api.web.display import shown
from api.web.links import records_url
from schemas.report import Cell, Table

MOST_BARS = 15
MOST_HEAT_ROWS = 20
MOST_HEAT_COLUMNS = 14
HEAT_LEVELS = 5


class HeatCell(NamedTuple):
    text: str
    level: int
    href: str | None


def chart_data(table: Table) -> dict[str, object] | None:
    """What charts.js reads. None where no row has a number to draw."""
    if (chart := table.chart) is None:
        return None
    columns = {column.key: column for column in table.columns}
    rows = list(zip(table.rows, table.links, strict=True))
    if chart.kind != "line":
        rows = [pair for pair in rows if pair[0][chart.y[0]] is not None][:MOST_BARS]
    if not any(row[key] for row, _ in rows for key in chart.y):
        return None
    return {
        "kind": chart.kind,
        "labels": [_label(table, row, chart.x) for row, _ in rows],
        "series": [
            {
                "title": columns[key].title,
                "values": [row[key] for row, _ in rows],
                "links": [records_url(links[key]) if key in links else None for _, links in rows],
            }
            for key in chart.y
        ],
    }


def heat_grid(table: Table) -> tuple[list[str], list[tuple[str, list[HeatCell | None]]]]:
    """The headers and rows of a heat map, heaviest first."""
    chart = table.chart
    if chart is None or chart.value is None:
        return [], []
    kind = next(column.kind for column in table.columns if column.key == chart.value)
    amounts = [float(row[chart.value] or 0) for row in table.rows]
    most = max(amounts, default=0)
    across: Counter[str] = Counter()
    down: Counter[str] = Counter()
    cells = {}
    for row, links, amount in zip(table.rows, table.links, amounts, strict=True):
        x, y = _label(table, row, chart.x), _label(table, row, chart.y[0])
        level = ceil(HEAT_LEVELS * sqrt(amount / most)) if amount > 0 else 1
        across[x] += ceil(amount)
        down[y] += ceil(amount)
        href = records_url(links[chart.value]) if chart.value in links else None
        cells[x, y] = HeatCell(shown(row[chart.value], kind), level, href)
    headers = [name for name, _ in across.most_common(MOST_HEAT_COLUMNS)]
    names = [name for name, _ in down.most_common(MOST_HEAT_ROWS)]
    return headers, [(y, [cells.get((x, y)) for x in headers]) for y in names]


def _label(table: Table, row: dict[str, Cell], key: str) -> str:
    column = next(column for column in table.columns if column.key == key)
    return shown(row[key], column.kind) or column.missing or "—"
