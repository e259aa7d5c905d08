"""War."""

from games.domain.cards import Cards
from games.domain.generator import Purpose, Stream, stream_start
from games.domain.options import RuleBook, Rules
from games.domain.table.engine import Table
from games.domain.table.game import TableGame
from games.domain.table.position import Position
from games.domain.table.result import Status
from games.domain.table.rounds import Play, Reason, cards_of
from games.domain.table.rules import ACE, DOWN, LEFTOVERS, MAX_ROUNDS, PICKUP, SHORT


class WarTable(Table):
    """Won cards go under the winner's pile, to be played again."""

    def __init__(self, position: Position, rules: Rules, seed: int) -> None:
        super().__init__(position, rules, seed)
        self._pot_shuffle = Stream(stream_start(seed, Purpose.PICKUP))
        self._first_seen = {self._packed_piles(): 0}

    def play_round(self) -> None:
        """Play one round, and notice if it brings back an earlier position."""
        super().play_round()
        if self._rules["pickup"] != "shuffled":
            played = len(self.rounds)
            self.cycle = played - self._first_seen.setdefault(self._packed_piles(), played) or None

    def scores(self) -> tuple[int, ...]:
        """Count the cards held."""
        return tuple([len(player.pile) for player in self.seats.values()])

    def status(self) -> Status | None:
        """End when one player has every card, the piles repeat, or the rounds run out."""
        if self._players_in() == 1:
            return Status.FINISHED
        if self.cycle:
            return Status.ENDLESS
        return Status.ROUND_LIMIT if len(self.rounds) == self._rules["max_rounds"] else None

    def _clear(
        self, plays: list[Play], winner: int | None, reason: Reason
    ) -> tuple[Cards, list[Play]]:
        assert winner is not None, "Every round of War has a winner."
        if self._rules["pickup"] == "shuffled":
            pot = self._pot_shuffle.shuffled(plays)
        else:
            first = winner if self._rules["pickup"] == "winner-first" else 1
            pot = sorted(plays, key=lambda play: (play.seat - first) % len(self.seats))
        taken = cards_of(pot)
        self.seats[winner].pile += taken
        return taken, []

    def _packed_piles(self) -> bytes:
        """Pack the piles into bytes, since 100,000 positions may have to be remembered."""
        piles = [bytes([card.index for card in player.pile]) for player in self.seats.values()]
        return b"\xff".join(piles)


class WarGame(TableGame):
    """Won cards are played again, until one player holds them all."""

    key, title = "war", "War"
    help = "Won cards go under your pile, and ties go to war, until one player holds every card."
    rule_book = RuleBook(
        title, (ACE, LEFTOVERS, DOWN, SHORT, PICKUP, MAX_ROUNDS), fixed={"ties": "war"}
    )
    table_class = WarTable
    replays_won_cards = True
    endings = (Status.ENDLESS, Status.ROUND_LIMIT)
