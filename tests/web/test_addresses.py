"""Addresses as people mistype, shorten and share them."""

import re

import pytest

from tests.web.plant import load


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("/record?id=gone", 404, "gone"),
        ("/asset?id=M-999", 404, "no asset has the id M-999"),
        ("/asset", 400, "names nothing to show"),
        ("/concept?id=component:unheard_of", 404, "component:unheard_of"),
        ("/jobs/99", 404, "no job has the id 99"),
        ("/jobs/99/rejected", 404, "no job has the id 99"),
        ("/reports/profit", 404, "no report is named profit"),
        ("/reports/pareto?table=report&format=pdf", 400, "choose csv or xlsx"),
        ("/asset?id=P-7&table=other", 404, "no table named other"),
        ("/search?place=here", 400, "choose a location"),
        ("/reports/pareto?by=colour", 200, "does not take by=colour"),
        ("/reports/chronic?days=0", 200, "days: "),
    ],
)
def test_a_wrong_address_is_explained(client_of, plant, path, status, message):
    answer = client_of(plant).get(path)
    assert (answer.status_code, answer.mimetype) == (status, "text/html")
    assert message in answer.text


def test_wrong_filters_leave_the_form_in_place(client_of, plant):
    client = client_of(plant)
    for path in ("search", "diagnose", "reports", "reports/mtbf", "assets", "graph", "exports"):
        page = client.get(f"/{path}?since=2024-02-01&until=2024-01-01").text
        assert "since (2024-02-01) is after until (2024-01-01)" in page, path
        assert 'name="since" value="2024-02-01"' in page, path


def test_a_submitted_form_ends_at_a_plain_address(client_of, plant):
    answer = client_of(plant).get('/search?q=fan&asset=&place=["A","B"]&header=Crew&cell=2')
    assert answer.location == "/search?q=fan&location=A&location=B&column=Crew%3D2"


def test_pages_of_results_hold_each_record_once(client_of, sqlite_settings):
    rows = [{"order": f"W{number}", "text": "风扇损坏"} for number in range(60)]
    client = client_of(load(sqlite_settings, rows))
    pages = [re.findall(r"· (W\d+)", client.get(f"/search?page={n}").text) for n in (1, 2, 3, 4)]
    assert list(map(len, pages)) == [25, 25, 10, 0]
    assert {order for page in pages for order in page} == {row["order"] for row in rows}


def test_an_unknown_api_route_answers_json_even_to_a_browser(client_of, plant):
    answer = client_of(plant).get("/api/v1/nothing", headers={"Accept": "text/html"})
    assert answer.json["error"]["status"] == 404
