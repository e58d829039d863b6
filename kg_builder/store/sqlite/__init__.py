"""The laptop store: one SQLite file."""

from kg_builder.store.sqlite.store import SqliteStore

__all__ = ["SqliteStore"]
