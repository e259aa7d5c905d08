"""The manual's examples run, its links lead somewhere, and it lists every setting and command."""

import doctest
import json
import re
import shlex

import pytest

from games import domain, simulation
from tests.support.processes import CHECKOUT

PAGES = {
    path.name: path for path in [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
}


def text(name):
    return PAGES[name].read_text("utf-8")


def console_examples(program):
    """Give the arguments and the output of each `$ program …` in the manual."""
    manual = "".join(map(text, PAGES))
    found = re.findall(rf"^\$ {program} ([^\n]*)\n(.*?)(?=^\$ |^```)", manual, re.M | re.S)
    assert found
    return [pytest.param(shlex.split(line), output, id=line[:40]) for line, output in found]


def assert_matches(shown, printed):
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("name", [name for name in PAGES if ">>>" in text(name)])
def test_python_examples(name):
    failed, tried = doctest.testfile(str(PAGES[name]), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


@pytest.mark.parametrize(("arguments", "shown"), console_examples("cardsite"))
def test_command_examples(command, arguments, shown):
    arguments = [str(CHECKOUT / it) if it.startswith("docs/") else it for it in arguments]
    assert_matches(shown, command(*arguments).out)


@pytest.mark.django_db
@pytest.mark.parametrize(("arguments", "shown"), console_examples("curl"))
def test_api_examples(client, arguments, shown):
    address, _, body = arguments
    path = address.removeprefix("localhost:8000")
    assert_matches(shown, client.post(path, json.loads(body), "application/json").text + "\n")


def test_the_ways_of_writing_cards_all_read_alike():
    table = text("notation.md").partition("|---|---|")[2].partition("\n\n")[0]
    examples = re.findall(r"`([^`]+)`", " ".join(re.findall(r"\| ([^|]+) \|$", table, re.M)))
    assert len(examples) > 10
    assert set(map(domain.read_cards, examples)) == {domain.read_cards("AH KD TC")}


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_to_files_and_headings(name):
    for target, anchor in re.findall(r'(?:\]\(|src=")([^)"#:]*)#?([\w-]*)[)"]', text(name)):
        path = PAGES[name].parent / (target or name)
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    assert [name for name in PAGES if f"(docs/{name})" not in text("README.md")] == ["README.md"]


def test_the_settings_documented_are_the_settings_read():
    sources = [*(CHECKOUT / "cardsite").glob("*.py"), CHECKOUT / "games" / "paths.py"]
    source = "".join(path.read_text("utf-8") for path in sources)
    read = set(re.findall(r'\("(CARDSITE_\w+|DATABASE_URL)"', source))
    assert set(re.findall(r"^\| `(\w+)`", text("settings.md"), re.M)) == read


def test_every_public_name_is_documented():
    names = [*domain.__all__, *simulation.__all__]
    assert [name for name in names if not re.search(rf"\b{name}\b", text("python-api.md"))] == []


def test_every_api_route_is_documented(client):
    paths = client.get("/api/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    assert set(re.findall(r"^\| `([A-Z]+ /api/\S+)`", text("http-api.md"), re.M)) == routes
