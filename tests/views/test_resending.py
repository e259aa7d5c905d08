"""Every form that writes is safe to send twice."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.test import Client

from games.models import Game, Simulation
from tests.support.saved import form_fields, text_of

pytestmark = pytest.mark.django_db

every_form = pytest.mark.parametrize(
    ("path", "button", "fields", "model"),
    [("/games/new/", "Deal", {"game": "war"}, Game), ("/simulations/new/", "Run", {}, Simulation)],
)


@every_form
def test_a_first_visitors_double_click_makes_one_thing_that_they_own(path, button, fields, model):
    fields = form_fields(Client().get(path), button) | fields
    first, second = Client(), Client()  # The first answer's cookie never arrives.
    assert first.post(path, fields).url == (address := second.post(path, fields).url)
    assert model.objects.count() == 1
    for _ in range(2):
        assert "was deleted" in text_of(second.post(f"{address}delete/", follow=True))
    assert not model.objects.exists()


@every_form
def test_a_changed_or_later_or_fresh_form_makes_another(client, path, button, fields, model):
    sent = form_fields(client.get(path), button) | fields
    client.post(path, sent)
    client.post(path, sent | {"label": "changed"})
    client.post(path, form_fields(client.get(path), button) | fields)
    model.objects.update(created_at=F("created_at") - timedelta(minutes=2))
    client.post(path, sent)
    assert model.objects.count() == 4


@pytest.mark.django_db(transaction=True)
@every_form
def test_sendings_side_by_side_make_one_thing(path, button, fields, model):
    fields = form_fields(Client().get(path), button) | fields

    def send(_):
        try:
            return Client().post(path, fields).url
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(send, range(4))) == {model.objects.get().get_absolute_url()}
