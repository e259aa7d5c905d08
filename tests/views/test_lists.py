"""The lists of saved games and reports."""

import pytest

from games.models.paging import PAGE_SIZE
from tests.support.saved import finished_run, link_of, queued_run, saved_game, text_of

pytestmark = pytest.mark.django_db


def rows(response):
    return response.context["page"].rows


@pytest.mark.parametrize(
    ("path", "make"), [("/games/", lambda: saved_game("high-card")), ("/simulations/", queued_run)]
)
def test_a_list_is_paged_newest_first_in_one_query(client, django_assert_num_queries, path, make):
    assert "yet" in text_of(client.get(path))
    newest_first = [make() for _ in range(PAGE_SIZE + 2)][::-1]
    with django_assert_num_queries(1):
        first = client.get(path)
    second = client.get(path + link_of(first, "Older"))
    assert rows(first) + rows(second) == newest_first
    assert "Older" not in second.text
    assert rows(client.get(path + link_of(second, "← Newer"))) == rows(first)


def test_games_are_filtered(client):
    war = saved_game("war", label="Class 7B")
    draw = saved_game("high-card", deck="AS KD 2C 3H")
    four = saved_game("war", players=4, rules={"max_rounds": 1})
    for query, expected in [
        ({"game": "war"}, [four, war]),
        ({"players": "4"}, [four]),
        ({"outcome": "draw"}, [draw]),
        ({"outcome": "won", "game": "war"}, [war]),
        ({"label": " class 7b "}, [war]),
        ({"mine": "on"}, []),
    ]:
        assert rows(client.get("/games/", query)) == expected


def test_reports_are_filtered(client):
    done, waiting = finished_run("war", label="7B"), queued_run("hands")
    assert rows(client.get("/simulations/", {"kind": "war"})) == [done]
    assert rows(client.get("/simulations/", {"status": "queued"})) == [waiting]
    assert rows(client.get("/simulations/", {"label": "7b"})) == [done]


def test_mine_lists_what_this_browser_made(client):
    saved_game()
    mine = client.post("/games/new/", {"game": "war"}, follow=True).context["saved"]
    assert rows(client.get("/games/", {"mine": "on"})) == [mine]


@pytest.mark.parametrize(
    "query", [{"players": "many"}, {"before": "9" * 30}, {"label": "\0"}, {"game": "snap"}]
)
def test_a_bad_filter_is_explained(client, query):
    assert list(client.get("/games/", query).context["form"].errors) == list(query)


def test_a_search_finds_parts_of_labels_and_the_label_filter_stays_exact(client):
    for label in ("Class 7B: Ann", "class 7b", "Club night", "100%"):
        saved_game(label=label)

    def found(**query):
        listed = [game.label for game in client.get("/games/", query).context["page"].rows]
        assert listed == [it["label"] for it in client.get("/api/games", query).json()["items"]]
        return listed

    assert found(search="7b") == ["class 7b", "Class 7B: Ann"]
    assert found(search="ann CLASS") == ["Class 7B: Ann"]
    assert found(search="%") == ["100%"]
    assert found(label="Class 7B") == ["class 7b"]
