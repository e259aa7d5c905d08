"""Making saved things, and reading pages, for tests that use the database."""

import csv
import html
import io
import re

from games import actions
from games.domain.table.games import set_up_game
from games.guards.clients import Client
from games.jobs.chunks import claim_chunk, count_chunk
from games.simulation.kinds import read_plan


def saved_game(game="war", label="", seed=1, **settings):
    """Play and store a game."""
    return actions.save_game(Client(), set_up_game(game, seed=seed, **settings).play(), label)


def queued_run(kind="hands", label="", trials=1000, seed=1, **settings):
    """Queue a simulation."""
    return actions.start_simulation(
        Client(), read_plan(kind, trials=trials, seed=seed, **settings), label
    )


def work_until_idle():
    """Do a worker's job, here and now."""
    while chunk := claim_chunk():
        count_chunk(chunk)


def finished_run(*arguments, **settings):
    """Store a simulation and run it to its end."""
    run = queued_run(*arguments, **settings)
    work_until_idle()
    run.refresh_from_db()
    return run


def text_of(response):
    """Give a page's words, without its markup."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def link_of(response, words):
    """Give the address of the link that starts with some words."""
    return html.unescape(re.search(rf'href="([^"]+)"[^>]*>\s*{words}', response.text)[1])


def form_fields(response, button):
    """Give the hidden fields of the form that has a button with these words."""
    [form] = [part for part in response.text.split("<form") if f">{button}</button>" in part]
    fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form.partition("</form>")[0])
    return {name: html.unescape(value) for name, value in fields}


def csv_of(response):
    """Give a downloaded CSV's rows."""
    return list(csv.DictReader(io.StringIO(response.getvalue().decode("utf-8-sig"))))


def post_json(client, path, body, **headers):
    """Call the API."""
    return client.post(f"/api/{path}", body, "application/json", headers=headers)
