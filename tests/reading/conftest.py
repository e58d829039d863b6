import csv
import io

import pytest
import xlsxwriter

from kg_builder.reading import read_log


@pytest.fixture
def save(tmp_path):
    """Writes text, bytes or rows of cells to a file."""

    def write(content, name="orders.csv", encoding="utf-8", delimiter=","):
        if isinstance(content, list):
            buffer = io.StringIO()
            csv.writer(buffer, delimiter=delimiter).writerows(content)
            content = buffer.getvalue()
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def read(save):
    return lambda content, **options: list(read_log(save(content), **options))


@pytest.fixture
def workbook(tmp_path):
    """Writes sheets of rows. `edit` may then change the workbook before it is closed."""

    def write(sheets, edit=None):
        path = tmp_path / "orders.xlsx"
        with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd hh:mm"}) as book:
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                for index, row in enumerate(rows):
                    sheet.write_row(index, 0, row)
            if edit:
                edit(book)
        return path

    return write
