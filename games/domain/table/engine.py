"""The one engine of High Card and War. Its two tables differ in where won cards go."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from games.domain.cards import Cards
from games.domain.generator import Purpose, Stream, stream_start
from games.domain.options import Rules
from games.domain.table.contest import Contest
from games.domain.table.player import Player
from games.domain.table.result import Status
from games.domain.table.rounds import Play, Reason, Round


class Table(ABC):
    """A game in progress: call `play_round` until `status` says how it ended."""

    def __init__(self, players: Sequence[Player], rules: Rules, seed: int) -> None:
        self.seats = dict(enumerate(players, 1))
        self.rounds: list[Round] = []
        self.cycle: int | None = None
        self._rules = rules
        self._carried: list[Play] = []

    def play_round(self) -> None:
        """Play one round and add it to `rounds`."""
        contest = Contest(self.seats, self._rules)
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
                carried=_cards(self._carried),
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


class HighCardTable(Table):
    """Won cards are set aside, so every card is played once."""

    def scores(self) -> tuple[int, ...]:
        """Count the cards won."""
        return tuple([len(player.won) for player in self.seats.values()])

    def status(self) -> Status | None:
        """End when every pile is empty."""
        return None if self._players_in() else Status.FINISHED

    def _clear(
        self, plays: list[Play], winner: int | None, reason: Reason
    ) -> tuple[Cards, list[Play]]:
        taken: Cards = ()
        returned = []
        if winner is not None:
            if reason is not Reason.NO_OPPONENT:
                plays, self._carried = self._carried + plays, []
            taken = _cards(plays)
            self.seats[winner].won += taken
        elif reason is Reason.CARRIED:
            self._carried += plays
        else:
            returned += plays
        if not self._players_in():
            returned, self._carried = returned + self._carried, []
        for play in returned:
            self.seats[play.seat].won.append(play.card)
        return taken, returned


class WarTable(Table):
    """Won cards go under the winner's pile, to be played again."""

    def __init__(self, players: Sequence[Player], rules: Rules, seed: int) -> None:
        super().__init__(players, rules, seed)
        self._pot_shuffle = Stream(stream_start(seed, Purpose.PICKUP))
        self._first_seen = {self._position(): 0}

    def play_round(self) -> None:
        """Play one round, and notice if it brings back an earlier position."""
        super().play_round()
        if self._rules["pickup"] != "shuffled":
            played = len(self.rounds)
            self.cycle = played - self._first_seen.setdefault(self._position(), played) or None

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
        taken = _cards(pot)
        self.seats[winner].pile += taken
        return taken, []

    def _position(self) -> bytes:
        """Pack the piles into bytes, since 100,000 positions may have to be remembered."""
        piles = [bytes([card.index for card in player.pile]) for player in self.seats.values()]
        return b"\xff".join(piles)


def _cards(plays: list[Play]) -> Cards:
    return tuple([play.card for play in plays])
