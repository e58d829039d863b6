"""The service against the laptop, and its workers side by side: python -m benchmarks.service

It starts its own Neo4j, Redis, API and workers. With --tree FOLDER it measures that checkout, which
needs its own .venv, on the same log. Neo4j has the settings of that checkout's deploy/, or of the
one that --settings-of names. Run it on an idle machine.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from importlib.machinery import SourceFileLoader
from pathlib import Path
from statistics import median
from types import ModuleType
from typing import Any, NamedTuple, cast
from urllib.request import urlopen

import psutil
from neo4j import GraphDatabase

from benchmarks.orders import write_log
from deploy.local_neo4j import USER, LocalNeo4j
from deploy.local_redis import LocalRedis
from deploy.process import LOOPBACK, Process, free_port

CORES = len(psutil.Process().cpu_affinity()) if sys.platform == "linux" else os.cpu_count() or 1
MANY_WORKERS = 8
TIMED_ORDERS = 8000
OVERLAPPING_ORDERS = 3200

_TIMED_WORKER = Path(__file__).with_name("timed_locks.py")
# Of two equal rows, a record's body keeps the line number of the one that was stored first.
_NODES = """
    MATCH (n:Record|Asset|Concept|Failure) RETURN labels(n), n {.*, _number: null, _body: null}
"""
_EDGES = """
    MATCH (a:Record|Concept|Failure)-[edge]->(b)
    RETURN [n IN [a, b] | coalesce(n.id, [(r)-[:REPORTS]->(n) | [r.id, n.name, n.within]])],
        type(edge), properties(edge)
