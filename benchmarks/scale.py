"""Ingest, search and reports on a generated log: python -m benchmarks.scale 10000 100000

Each size gets a new SQLite store. With --service URL the log goes to a running service instead, or
only the questions if it has records. Times are wall-clock, so run it on an idle machine.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import quantiles
from typing import Any
from urllib.parse import quote
from urllib.request import urlopen

import psutil
import torch

from benchmarks.orders import write_log
from kg_builder import open_graph, read_log
from kg_builder.jobs.payloads import CHUNK_ROWS
from kg_builder.pipeline import load_tagger
from schemas.record import Record
from schemas.report import ReportOptions
from schemas.settings import Settings

COMMAND = Path(sys.executable).with_name("kg-builder")
REPORTS = "pareto bad-actors heatmap trend mtbf mttr chronic growth weibull fmea booking-codes"
QUERIES = """电机 轴承 异响 漏油 变频器 轴 M-0101 L/H 跳闸 皮带断 轴承过热 电机振动 水泵漏水
    绕组烧毁 阀门 pump seal overheating gearbox corroded"""


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def tagging_rate(log: Path) -> float:
    """Of the first 100,000 texts, already in memory and with the model already loaded."""
    texts = [row.text for row in islice(read_log(log), 100_000) if isinstance(row, Record)]
    tagger = load_tagger(Settings())
    # Its best case, since an ingest has every core too.
    torch.set_num_threads(os.cpu_count() or 1)
    starts = range(0, len(texts), CHUNK_ROWS)
    return len(texts) / sum(timed(partial(tagger.tag, texts[n : n + CHUNK_ROWS])) for n in starts)


def ingest(log: Path, data: Path) -> dict[str, float]:
    began, cpu_before = time.perf_counter(), os.times()
    process = psutil.Popen(
        [COMMAND, "ingest", log, "--json"],
        env=os.environ | {"KG_BUILDER_DATA": str(data)},
        stdout=subprocess.DEVNULL,
    )
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            # Linux's proportional size counts the libraries that processes share once.
            peak = max(peak, sum(p.memory_full_info().pss for p in (process, *process.children())))
        with suppress(psutil.TimeoutExpired):
            process.wait(2)
    if process.returncode:
        sys.exit("the ingest failed")
    return {
        "ingest_s": time.perf_counter() - began,
        "ingest_cpu_s": sum(os.times()[2:4]) - sum(cpu_before[2:4]),
        "ingest_peak_mb": peak / 2**20,
    }


def questions(search: Callable[[str], object], report: Callable[[str], object]) -> dict[str, float]:
    """Each is asked once, since a store keeps its answers."""
    search("预热")
    pages = [timed(partial(search, query)) for query in QUERIES.split()]
    reports = {f"{name}_s": timed(partial(report, name)) for name in REPORTS.split()}
    return {"search_p95_s": quantiles(pages, n=20, method="inclusive")[-1]} | reports


def get(url: str, path: str) -> Any:
    with urlopen(f"{url}/api/v1/{path}") as response:
        return json.load(response)


def upload(log: Path, url: str) -> dict[str, float]:
    began = time.perf_counter()
    command = ["curl", "--silent", "--fail", "--form", f"file=@{log}", f"{url}/api/v1/logs"]
    job = json.loads(subprocess.check_output(command))["id"]
    stored = time.perf_counter() - began
    while (state := get(url, f"jobs/{job}")["state"]) in ("queued", "running"):
        time.sleep(1)
    if state != "done":
        sys.exit(f"job {job} is {state}")
    return {"upload_s": stored, "ingest_s": time.perf_counter() - began}


def show(name: str, orders: int, figures: dict[str, float]) -> None:
    rounded = {key: round(value, 2) for key, value in figures.items()}
    print(json.dumps({"store": name, "orders": orders} | rounded), flush=True)


def measure(folder: Path, size: int, url: str | None, rows: int | None) -> None:
    log, data = folder / f"orders-{size}.csv", folder / f"store-{size}"
    if not log.exists():
        write_log(log, size)
    if url:
        figures = {} if get(url, "stats")["records"] else upload(log, url)
        limit = f"?limit={rows}" if rows else ""
        figures |= questions(
            lambda query: get(url, f"search?q={quote(query)}"),
            lambda name: get(url, f"reports/{name}{limit}"),
        )
        return show("service", size, figures)
    figures = {} if data.exists() else ingest(log, data) | {"tagged_a_second": tagging_rate(log)}
    with open_graph(data) as graph:
        report = partial(graph.report, options=ReportOptions(limit=rows))
        show("sqlite", size, figures | questions(graph.search, report))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="+", type=int)
    parser.add_argument("--service", metavar="URL")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="Reuse logs and stores here.")
    parser.add_argument("--rows", type=int, help="Ask only for the first rows of each report.")
    options = parser.parse_args()
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as scratch:
            measure(options.keep or Path(scratch), size, options.service, options.rows)


if __name__ == "__main__":
    main()
