"""Registers the throw-away entries beside the real ones."""

import pytest

from games.domain.poker.variants import VARIANTS
from games.domain.table.games import GAMES
from tests.registries.newcomers import NEW_VARIANTS, LowCardGame


@pytest.fixture(autouse=True)
def newcomers(monkeypatch):
    """Add each one's line to its registry, for one test."""
    monkeypatch.setitem(GAMES, LowCardGame.key, LowCardGame)
    for variant in NEW_VARIANTS:
        monkeypatch.setitem(VARIANTS, variant.key, variant)
