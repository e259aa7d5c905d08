"""The engine of the table games. Each game's subclass says where won cards go, and when it ends."""

import sys
from abc import ABC, abstractmethod
from functools import lru_cache
from typing import Any, ClassVar

from games.domain.cards import FULL_DECK, Card
from games.domain.generator import Purpose, Stream, stream_start
from games.domain.options import Rules
from games.domain.table.contest import Contest
from games.domain.table.documents import Status
from games.domain.table.position import BETWEEN_PILES, Position, pack, unpack
from games.domain.table.rounds import Play, Round, cards_of

# The packed piles and won piles, the carried cards, and the state of the pickup shuffle. It is a
# plain tuple because the garbage collector stops visiting those, and a game may keep 100,000.
Snapshot = tuple[bytes, bytes, tuple[Play, ...], int]


class Table(ABC):
    """A game in progress: call `play_round` until `status` says how it ended.

    It keeps a small snapshot of each round in `history`, from which the round can be played again.
    """

    keeps_won_piles: ClassVar[bool] = True

    def __init__(self, position: Position, rules: Rules, seed: int) -> None:
        self.piles = {seat: pack(pile) for seat, pile in enumerate(position.piles, 1)}
        won = position.won or [()] * len(self.piles) * self.keeps_won_piles
        self.won = {seat: pack(pile) for seat, pile in enumerate(won, 1)}
        self.wars: dict[int, int] = {}  # By round, for the rounds that had any.
        self.cycle: int | None = None
        self._rules = rules
        self._carried = position.carried
        self._pot_shuffle = Stream(stream_start(seed, Purpose.PICKUP))
        self._contest = Contest(self.piles, rules, _value_table(type(self), *rules.items()))
        self._pile_list = list(self.piles.values())
        self._count_seats_in()
        self.history = [self._snapshot()]

    @staticmethod
    def card_value(rules: Rules, card: Card) -> int:
        """Give what a card counts for in a round. The highest wins."""
        return card.rank.value_with(ace_low=rules.get("ace") == "low")

    @property
    def position(self) -> Position:
        """Where the cards lie now."""
        piles, won = (tuple(map(unpack, held.values())) for held in (self.piles, self.won))
        return Position(piles, won, self._carried)

    def restore(self, snapshot: Snapshot) -> None:
        """Lay the cards out as they were."""
        *packed, self._carried, state = snapshot
        for held, saved in zip((self.piles, self.won), packed, strict=True):
            for pile, cards in zip(held.values(), saved.split(BETWEEN_PILES), strict=False):
                pile[:] = cards
        self._pot_shuffle = Stream(state)
        self._count_seats_in()

    def play_round(self) -> tuple[int | None, bytearray, tuple[Play, ...]]:
        """Play one round. Give its winner, the cards that they took, and those sent back."""
        winner = self._contest.decide(self._seats_in)
        taken, returned = self._clear(winner)
        if self._contest.wars:
            self.wars[len(self.history)] = self._contest.wars
        for seat in self._seats_in:
            if not self.piles[seat]:
                self._count_seats_in()
                break
        self.history.append(self._snapshot())
        return winner, taken, returned

    def play_on(self, rounds: int = sys.maxsize) -> bool:
        """Play to the end, or for so many more rounds. Say whether the game is over."""
        for _ in range(rounds):
            if self.status():
                break
            self.play_round()
        return self.status() is not None

    def record_round(self) -> Round:
        """Play one round, and give all that happened in it."""
        winner, taken, returned = self.play_round()
        return Round(
            plays=tuple(self._contest.plays),
            winner=winner,
            reason=self._contest.reason,
            wars=self._contest.wars,
            taken=unpack(taken),
            returned=returned,
            carried=cards_of(self._carried),
            pile_sizes=tuple(map(len, self._pile_list)),
            scores=scores_in(self.history[-1]),
        )

    @abstractmethod
    def status(self) -> Status | None:
        """Say how the game ended, or `None` while it goes on."""

    @abstractmethod
    def _clear(self, winner: int | None) -> tuple[bytearray, tuple[Play, ...]]:
        """Move the contest's cards. Give those that the winner took, and those sent back."""

    def _count_seats_in(self) -> None:
        self._seats_in = [seat for seat, pile in self.piles.items() if pile]

    def _snapshot(self) -> Snapshot:
        won = BETWEEN_PILES.join(self.won.values()) if self.won else b""
        return BETWEEN_PILES.join(self._pile_list), won, self._carried, self._pot_shuffle.state


def scores_in(snapshot: Snapshot) -> tuple[int, ...]:
    """Give each seat's score: the cards won, or in a game with no won piles, those held."""
    piles, won, *_ = snapshot
    return tuple(map(len, (won or piles).split(BETWEEN_PILES)))


@lru_cache
def _value_table(table: type[Table], *rules: tuple[str, Any]) -> bytes:
    """Make the table with which `bytes.translate` turns cards into their order of value."""
    values = [table.card_value(dict(rules), card) for card in FULL_DECK]
    return bytes(map(sorted(values).index, values)).ljust(256)
