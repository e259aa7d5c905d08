"""Every page, in every state, at 360 px: no axe violation, error, tiny text or sideways scroll."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.browser import press
from tests.support.pages import page_addresses

MAIN_PAGES = {
    "ask",
    "ask-answer",
    "home",
    "showdown-kicker",
    "replay-duel",
    "game-form",
    "games",
    "report-hands",
}
TINY_TEXT = """[...document.querySelectorAll("body *")]
    .filter((it) => it.textContent.trim() && parseFloat(getComputedStyle(it).fontSize) < 11)
    .map((it) => `tiny: ${it.outerHTML.slice(0, 80)}`).slice(0, 3)"""


def problems_on(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    problems = []
    for scheme, options in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=scheme)
        found = Axe().run(page, options=options | {"resultTypes": ["violations"]}).response
        problems += [(v["id"], scheme, v["nodes"][0]["html"]) for v in found["violations"]]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        problems.append("scrolls sideways")
    problems += page.evaluate(TINY_TEXT)
    return problems


@pytest.mark.parametrize("main", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_the_pages_that_anyone_sees(open_page, site, main):
    page, problems = open_page("/"), {}
    for name, address in page_addresses(site).items():
        if (name in MAIN_PAGES) is main:
            page.goto(address)
            problems[name] = problems_on(page)
    assert len(problems) >= len(MAIN_PAGES)
    assert {name: found for name, found in problems.items() if found} == {}


@pytest.mark.parametrize("path", ["/games/new/", "/simulations/new/"])
@pytest.mark.slow
def test_a_form_with_mistakes(open_page, path):
    page = open_page(path)
    page.get_by_label("Seed").fill("x")
    page.get_by_label("Seed").press("Enter")
    page.get_by_role("alert").wait_for()
    assert problems_on(page) == []


@pytest.mark.slow
def test_a_run_in_progress_and_its_deletion(open_page):
    page = open_page("/simulations/new/?trials=1e11")
    press(page, "Run")
    page.get_by_text("Time left").wait_for()
    assert problems_on(page) == []
    press(page, "Delete")
    assert problems_on(page) == []
    press(page, "Delete it")
    assert problems_on(page) == []


@pytest.mark.slow
def test_a_files_results(open_page):
    page = open_page("/files/")
    lines = b"Title\nAhKhQhJhTh | 2c2d5s7h9c\nAh Kh " + b"x" * 200
    page.get_by_label("File").set_input_files({"name": "h" * 90, "mimeType": "", "buffer": lines})
    press(page, "Check the file")
    page.get_by_text("Download CSV").wait_for()
    assert problems_on(page) == []
