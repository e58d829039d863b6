"""The connection and its transactions."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar
from urllib.parse import urlsplit

from neo4j import Driver, GraphDatabase, ManagedTransaction, Query, Session, unit_of_work
from neo4j.exceptions import ConfigurationError, Neo4jError
from tenacity import Retrying, retry_if_exception, stop_after_attempt, wait_random_exponential

from kg_builder.store.neo4j import migrations
from kg_builder.store.neo4j.errors import (
    explained,
    is_unknown_bookmark,
    may_pass_at_once,
    ran_out_of_time,
)
from kg_builder_schemas.errors import InputError, StoreUnavailableError
from kg_builder_schemas.settings import Settings

LARGEST_INTEGER = 2**63 - 1

BY_KEY = "CYPHER replan=skip expressionEngine=interpreted"
"""Starts a statement that runs often, and whose first plan stays the best.

Otherwise Neo4j plans it again after ten runs, and as the graph grows.
"""

_FORMAT = f"{BY_KEY} MATCH (store:_Store) RETURN store.format"
_HELD_UP = """
    SHOW TRANSACTIONS YIELD resourceInformation AS awaited
    WHERE awaited.waitTimeMillis > $milliseconds RETURN 1
"""
_MOST_ROWS = 2**30 - 1
_ATTEMPTS = 15
_STATEMENT_SECONDS = 300
_LOCKED_SECONDS = 10, 40
_HELD_UP_SECONDS = 3

Result = TypeVar("Result")
Work = Callable[[ManagedTransaction], Result]


class Neo4jDatabase:
    def __init__(self, settings: Settings) -> None:
        self._name = settings.neo4j_database
        self._memory: tuple[object, list[list[Any]]] = None, []
        self.met: set[tuple[str, str]] = set()
        """The labels and ids of shared nodes that existed a while ago. A commit checks its own."""
        self._bookmarks = GraphDatabase.bookmark_manager()
        self._driver = _driver(settings)
        self.place = f"Neo4j at {urlsplit(settings.neo4j_uri or '').netloc}"

    def run(self, cypher: str, /, **values: object) -> list[list[Any]]:
        """Run one statement as a transaction of its own.

        Neo4j finishes it without another word from us, so a program that is frozen holds no lock.
        One that takes locks must return little, since it commits only when its answer is sent.
        """
        return self._in_session(lambda session: _run(session, cypher, values))

    def column(self, cypher: str, /, **values: object) -> list[Any]:
        return [row[0] for row in self.run(cypher, **values)]

    def plan(self, cypher: str, /, **values: object) -> None:
        """Have a statement planned, and not run, for values of these types."""
        self.run(f"EXPLAIN {cypher}", **values)

    def remembered(self, cypher: str, /, **values: object) -> list[list[Any]]:
        """As `run`, but the last answer stands until anyone at all writes. Change no row.

        Neo4j's bookmark names its last commit, and a session's next read waits for that commit.
        """

        def work(session: Session) -> list[list[Any]]:
            _run(session, _FORMAT, {})
            bookmark = session.last_bookmarks().raw_values
            question, (asked, answer) = (bookmark, cypher, values), self._memory
            if not bookmark or question != asked:
                answer = _run(session, cypher, values)
                self._memory = question, answer
            return answer

        return self._in_session(work)

    def locked(self, work: Work[Result]) -> Result:
        """Run a transaction of several statements, under the lock on the vocabulary and the format.

        Neo4j soon ends it, in case this program has frozen. If it was only slow, it gets longer.
        """

        def holding(tx: ManagedTransaction) -> Result:
            migrations.lock(tx, self.place)
            return work(tx)

        def within(seconds: float, session: Session) -> Result:
            return session.execute_write(unit_of_work(timeout=seconds)(holding))

        for seconds in _LOCKED_SECONDS:
            try:
                return self._in_session(partial(within, seconds))
            except StoreUnavailableError as error:
                if not ran_out_of_time(error):
                    raise
        return self._in_session(partial(within, _STATEMENT_SECONDS))

    def delete_all(self, pattern: str, /, **values: object) -> None:
        """Delete each `n` that a pattern matches, in batches that fit in Neo4j's memory."""
        batch = f"MATCH {pattern} WITH n LIMIT 2000 DETACH DELETE n RETURN count(*)"
        while self.column(batch, **values)[0]:
            pass

    def check(self) -> None:
        """This also raises if a newer program has migrated the store in the meantime."""
        migrations.refuse_newer(max(self.column(_FORMAT), default=0), self.place)

    def check_writing(self) -> None:
        if self.run(_HELD_UP, milliseconds=1000 * _HELD_UP_SECONDS):
            raise StoreUnavailableError(
                f"{self.place} has writers waiting for a lock. SHOW TRANSACTIONS says whose."
            )

    def close(self) -> None:
        self._driver.close()

    def _in_session(self, work: Callable[[Session], Result]) -> Result:
        """Do the work, and try again for some seconds while it clashes with other transactions."""

        def attempt() -> Result:
            # A bookmark covers only what this program has seen. To see what the others have
            # written, reads too go to a cluster's leader, as a session's do by default.
            with self._driver.session(
                database=self._name, bookmark_manager=self._bookmarks
            ) as session:
                try:
                    return work(session)
                except Neo4jError as error:
                    if is_unknown_bookmark(error):
                        self._bookmarks = GraphDatabase.bookmark_manager()
                    raise

        retrying = Retrying(
            retry=retry_if_exception(may_pass_at_once),
            stop=stop_after_attempt(_ATTEMPTS),
            wait=wait_random_exponential(0.025, max=2),
            reraise=True,
        )
        with explained(self.place):
            return retrying(attempt)


