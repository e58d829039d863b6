import csv
from io import BytesIO, StringIO
from threading import Event

import pytest

from kg_builder.store.sqlite import SqliteStore
from kg_builder_api.http import service
from tests.service.rig import log_of, wait_for

LOGS = "/api/v1/logs"
ORDER = {"order": "W1", "asset": "M-101", "time": "2025-03-04", "text": "电机轴承异响"}
WITH_BAD_ROWS = log_of(30) + b"".join(b"\nX%d,M-1,2024-01-01,=leak,much" % n for n in range(3))


def records_in(client):
    return client.get("/api/v1/stats").json["records"]


def test_an_upload_is_accepted_and_its_job_is_at_the_location(client, post_file, ended):
    response = post_file(log_of(5), name="三月.csv")

    assert (response.status_code, response.location) == (202, "/api/v1/jobs/1")
    assert response.json["mapping"]["columns"]["asset"]["headers"] == ["设备编号"]
    job = ended(response.json["id"])
    assert (job["state"], job["progress"], job["name"]) == ("done", 1, "三月.csv")
    assert job["counts"] == {"added": 5, "updated": 0, "unchanged": 0, "rejected": 0}


@pytest.mark.parametrize("body", [[ORDER], {"records": [ORDER]}, ORDER])
def test_json_records_are_stored(client, ended, body):
    ended(client.post(LOGS, json=body).json["id"])
    [hit] = client.get("/api/v1/search?q=bearing").json["results"]
    assert (hit["order"], hit["asset"], hit["time"]) == ("W1", "M-101", "2025-03-04T00:00:00")


def test_a_long_upload_warms_the_store_up_and_loses_no_row(post_file, ended, monkeypatch):
    warmed = Event()
    monkeypatch.setattr(service, "FEWEST_ROWS", 3)
    monkeypatch.setattr(SqliteStore, "warm_up", lambda _: warmed.set())
    assert ended(post_file(log_of(5)).json["id"])["counts"]["added"] == 5
    wait_for(warmed.is_set, "the warm-up")


def test_a_dry_run_shows_the_mapping_and_stores_nothing(client, post_file):
    answers = [
        post_file(WITH_BAD_ROWS, dry_run="true"),
        post_file(WITH_BAD_ROWS, path=f"{LOGS}?dry_run=1"),
        client.post(LOGS, json={"records": [ORDER], "dry_run": True}),
    ]
    assert [(a.status_code, a.json["readable"], a.json["rejected"]) for a in answers] == [
        (200, 30, 3),
        (200, 30, 3),
        (200, 1, 0),
    ]
    assert answers[0].json["mapping"]["columns"]["cost"]["headers"] == ["费用"]
    assert client.get("/api/v1/jobs").json == {"total": 0, "jobs": []}


def test_a_misspelt_option_is_refused_and_not_passed_over(client, post_file):
    refused = post_file(log_of(5), dryrun="true")
    assert refused.status_code == 400 and "dryrun" in refused.json["error"]["message"]
    assert client.get("/api/v1/jobs").json["total"] == 0


def test_columns_and_the_encoding_can_be_named(post_file):
    content = "甲,乙\n泵7,軸承異響\n".encode("big5")
    answer = post_file(content, column=["asset=甲", "text=乙"], encoding="big5", dry_run="1").json
    [record] = answer["records"]
    assert (record["asset"], record["passages"][0]["text"]) == ("泵7", "軸承異響")


def test_a_conflict_is_settled_by_a_source_or_by_replace(client, ended):
    def counts(record, query=""):
        found = ended(client.post(f"{LOGS}?{query}", json=[record]).json["id"])["counts"]
        return {name: count for name, count in found.items() if count}

    other = ORDER | {"asset": "P-7", "text": "泵漏水"}
    assert counts(ORDER) == {"added": 1}
    assert counts(other) == {"rejected": 1}
    assert counts(other, "source=plant-b") == {"added": 1}
    assert counts(other, "replace=true") == {"updated": 1}


def test_rejected_rows_come_in_pages_and_as_a_safe_csv(client, post_file, ended):
    assert [row["line"] for row in ended(post_file(WITH_BAD_ROWS).json["id"])["rejections"]] == [
        32,
        33,
        34,
    ]

    page = client.get("/api/v1/jobs/1/rejections?limit=1&offset=1").json
    assert (page["total"], [row["line"] for row in page["rejections"]]) == (3, [33])
    with client.get("/api/v1/jobs/1/rejections?format=csv") as saved:
        rows = list(csv.reader(StringIO(saved.data.decode("utf-8-sig"))))
    assert saved.mimetype == "text/csv" and len(rows) == 4
    assert "X0" in rows[1] and "=leak" not in rows[1]


