"""The engine of the table games. Each game's subclass says where won cards go, and when it ends."""

from abc import ABC, abstractmethod
from functools import partial

from games.domain.cards import Card, Cards
from games.domain.options import Rules
from games.domain.table.contest import Contest
from games.domain.table.player import Player
from games.domain.table.position import Position
from games.domain.table.result import Status
from games.domain.table.rounds import Play, Reason, Round, cards_of


class Table(ABC):
    """A game in progress: call `play_round` until `status` says how it ended."""

    def __init__(self, position: Position, rules: Rules, seed: int) -> None:
        self.seats = {seat: Player("", pile) for seat, pile in enumerate(position.piles, 1)}
        for player, won in zip(self.seats.values(), position.won, strict=False):
            player.won += won
        self.rounds: list[Round] = []
        self.cycle: int | None = None
        self._rules = rules
        self._carried = list(position.carried)

    @staticmethod
    def card_value(rules: Rules, card: Card) -> int:
        """Give what a card counts for in a round. The highest wins."""
        return card.rank.value_with(ace_low=rules.get("ace") == "low")

    @property
    def position(self) -> Position:
        """Where the cards lie now."""
        piles, won = zip(*((tuple(p.pile), tuple(p.won)) for p in self.seats.values()), strict=True)
        return Position(piles, won, tuple(self._carried))

    def play_round(self) -> None:
        """Play one round and add it to `rounds`."""
        contest = Contest(self.seats, self._rules, partial(self.card_value, self._rules))
        winner, reason = contest.decide()
        taken, returned = self._clear(contest.plays, winner, reason)
        self.rounds.append(
            Round(
                plays=tuple(contest.plays),
                winner=winner,
                reason=reason,
                wars=contest.wars,
                taken=taken,
                returned=tuple(returned),
                carried=cards_of(self._carried),
                pile_sizes=tuple([len(player.pile) for player in self.seats.values()]),
                scores=self.scores(),
            )
        )

    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """Give each seat's score as it stands."""

    @abstractmethod
    def status(self) -> Status | None:
        """Say how the game ended, or `None` while it goes on."""

    @abstractmethod
    def _clear(
        self, plays: list[Play], winner: int | None, reason: Reason
    ) -> tuple[Cards, list[Play]]:
        """Move the laid cards. Give those that the winner took, and those sent back."""

    def _players_in(self) -> int:
        return sum([bool(player.pile) for player in self.seats.values()])
