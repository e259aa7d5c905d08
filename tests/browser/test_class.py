"""A class in a room: `serve --lan`, over plain HTTP, by a name other than localhost."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAN_NAME, clipboard, press


@pytest.fixture
def site(processes):
    return processes.serve("--lan", "--host", "127.0.0.1")


@pytest.mark.slow
def test_a_teacher_hands_out_a_link_and_a_pupil_joins_the_chart(open_page, site):
    address = site.url.replace("127.0.0.1", LAN_NAME)
    teacher = open_page(f"{address}/simulations/new/?kind=hands&trials=1000&label=Class+9C")
    assert teacher.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    press(teacher, "Run")
    expect(teacher.locator("h1")).to_contain_text("1,000 hands")
    expect(teacher.get_by_text("Other devices cannot")).to_have_count(0)
    press(teacher, "Copy link")
    assert clipboard(teacher) == teacher.url
    press(teacher, "Copy class link")
    link = clipboard(teacher)
    assert link.startswith(f"{address}/simulations/new/?")

    pupil = open_page(link)
    expect(pupil.get_by_label("Label")).to_have_value("Class 9C")
    press(pupil, "Run")
    expect(pupil.locator("h1")).to_contain_text("1,000 hands")
    expect(pupil.get_by_role("link", name="Delete")).to_be_visible()  # So cookies work too.
    report = pupil.url
    pupil.goto(teacher.url)
    expect(pupil.get_by_role("link", name="Delete")).to_have_count(0)
    pupil.goto(f"{report}class/")
    for run in (teacher.url, report):
        expect(pupil.locator(f'table a[href="{run.removeprefix(address)}"]')).to_be_visible()
