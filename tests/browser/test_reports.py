"""Running simulations from the browser, and the API's docs page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import press


@pytest.mark.parametrize(("script", "size"), [(True, "1,000,000,000"), (False, "1,000")])
def test_a_report_appears_by_itself(open_page, script, size):
    page = open_page("/simulations/new/", java_script_enabled=script)
    page.get_by_label("Number of hands").fill(size)
    press(page, "Run")
    expect(page.locator("h1")).to_contain_text(f"In {size} hands")
    expect(page.locator(".outcomes tr", has_text="Full house")).to_contain_text("1 in 694.2")


def test_a_long_run_is_estimated_shows_progress_and_is_cancelled(open_page):
    page = open_page("/simulations/new/?kind=war")
    page.get_by_label("Number of games").fill("1e9")
    expect(page.get_by_role("status")).to_contain_text("1,000,000,000 games will take")
    press(page, "Run")
    expect(page.get_by_text("Time left")).to_be_visible()
    press(page, "Cancel, and keep the counts")
    expect(page.locator(".notice")).to_contain_text("Cancelled after")
    page.get_by_role("link", name="Watch the longest").click()
    expect(page.locator("[data-sentence]")).to_be_visible()


def test_progress_keeps_the_focus_and_stops_claiming_when_the_site_is_down(browser, site):
    page = browser.new_page()
    page.goto(f"{site.url}/simulations/new/?trials=1e11")
    press(page, "Run")
    table = page.get_by_role("region", name="Outcomes")
    table.focus()
    expect(page.locator(".pace")).not_to_have_text(page.locator(".pace").text_content())
    expect(table).to_be_focused()
    page.context.set_offline(True)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_text("Time left")).to_be_hidden()
    page.context.set_offline(False)
    expect(page.get_by_text("Time left")).to_be_visible()
    press(page, "Cancel, and keep the counts")
    expect(page.locator(".notice")).to_contain_text("Cancelled after")
    page.close()


def test_a_class_chart_gains_runs_as_they_arrive(open_page, site):
    page = open_page("/simulations/class/?kind=hands&label=Live")
    site.api("simulations", {"kind": "hands", "trials": 1000, "label": "Live: Ann"})
    expect(page.get_by_role("link", name="Ann")).to_be_visible()


@pytest.mark.slow
def test_the_api_docs_work_with_nothing_from_elsewhere(open_page, site):
    page = open_page("/api/docs")
    page.get_by_text("/api/showdowns").click()
    press(page, "Try it out")
    press(page, "Execute")
    expect(page.locator(".live-responses-table")).to_contain_text('"verdict": "Player 1"')
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert all(address.startswith(site.url) for address in loaded)
