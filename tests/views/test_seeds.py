"""Seeds that survive a spreadsheet, and the warning about those that did not."""

import pytest

from games.domain import WarGame
from games.domain.generator import SeedWarning, read_seed, seed_warning
from tests.support.saved import post_json

pytestmark = pytest.mark.django_db

ROUNDED = "8.34419E+14"


def test_a_new_seed_has_at_most_eleven_digits():
    assert max(read_seed(None) for _ in range(1000)) < 10**11


@pytest.mark.parametrize("seed", [834419000000000, "834419000000000", "1e6", "1E+06", 12.0, None])
def test_an_ordinary_seed_gets_no_warning(seed):
    assert not seed_warning(seed)


def test_python_warns_and_plays_the_seed_as_written():
    with pytest.warns(SeedWarning, match="spreadsheet"):
        assert WarGame(seed=ROUNDED).seed == 834419000000000


@pytest.mark.filterwarnings("ignore::games.domain.generator.SeedWarning")
def test_every_way_in_warns(client, command):
    for path, fields in (("/games/new/", {"game": "war"}), ("/simulations/new/", {})):
        assert "spreadsheet" in client.post(path, fields | {"seed": ROUNDED}, follow=True).text
    assert "spreadsheet" in client.get("/games/watch/", {"game": "war", "seed": ROUNDED}).text
    for path, body in (
        ("games", {"game": "war"}),
        ("games", {"game": "war", "save": False}),
        ("simulations", {"kind": "war"}),
        ("equity", {"hands": ["AhAs", "random"], "trials": 10}),
    ):
        [warning] = post_json(client, path, body | {"seed": float(ROUNDED)}).json()["warnings"]
        assert ROUNDED in warning
    assert "spreadsheet" in command("play", "war", "--seed", ROUNDED).err
