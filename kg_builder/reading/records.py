"""A row of cells to a record."""

from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from functools import lru_cache, partial
from typing import Any

from kg_builder.reading import labels, limits
from kg_builder.reading.amounts import read_cost, read_hours
from kg_builder.reading.choices import DURATION_FIELDS, TIME_FIELDS
from kg_builder.reading.dates import read_clock, read_date
from kg_builder.reading.survey import Survey
from kg_builder.reading.tables import Repeat, Row, listed, shown
from schemas.mapping import ColumnChoice, LogField
from schemas.record import Passage, Record, Rejection, Role

_ROLES: dict[LogField, Role] = {"text": "symptom", "cause": "cause", "action": "action"}
_ATTRIBUTES = {"downtime": "downtime_hours", "waiting": "waiting_hours"}
_LABEL_READERS: dict[LogField, Callable[[str], Any]] = {
    "order": labels.read_order,
    "asset": labels.read_asset,
    "location": labels.read_location,
    "preventive": labels.read_preventive,
}
_SHIFTED_COLUMNS = 3


def _cell_reader(field: LogField, choice: ColumnChoice) -> Callable[[str], Any]:
    if field in TIME_FIELDS:
        return partial(read_date, order=choice.date_order)
    if field == "cost" or field in DURATION_FIELDS:
        read = read_cost if field == "cost" else read_hours
        # An amount merged over several rows was spent once.
        return lambda cell: (
            None if isinstance(cell, Repeat) else read(cell, choice.decimal_mark, choice.unit)
        )
    return _LABEL_READERS.get(field, labels.read_label)


class RecordMaker:
    def __init__(self, survey: Survey, columns: Mapping[LogField, ColumnChoice]) -> None:
        self._headers = survey.headers
        self._usual = {} if survey.keyed else survey.usual_values()
        self._texts: list[tuple[int, Role]] = []
        self._readers: list[tuple[str, int, Callable[[str], Any]]] = []
        self._additions: list[tuple[str, int, Callable[[str], Any]]] = []
        for field, choice in columns.items():
            first, *rest = map(self._headers.index, choice.headers)
            if field in _ROLES:
                self._texts += [(index, _ROLES[field]) for index in (first, *rest)]
                continue
            read = lru_cache(maxsize=4096, typed=True)(_cell_reader(field, choice))
            self._readers.append((_ATTRIBUTES.get(field, field), first, read))
            more = read_clock if field in TIME_FIELDS else read
            self._additions += [(field, index, more) for index in rest]

    def make(self, row: Row) -> Record | Rejection:
        cells = row.cells
        problem = row.problem or self._shift_in(cells)
        if problem:
            return _rejection(row, problem)
        values: dict[str, Any] = {}
        index = 0
        try:
            for name, index, read in self._readers:
                values[name] = read(cells[index])
            for name, index, read in self._additions:
                if values[name] is not None and (more := read(cells[index])):
                    if isinstance(more, timedelta):
                        values[name] = values[name].replace(hour=0, minute=0, second=0)
                    values[name] += more
        except ValueError as error:
            return _rejection(row, f"{shown(self._headers[index])} “{shown(cells[index])}” {error}")
        # A yes or no is plainer than a plant's own codes.
        if flag := values.pop("preventive", None):
            values["work_type"] = flag

        passages = tuple(
            Passage(text=cells[index], role=role, column=self._headers[index])
            for index, role in self._texts
            if cells[index].strip()
        )
        if not passages:
            where = listed([self._headers[index] for index, _ in self._texts])
            return _rejection(row, f"no text under {where}")
        if sum(len(passage.text) for passage in passages) > limits.MAX_TEXT_CHARACTERS:
            return _rejection(
                row, f"the text is over {limits.MAX_TEXT_CHARACTERS:,} characters long"
            )
        columns = {header: cell for header, cell in zip(self._headers, cells, strict=True) if cell}
        return Record(line=row.line, passages=passages, columns=columns, **values)

    def _shift_in(self, cells: Sequence[str]) -> str | None:
        """A stray delimiter can leave a row the right length, with its values one column over."""
        odd = [index for index, usual in self._usual.items() if cells[index] != usual]
        if len(odd) < _SHIFTED_COLUMNS:
            return None
        for step, side in ((1, "right"), (-1, "left")):
            moved = [
                index
                for index in odd
                if 0 <= index + step < len(cells) and cells[index + step] == self._usual[index]
            ]
            if len(moved) >= _SHIFTED_COLUMNS:
                return (
                    f"the cells from {shown(self._headers[moved[0]])} on are one column too far "
                    f"{side}: look for a stray or missing delimiter"
                )
        return None


def _rejection(row: Row, cause: str) -> Rejection:
    cells = tuple(cell[: limits.MAX_TEXT_CHARACTERS] for cell in row.cells[: limits.MAX_COLUMNS])
    return Rejection(line=row.line, cause=cause, sheet=row.sheet, cells=cells)
