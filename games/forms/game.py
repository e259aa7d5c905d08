"""The form that sets up a game of High Card or War."""

from games.domain.names import split_names
from games.domain.table.game import TableGame
from games.domain.table.games import set_up_game
from games.domain.table.rules import FIXED_PICKUP_NOTE, PLAYERS
from games.forms.base import label_field, seed_field, text_field
from games.forms.house_rules import HouseRulesForm


class GameForm(HouseRulesForm):
    """When valid, `dealt` is the game, ready to play."""

    dealt: TableGame
    fixed_pickup_note = FIXED_PICKUP_NOTE

    names = text_field(
        "Names", "In seat order, with commas between.", rows=1, placeholder="Optional"
    )
    seed = seed_field()
    label = label_field()
    deck = text_field(
        "Deck", "Any distinct cards, top card first.", rows=3, placeholder="AS KD 2C 3H"
    )
    piles = text_field(
        "Or each player's pile",
        'One pile a line, or with "|" between them, top card first.',
        rows=3,
        placeholder="AD KC QC | KH QS",
    )

    def clean(self) -> None:
        """Deal the game."""
        self.check_seed_and_label()
        with self.reporting():
            key, rules = self.chosen_game()
            # The form opens at two players; more names or piles than that are meant.
            players = self.given("players")
            self.dealt = set_up_game(
                key,
                players=None if players == str(PLAYERS.default) else players,
                names=split_names(self.given("names") or ""),
                seed=self.given("seed"),
                deck=self.given("deck"),
                piles=self.given("piles"),
                rules=rules,
            )
