"""Files to records: formats, columns, dates."""

from kg_builder.reading.choices import FIELDS, parse_columns
from kg_builder.reading.labels import normalise_asset
from kg_builder.reading.log import Log, read_log, read_rows

__all__ = ["FIELDS", "Log", "normalise_asset", "parse_columns", "read_log", "read_rows"]
