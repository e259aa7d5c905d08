"""The registry of table games."""

from collections.abc import Mapping
from typing import Any

from games.domain.options import Option, pooled
from games.domain.registry import Registry
from games.domain.table.game import TableGame
from games.domain.table.high_card import HighCardGame
from games.domain.table.war import WarGame

GAMES = Registry[type[TableGame]]("game", HighCardGame, WarGame)


def table_options() -> list[Option]:
    """Give the house rules of all the games."""
    return pooled(option for game in GAMES.values() for option in game.rule_book.options)


def set_up_game(game: object, rules: Mapping[str, object] | None = None, **deal: Any) -> TableGame:
    """Set up the game with the given key. `deal` is what `TableGame` takes besides rules."""
    game_class = GAMES.read(game)
    return game_class(**deal, **game_class.rule_book.read(rules or {}))