"""


class Tree(NamedTuple):
    python: Path
    scratch: Path
    neo4j: type[LocalNeo4j] = LocalNeo4j

    @property
    def program(self) -> str:
        return str(self.python.with_name("kg-builder"))

    def environment(self, **settings: object) -> dict[str, str]:
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("KG_", "PYTHONPATH"))}
        return kept | {f"KG_BUILDER_{name.upper()}": str(v) for name, v in settings.items()}


class Service(ExitStack):
    """A new, empty service with no worker."""

    def start(self, tree: Tree, *, light: bool = False) -> "Service":
        self._tree, self._folder = tree, Path(tempfile.mkdtemp(dir=tree.scratch))
        self._neo4j = tree.neo4j(self._folder / "neo4j", light=light)
        redis, api = LocalRedis(self._folder / "redis"), Process("API", self._folder / "api")
        self.parts: list[Process] = [self._neo4j, redis, api]
        for part in self.parts:
            self.callback(part.kill)
        self._neo4j.start()
        redis.start()
        self._environment = tree.environment(
            neo4j_uri=self._neo4j.uri, neo4j_password=self._neo4j.password, broker_url=redis.url
        ) | {"OMP_NUM_THREADS": "1"}
        port = free_port()
        self._url = f"http://{LOOPBACK}:{port}/api/v1"
        self._launch(api, [tree.program, "serve", "--port", str(port)], "Serving at")
        return self

    @contextmanager
    def workers(self, count: int, *, timed: bool = False) -> Iterator[Process]:
        worker = Process("workers", self._folder / "workers")
        command = [self._tree.program, "worker", "--device", "cpu", "--concurrency", str(count)]
        wrapper = [str(self._tree.python), str(_TIMED_WORKER)] if timed else []
        self._launch(worker, wrapper + command, "is ready")
        try:
            yield worker
        finally:
            worker.stop()

    def upload(self, log: Path, source: str = "default") -> int:
        form = ["--form", f"file=@{log}", "--form", f"source={source}"]
        answer = subprocess.check_output(["curl", "--silent", "--fail", *form, f"{self._url}/logs"])
        return int(json.loads(answer)["id"])

    def wait(self, job_id: int, progress: float = 2) -> dict[str, Any]:
        """Return the job once it has ended, or has come this far."""
        while True:
            with urlopen(f"{self._url}/jobs/{job_id}") as answer:
                job: dict[str, Any] = json.load(answer)
            if job["state"] not in ("queued", "running") or job["progress"] >= progress:
                return job
            time.sleep(0.5)

    def finish(self, job_id: int) -> None:
        if (job := self.wait(job_id))["state"] != "done":
            sys.exit(f"job {job_id} is {job['state']}: {job['error']}")

    def graph(self) -> Counter[str]:
        with GraphDatabase.driver(self._neo4j.uri, auth=(USER, self._neo4j.password)) as driver:
            nodes, edges = (driver.execute_query(cypher).records for cypher in (_NODES, _EDGES))
        shown: list[object] = [(sorted(labels), sorted(node.items())) for labels, node in nodes]
        shown += [(*ends, sorted(edge.items())) for *ends, edge in edges]
        return Counter(map(repr, shown))

    def _launch(self, part: Process, command: Sequence[str], ready: str) -> None:
        part.launch(command, lambda: ready in part.log.read_text(), env=self._environment)


def neo4j_of(checkout: Path) -> type[LocalNeo4j]:
    loader = SourceFileLoader("their_local_neo4j", str(checkout / "deploy/local_neo4j.py"))
    loader.exec_module(module := ModuleType(loader.name))
    return cast(type[LocalNeo4j], module.LocalNeo4j)


def cpu_seconds(parts: Sequence[Process]) -> dict[str, float]:
    def of(part: Process) -> float:
        main = psutil.Process(int((part.folder / "pid").read_text().split()[0]))
        return sum(sum(p.cpu_times()[:2]) for p in (main, *main.children(recursive=True)))

    return {part.name: of(part) for part in parts}


def laptop(tree: Tree, log: Path) -> tuple[float, float]:
    """Return the seconds that an ingest takes, and its CPU seconds."""
    began, cpu_before = time.perf_counter(), sum(os.times()[2:4])
    environment = tree.environment(data=tree.scratch / "laptop", device="cpu")
    subprocess.run([tree.program, "ingest", log], env=environment, capture_output=True, check=True)
    return time.perf_counter() - began, sum(os.times()[2:4]) - cpu_before


def show_rates(service: Service, log: Path, orders: int, on_laptop: tuple[float, float]) -> None:
    with service.workers(CORES) as workers:
        parts = [*service.parts, workers]
        began, before = time.perf_counter(), cpu_seconds(parts)
        job_id = service.upload(log)
        halfway, then = service.wait(job_id, 0.5)["progress"], cpu_seconds(parts)
        service.finish(job_id)
        seconds, after = time.perf_counter() - began, cpu_seconds(parts)
    used = {name: after[name] - before[name] for name in after}
    late = (after["Neo4j"] - then["Neo4j"]) / max(orders * (1 - halfway), 1)
    laptop_seconds, laptop_cpu = on_laptop
    print(
        f"Neo4j's CPU time per order: {1000 * used['Neo4j'] / orders:.2f} ms from a cold start, "
        f"{1000 * late:.2f} ms in the job's second half\n"
        f"The service against the laptop: {laptop_seconds / seconds:.0%} "
        f"({orders / seconds:,.0f} against {orders / laptop_seconds:,.0f} orders a second)\n"
        f"    by CPU time: {laptop_cpu / sum(used.values()):.0%} (laptop {laptop_cpu:.0f} s; "
        + ", ".join(f"{name} {cpu:.0f} s" for name, cpu in used.items())
        + ")",
        flush=True,
    )


def show_locks(service: Service, log: Path) -> None:
    """With one worker, so that no time is spent waiting for a lock."""
    with service.workers(1, timed=True) as worker:
        service.finish(service.upload(log, source="timed"))
    chunks, timed = [], defaultdict(float)
    for kind, seconds in re.findall(r"(locked|committing|took) ([\d.]+) s", worker.log.read_text()):
        timed[kind] += float(seconds)
        if kind == "took":
            chunks.append(timed)
            timed = defaultdict(float)
    # The first chunk loads the model, and the last one works out the job's summaries.
    locked, committing = (
        median(chunk[kind] / chunk["took"] for chunk in chunks[1:-1])
        for kind in ("locked", "committing")
    )
    print(
        f"Share of a chunk's time under a global lock: {locked:.1%}\n"
        f"    in Neo4j's own commit, where chunks may wait for each other: {committing:.1%}\n"
        f"    the job's last chunk, with the summaries: {chunks[-1]['locked']:.1f} s under a lock",
        flush=True,
    )


def show_overlap(tree: Tree, logs: Sequence[Path]) -> None:
    graphs, states = [], []
    for count in 1, MANY_WORKERS:
        with Service() as stack:
            service = stack.start(tree, light=True)
            job_ids = [service.upload(log) for log in logs]
            with service.workers(count):
                states = [service.wait(job_id)["state"] for job_id in job_ids]
            graphs.append(service.graph())
    differing = (graphs[0] - graphs[1] + (graphs[1] - graphs[0])).total()
    print(
        f"{MANY_WORKERS} workers on overlapping uploads: {states.count('done')} of {len(logs)} "
        f"jobs done; {differing} of {graphs[0].total():,} nodes and edges differ from one worker's"
    )


def part_of(log: Path, start: int, count: int, *, edited: bool = False) -> Path:
    """Some of a log's rows. If `edited`, every third order has gained an action."""
    header, *rows = log.read_text("utf-8").splitlines()
    rows = rows[start : start + count]
    if edited:
        rows[::3] = [re.sub(r'("?,\d+,[\d.]+)$', r"，更换轴承\1", row) for row in rows[::3]]
    path = log.with_name(f"part-{start}-{count}-{edited}.csv")
    path.write_text("\n".join([header, *rows]), "utf-8")
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--orders", type=int, default=200_000)
    parser.add_argument("--tree", type=Path, metavar="FOLDER")
    parser.add_argument("--settings-of", type=Path, metavar="FOLDER")
    parser.add_argument("--only", choices=["speed", "overlap"])
    options = parser.parse_args()
    python = options.tree.absolute() / ".venv/bin/python" if options.tree else Path(sys.executable)
    deployed = options.settings_of or options.tree
    neo4j = neo4j_of(deployed) if deployed else LocalNeo4j
    with tempfile.TemporaryDirectory() as scratch:
        tree, log = Tree(python, Path(scratch), neo4j), Path(scratch) / "orders.csv"
        write_log(log, max(options.orders, TIMED_ORDERS))
        if options.only != "overlap":
            whole = part_of(log, 0, options.orders)
            on_laptop = laptop(tree, whole)
            with Service() as service:
                show_rates(service.start(tree), whole, options.orders, on_laptop)
                show_locks(service, part_of(log, 0, TIMED_ORDERS))
        if options.only != "speed":
            step = OVERLAPPING_ORDERS // 3
            logs = [part_of(log, n * step, OVERLAPPING_ORDERS, edited=n % 2 == 1) for n in range(4)]
            show_overlap(tree, logs)


if __name__ == "__main__":
    main()
