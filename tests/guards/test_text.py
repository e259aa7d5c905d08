"""What people type stays text wherever it is written."""

import csv
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.saved import csv_of, finished_run, link_of, saved_game

pytestmark = pytest.mark.django_db

MARKUP = '"><svg onload=x></script>'


def test_names_and_labels_are_escaped_on_every_page(client):
    game = saved_game(players=[MARKUP, "Bob"], label=MARKUP).get_absolute_url()
    run = finished_run(label=MARKUP).get_absolute_url()
    pages = [client.get(path) for path in (game, "/games/", run, f"{run}class/", "/simulations/")]
    pages += [
        client.get("/showdown/", {"hand1": "AH KH QH JH TH", "name1": MARKUP}),
        client.get("/showdown/", {"hand1": MARKUP}),
        client.get("/games/new/", {"names": MARKUP}),
    ]
    for page in pages:
        assert "&lt;svg" in page.text
        assert "<svg onload" not in page.text


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_a_csv_holds_no_live_formula(client, formula):
    report = client.get(f"{finished_run(label=formula).get_absolute_url()}report.csv")
    assert csv_of(report)[0]["label"] == f"'{formula}"
    line = f"{formula}: AH KH QH JH TH | Bob: 2C 2D 5S 7H 9C"
    upload = {"file": SimpleUploadedFile("hands.txt", line.encode())}
    results = client.get(link_of(client.post("/files/", upload, follow=True), "Download CSV"))
    assert not any(cell.startswith(tuple("=+-@")) for cell in csv_of(results)[0].values())


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("label", ["x;=1+1;", 'x;"=1+1";', "x, +1", "x|@A1|", "x;-1,=2"])
def test_a_csv_holds_no_live_formula_whatever_separator_opens_it(client, label, separator):
    report = client.get(f"{finished_run(label=label).get_absolute_url()}report.csv")
    rows = csv.reader(io.StringIO(report.getvalue().decode("utf-8-sig")), delimiter=separator)
    assert [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@"))] == []
    assert csv_of(report)[0]["label"].replace("'", "") == label


@pytest.mark.parametrize("path", ["/", "/nowhere", "/admin/login/", "/cards.svg"])
def test_the_content_security_policy_is_strict(client, path):
    policy = client.get(path)["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