def lock(variable: str) -> str:
    """Return Cypher that takes a node's lock and changes nothing.

    The node may have changed or gone during the wait, so match it again before reading it.
    """
    return f"SET {variable}._lock = true REMOVE {variable}._lock"


def in_turn(name: str) -> str:
    """Return the start of a statement that runs while no other with this name does."""
    return f"CALL () {{ MERGE (turn:_Lock {{name: '{name}'}}) {lock('turn')} }}"


def window(limit: int | None, offset: int) -> dict[str, int]:
    """Values for `SKIP $offset LIMIT $limit`. Neo4j holds their sum in 32 bits."""
    rows = _MOST_ROWS if limit is None else min(max(limit, 0), _MOST_ROWS)
    return {"offset": min(max(offset, 0), _MOST_ROWS), "limit": rows}


def _run(session: Session, cypher: str, values: dict[str, Any]) -> list[list[Any]]:
    return session.run(Query(cypher, timeout=_STATEMENT_SECONDS), values).values()


def _driver(settings: Settings) -> Driver:
    password = settings.neo4j_password
    try:
        address = urlsplit(settings.neo4j_uri or "")
        if not address.scheme.startswith(("bolt", "neo4j")) or address.port == 0:
            raise ValueError("not a Bolt address")
        return GraphDatabase.driver(
            address.geturl(),
            auth=(settings.neo4j_user, password.get_secret_value()) if password else None,
            # While Neo4j is down, callers hear of it at once and decide whether to wait.
            connection_timeout=2,
            connection_acquisition_timeout=5,
            max_transaction_retry_time=0,
            # A connection from before a restart is replaced, and fails no request.
            liveness_check_timeout=0,
            notifications_min_severity="OFF",
            telemetry_disabled=True,
        )
    except (ConfigurationError, ValueError):
        # The driver's own message repeats the address, which may hold a password.
        raise InputError(
            "KG_BUILDER_NEO4J_URI must look like bolt://host:7687. "
            "The password goes in KG_BUILDER_NEO4J_PASSWORD."
        ) from None
