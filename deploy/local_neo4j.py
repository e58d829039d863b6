"""A real Neo4j on loopback, without Docker. It needs Java, and Maven for the first run."""

import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from neo4j import GraphDatabase
from neo4j.exceptions import AuthError, DriverError, TransientError

from deploy.neo4j_jars import NEO4J_VERSION, browser_jars, server_jars
from deploy.process import LOOPBACK, LaunchError, Process, find_program, free_port, password_in

USER = "neo4j"

_FACTORY_PASSWORD = "neo4j"
_OPENED = [
    f"--add-opens=java.base/{package}=ALL-UNNAMED"
    for package in ("java.nio", "java.io", "sun.nio.ch")
]
JVM_TUNING = [
    # Huge pages are Linux's alone, and a later Java may drop one of the others.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UseTransparentHugePages",
    # Left alone, the optimising compiler takes as long as loading 100,000 orders does.
    # So it takes on only the hottest methods,
    "-XX:Tier4InvocationThreshold=50000",
    "-XX:Tier4MinInvocationThreshold=6000",
    "-XX:Tier4CompileThreshold=150000",
    "-XX:Tier4BackEdgeThreshold=400000",
    # and does less with each.
    "-XX:FreqInlineSize=120",
    "-XX:MaxInlineLevel=9",
    "-XX:InlineSmallCode=800",
    "-XX:LoopOptsCount=5",
    "-XX:LoopUnrollLimit=0",
    "-XX:TypeProfileLevel=0",
]
"""compose.yaml gives the same."""
# Short runs spend more on the optimising compiler than it gives back.
_LIGHT_JVM = ["-Xmx768m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"]
# The young generation is large, so that a commit's data dies there and is seldom copied.
_FULL_JVM = [
    "-Xms2g",
    "-Xmx2g",
    "-Xmn1400m",
    "-XX:+AlwaysPreTouch",
    "-XX:+UseParallelGC",
    *JVM_TUNING,
]

_log = logging.getLogger(__name__)


class LocalNeo4j(Process):
    """The same object starts again on the same port, with the same data and password.

    `http_port` turns on Neo4j Browser. `light` suits tests, and is too slow for benchmarks.
    A `version` such as 2026.08.1 runs with Cypher 25, and needs Java 21 or later on PATH.
    """

    def __init__(
        self,
        folder: Path,
        *,
        port: int = 0,
        http_port: int | None = None,
        light: bool = True,
        version: str = NEO4J_VERSION,
    ) -> None:
        super().__init__("Neo4j", folder)
        self.port = port or free_port()
        self.http_port = http_port
        self.uri = f"bolt://{LOOPBACK}:{self.port}"
        self.password = password_in(self.folder)
        self._light, self._version = light, version
        self._is_5 = version.startswith("5.")
        self._password_set = self.folder / "password-set"

    def start(self, *, detach: bool = False) -> Self:
        java = find_program("java", "Install Java 17 or 21, which Neo4j needs")
        (self.folder / "neo4j.conf").write_text(self._configuration())
        command = [
            java,
            *(_LIGHT_JVM if self._light else _FULL_JVM),
            *_OPENED,
            "-Dfile.encoding=UTF-8",
            "-cp",
            os.pathsep.join(str(folder / "*") for folder in self._jar_folders()),
            f"org.neo4j.server.{'CommunityEntryPoint' if self._is_5 else 'Neo4jCommunity'}",
            f"--home-dir={self.folder}",
            f"--config-dir={self.folder}",
            "--console-mode",
        ]
        self.launch(command, self._answers, detach=detach)
        return self

    def restart(self) -> Self:
        self.stop()
        return self.start()

    def _jar_folders(self) -> list[Path]:
        folders = [server_jars(self._version)]
        if self.http_port:
            try:
                folders.append(browser_jars())
            except LaunchError as error:
                _log.warning("Starting without Neo4j Browser. %s", error)
        return folders

    def _configuration(self) -> str:
        settings = {
            "server.default_listen_address": LOOPBACK,
            "server.default_advertised_address": LOOPBACK,
            "server.bolt.listen_address": f":{self.port}",
            "server.bolt.advertised_address": f":{self.port}",
            "server.http.enabled": str(bool(self.http_port)).lower(),
            "server.http.listen_address": f":{self.http_port or 0}",
            "server.memory.pagecache.size": "256m" if self._light else "1g",
            "db.tx_log.preallocate": "false",
            "db.tx_log.rotation.retention_policy": "256M size",
            "dbms.usage_report.enabled": "false",
            "client.allow_telemetry": "false",
        }
        if not self._is_5:
            settings["db.query.default_language"] = "CYPHER_25"
        return "".join(f"{name}={value}\n" for name, value in settings.items())

    def _answers(self) -> bool:
        with suppress(DriverError, TransientError, OSError):
            if not self._password_set.exists():
                self._set_password()
            self._run("neo4j", self.password, "RETURN 1")
            return True
        return False

    def _set_password(self) -> None:
        change = "ALTER CURRENT USER SET PASSWORD FROM $old TO $new"
        # Refused if an interrupted start has changed it already.
        with suppress(AuthError):
            self._run("system", _FACTORY_PASSWORD, change, old=_FACTORY_PASSWORD, new=self.password)
        self._password_set.touch()

    def _run(self, database: str, password: str, cypher: str, **values: str) -> None:
        with (
            GraphDatabase.driver(self.uri, auth=(USER, password)) as driver,
            driver.session(database=database) as session,
        ):
            session.run(cypher, dict(values)).consume()
