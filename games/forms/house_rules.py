"""The choice of game and its house rules, shared by the game and simulation forms."""

from typing import Any

from django.forms import BoundField

from games.domain.options import Rules, read_choice
from games.domain.table.games import GAMES, table_options
from games.domain.table.rules import PLAYERS
from games.forms.base import DomainForm, choice_field, option_field


class HouseRulesForm(DomainForm):
    """Has a field for every rule of every game. CSS hides those that do not apply."""

    game_field = "game"
    games = GAMES.values()

    players = option_field(PLAYERS)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields[self.game_field] = choice_field("Game", GAMES.titles(), radio=True)
        self.fields.update({option.name: option_field(option) for option in table_options()})

    @property
    def game_choice(self) -> BoundField:
        """The field that chooses the game."""
        return self[self.game_field]

    @property
    def has_house_rules(self) -> bool:
        """Whether any rule differs from its default, so that the fold should start open."""
        return any(
            str(self[option.name].value() or option.default) != str(option.default)
            for option in table_options()
        )

    def rule_fields(self) -> list[BoundField]:
        """Give each rule's field."""
        return [self[option.name] for option in table_options()]

    def chosen_game(self) -> tuple[str, Rules]:
        """Give the game's key and its rules, passing over the hidden fields."""
        key = read_choice(self.given(self.game_field), self.game_field, GAMES)
        given = {option.name: self.given(option.name) for option in table_options()}
        return key, GAMES[key].rule_book.select(given)

    def chosen_players(self) -> str | None:
        """The form opens at two players, so that number leaves it to the names or the piles."""
        players: str | None = self.given("players")
        return None if players == str(PLAYERS.default) else players