def test_undo_takes_an_upload_back(client, post_file, ended):
    ended(post_file(log_of(3)).json["id"])
    ended(post_file(log_of(8)).json["id"])

    assert client.post("/api/v1/jobs/2/undo").json["undone"] is True
    assert records_in(client) == 3
    assert client.post("/api/v1/jobs/2/retry").status_code == 400
    listed = client.get("/api/v1/jobs?limit=1&offset=1").json
    assert (listed["total"], [job["id"] for job in listed["jobs"]]) == (2, [1])


def test_a_cancelled_job_waits_until_it_is_retried(client, post_file, ended, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("kg_builder_workers.task.work_on_chunk", lambda *_: None)
        post_file(log_of(3))
        assert client.post("/api/v1/jobs/1/cancel").json["state"] == "cancelled"
    assert records_in(client) == 0

    client.post("/api/v1/jobs/1/retry")
    assert (ended(1)["state"], records_in(client)) == ("done", 3)


def test_extract_annotates_and_stores_nothing(client):
    [found] = client.post("/api/v1/extract", json=[ORDER | {"text": "伺服电机异响"}]).json[
        "results"
    ]
    assert (found["id"], found["asset"]) == ("W1", "M-101")
    assert [(m["start"], m["end"], m["concept"]) for m in found["mentions"]] == [
        (0, 4, "component:servo_motor"),
        (4, 6, "fault:noise"),
    ]
    assert records_in(client) == 0


def as_json(body):
    return {"data": body, "content_type": "application/json"}


@pytest.mark.parametrize(
    ("request_line", "sent", "status", "words"),
    [
        ("GET /api/v1/nothing", {}, 404, "/docs"),
        ("GET /api/v1/jobs/7", {}, 404, "no job has the id 7"),
        (f"GET /api/v1/jobs/{10**30}", {}, 404, "nothing"),
        ("DELETE /api/v1/stats", {}, 405, "takes GET"),
        ("GET /api/v1/search?limit=1001", {}, 400, "limit"),
        ("GET /api/v1/search?assets=M-1", {}, 400, "assets"),
        ("GET /api/v1/search?q=a&q=b", {}, 400, "q"),
        ("GET /api/v1/search?since=2025-02-30", {}, 400, "since"),
        ("GET /api/v1/reports/nothing", {}, 404, "nothing"),
        (f"POST {LOGS}", {"data": "a,b"}, 415, "curl -F"),
        (f"POST {LOGS}", {"data": {"log": (b"a,b", "a.csv")}}, 400, "named file"),
        (f"POST {LOGS}", {"data": {"file": (b"", "a.csv")}}, 400, "a.csv: the file is empty"),
        (f"POST {LOGS}", {"data": {"file": (b"x" * 2**20, "a.csv")}}, 413, "limit of 1 MB"),
        (f"POST {LOGS}", as_json(" " * 2**21), 413, "limit of 1 MB"),
        (f"POST {LOGS}", as_json("[{"), 400, "not valid JSON"),
        (f"POST {LOGS}", as_json('["\\ud800"]'), 400, "not valid JSON"),
        (f"POST {LOGS}", as_json("7"), 400, "list of records"),
        (f"POST {LOGS}", as_json("[" * 40 + "]" * 40), 413, "nesting"),
        (f"POST {LOGS}", as_json("[" * 100_000), 413, "nested too deeply"),
        ("POST /api/v1/concepts/fault:noise/aliases", as_json("[" * 100_000), 413, "nested"),
        ("POST /api/v1/extract", {"json": ["异响"] * 1001}, 413, "1,000 rows"),
        ("POST /api/v1/extract", {"json": ["异响" * 40_000] * 3}, 413, "200,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_refusal_has_one_shape(make_client, request_line, sent, status, words):
    client = make_client(max_upload_mb=1)
    method, path = request_line.split()
    if isinstance(sent.get("data"), dict):
        sent = {"data": {key: (BytesIO(data), name) for key, (data, name) in sent["data"].items()}}
    response = client.open(path, method=method, **sent)

    error = response.json["error"]
    assert (response.status_code, error["status"]) == (status, status)
    assert set(error) == {"status", "code", "message"} and words in error["message"]
    assert client.get("/api/v1/jobs").json["total"] == 0


def test_an_unforeseen_error_is_logged_and_not_shown(client, monkeypatch, caplog):
    monkeypatch.setattr("kg_builder.analysis.search", lambda *_, **__: {}["a secret"])
    response = client.get("/api/v1/search")
    assert (response.status_code, response.json["error"]["code"]) == (500, "internal")
    assert "a secret" in caplog.text and "a secret" not in response.text
