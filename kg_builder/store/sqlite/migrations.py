"""formats/N.sql takes a store from format N - 1 to format N. A released one never changes."""

import sqlite3
from pathlib import Path

from schemas.errors import StoreError

APPLICATION_ID = int.from_bytes(b"KGBD")
FORMATS = Path(__file__).parent / "formats"


def pending_steps(db: sqlite3.Connection, path: Path) -> list[Path]:
    (found,) = db.execute("PRAGMA user_version").fetchone()
    (application,) = db.execute("PRAGMA application_id").fetchone()
    if application != APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError(f"{path}: not a kg-builder store. Set KG_BUILDER_DATA to another folder.")
    steps = sorted(FORMATS.glob("*.sql"), key=lambda step: int(step.stem))
    if found > len(steps):
        raise StoreError(
            f"{path}: written by a newer kg-builder (format {found}; this one reads up to "
            f"{len(steps)}). Upgrade kg-builder. The store has not been changed."
        )
    return steps[found:]


def migrate(db: sqlite3.Connection, path: Path) -> None:
    """Runs inside the caller's transaction, which `executescript` would end."""
    for step in pending_steps(db, path):
        statement = ""
        for line in step.read_text("utf-8").splitlines(keepends=True):
            statement += line
            if sqlite3.complete_statement(statement):
                db.execute(statement)
                statement = ""
        db.execute(f"PRAGMA user_version = {int(step.stem)}")
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
