"""Uploading a file of showdowns."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from games.forms.upload import MAX_BYTES, MAX_LINES
from games.models import CheckedFile, ResultPage
from tests.support.poker import VERDICTS
from tests.support.saved import csv_of, link_of, text_of

pytestmark = pytest.mark.django_db

CLEAN = "".join(f"{first} {second}\n" for first, second, _ in VERDICTS)


@pytest.fixture
def upload(client):
    def send(content, **fields):
        file = SimpleUploadedFile("hands.csv", content)
        return client.post("/files/", {"file": file, **fields}, follow=True)

    return send


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_gives_a_tally_its_lines_and_a_csv(upload, client, encoding):
    page = upload(CLEAN.replace("\n", "\r\n").encode(encoding))
    assert "4 showdowns judged Player 1 1 Player 2 3 Tie 0" in text_of(page)
    rows = csv_of(client.get(link_of(page, "Download CSV")))
    assert [row["verdict"] for row in rows] == [verdict for *_, verdict in VERDICTS]


def test_a_bad_line_is_numbered_and_the_rest_still_run(upload, client):
    page = upload(f"{CLEAN}\n2H 4D 6S 8C 9X | 3H 3D 7S 9C JH\n{CLEAN}".encode())
    assert "8 showdowns judged; 1 line could not be" in text_of(page)
    only_bad = client.get(page.request["PATH_INFO"], {"errors": 1})
    [bad] = only_bad.context["results"]
    assert bad.line == 6
    assert "9X" in bad.error


def test_the_chosen_variant_is_used(upload):
    page = upload(b"AhKd vs QsQc | Kh 7c 2d 9s 3h", variant="holdem")
    assert "Player 1 1 Player 2 0" in text_of(page)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "The file is empty."),
        (b"PK\x03\x04 a workbook", "Save it as CSV"),
        (b"no cards here", "No line of the file holds two or more cards."),
        (b"\n" * (MAX_LINES + 1), "over 100,000 lines"),
        (b"x" * (MAX_BYTES + 1), "over 10 MB"),
        (b"x" * (MAX_BYTES + 200_000), "over 10 MB"),
    ],
    ids=["empty", "workbook", "prose", "too long", "just too large", "far too large"],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_reason(upload, content, message):
    assert message in text_of(upload(content))
    assert not CheckedFile.objects.exists()


def test_results_expire_after_a_day(upload, client):
    address = upload(CLEAN.encode()).request["PATH_INFO"]
    CheckedFile.objects.update(created_at=timezone.now() - timedelta(days=1))
    assert client.get(address).status_code == 404
    upload(CLEAN.encode())
    assert CheckedFile.objects.count() == 1


def test_a_page_unpacks_only_the_lines_that_it_shows(upload, client):
    address = upload((CLEAN * 100 + "2H 4D 9X\n").encode()).request["PATH_INFO"]
    ResultPage.objects.exclude(listing="all", number=2).update(packed=b"")
    page = client.get(address, {"page": 2})
    assert [result.line for result in page.context["results"]] == list(range(201, 401))
    assert "Page 2 of 3" in text_of(page)


def test_a_lines_warnings_are_capped(upload):
    [result] = upload(" | ".join(["AH KH QH JH TH"] * 100).encode()).context["results"]
    assert result.warnings.count("not from one deck") == 5
    assert result.warnings.endswith("There are 490 more warnings.")


def test_only_the_uploader_can_delete_the_results(upload, client):
    page = upload(CLEAN.encode())
    address, delete = page.request["PATH_INFO"], link_of(page, "Delete")
    stranger = Client()
    assert "Delete" not in text_of(stranger.get(address))
    assert stranger.post(delete).status_code == 403
    assert "hands.csv." in text_of(client.get(delete))
    assert "was deleted" in text_of(client.post(delete, follow=True))
    assert client.get(address).status_code == 404
    assert not ResultPage.objects.exists()


def test_a_double_click_stores_one_file_but_an_edited_file_is_another(upload):
    for content in (CLEAN, CLEAN, CLEAN.lower()):
        upload(content.encode(), form_id="x" * 30)
    assert CheckedFile.objects.count() == 2
