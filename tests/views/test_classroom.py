"""A class's link, and the chart of its runs."""

import pytest

from games.models import Simulation
from tests.support.saved import csv_of, finished_run, link_of, text_of, work_until_idle

pytestmark = pytest.mark.django_db


def chart_of(client, run):
    return client.get(link_of(client.get(run.get_absolute_url()), "Chart the"))


def names_on(page):
    return [row.name for row in page.context["shown"].rows]


def test_a_class_is_the_runs_with_one_label_and_the_same_settings(client):
    together = [finished_run(label=label, seed=seed) for seed, label in enumerate(["7B", "7b"])]
    finished_run(label="7B", rules={"ace": "low"})
    finished_run(label="7C")
    finished_run(label="17B")
    for page in (
        chart_of(client, together[1]),
        client.get(f"{together[0].get_absolute_url()}class/"),
    ):
        assert [row.run for row in page.context["shown"].rows] == together
        assert "of 2 intervals contain" in text_of(page)
        assert {row["seed"] for row in csv_of(client.get(link_of(page, "Download CSV")))} == {
            "0",
            "1",
        }


def test_a_name_added_to_the_label_stays_in_the_class(client):
    labels = ["Class 7B", "class 7b Ann", "Bob - Class 7B", "Class 7B: Cy", "Class 7B (Dee)"]
    runs = [finished_run("war", label, seed=seed, players=3) for seed, label in enumerate(labels)]
    for run in runs:
        assert names_on(chart_of(client, run)) == ["Run 1", "Ann", "Bob", "Cy", "Dee"]


def test_a_student_gives_a_name_and_sees_their_own_run_marked(client):
    teachers = finished_run(label="7B")
    class_url = client.get(teachers.get_absolute_url()).context["class_url"]
    assert "Your name" in text_of(client.get(class_url))
    client.post(class_url, {"label": "7B", "student": "<Ann>", "trials": 100})
    work_until_idle()
    page = chart_of(client, Simulation.objects.latest("id"))
    assert [row.is_mine for row in page.context["shown"].rows] == [False, True]
    assert "&lt;Ann&gt;</a> <span" in page.text


def test_the_chart_outlives_the_first_run_and_is_sent_again_only_when_it_changes(client):
    first = finished_run(label="7B")
    shown = chart_of(client, first).context["shown"]
    poll = f"{shown.url}&version={shown.version}"
    assert client.get(poll).status_code == 204
    finished_run(label="7B: Ann", seed=2)
    first.delete()
    assert names_on(client.get(poll)) == ["Ann"]


@pytest.mark.parametrize("query", ["", "?kind=hands", "?kind=snap&label=7B"])
def test_an_address_that_names_no_class_is_not_found(client, query):
    assert client.get(f"/simulations/class/{query}").status_code == 404
