"""The contest for one round's pot: cards are turned up, ties are settled, wars are fought."""

from collections.abc import Callable, Mapping

from games.domain.cards import Card
from games.domain.options import Rules
from games.domain.table.player import Player
from games.domain.table.rounds import Play, Reason


class Contest:
    """Plays out one round, taking the cards from the piles. Who gets them is the game's affair."""

    def __init__(
        self, seats: Mapping[int, Player], rules: Rules, value: Callable[[Card], int]
    ) -> None:
        self.plays: list[Play] = []
        self.wars = 0
        self._seats = seats
        self._rules = rules
        self._value = value

    def decide(self) -> tuple[int | None, Reason]:
        """Give the winning seat, if any, and the reason."""
        shown = [self._lay(seat, "up") for seat, player in self._seats.items() if player.pile]
        if len(shown) == 1:
            return shown[0].seat, Reason.NO_OPPONENT
        tied = self._highest(shown)
        if len(tied) == 1:
            return tied[0].seat, Reason.RANK
        match self._rules["ties"]:
            case "suit":
                return _highest_suit(tied), Reason.SUIT
            case "keep":
                return None, Reason.KEPT
            case "carry":
                return None, Reason.CARRIED
            case _:
                return self._fight(tied)

    def _fight(self, tied: list[Play]) -> tuple[int, Reason]:
        while len(tied) > 1:
            self.wars += 1
            fighters = self._drop_out_short([play.seat for play in tied])
            if not fighters:
                return _highest_suit(tied), Reason.WAR_SUIT
            if len(fighters) == 1:
                return fighters[0], Reason.OUT_OF_CARDS
            tied = self._highest([self._lay_war_cards(seat) for seat in fighters])
        return tied[0].seat, Reason.WAR

    def _drop_out_short(self, seats: list[int]) -> list[int]:
        """Give the seats that can fight on. The others' last cards join the pot face down."""
        needed = self._rules["down"] + 1 if self._rules["short"] == "forfeit" else 1
        fighters = []
        for seat in seats:
            held = len(self._seats[seat].pile)
            if held >= needed:
                fighters.append(seat)
            else:
                for _ in range(held):
                    self._lay(seat, "down")
        return fighters

    def _lay_war_cards(self, seat: int) -> Play:
        for _ in range(min(self._rules["down"], len(self._seats[seat].pile) - 1)):
            self._lay(seat, "down")
        return self._lay(seat, "up")

    def _lay(self, seat: int, face: str) -> Play:
        play = Play(seat, self._seats[seat].draw(), face, self.wars)
        self.plays.append(play)
        return play

    def _highest(self, shown: list[Play]) -> list[Play]:
        values = [self._value(play.card) for play in shown]
        top = max(values)
        return [play for play, value in zip(shown, values, strict=True) if value == top]


def _highest_suit(tied: list[Play]) -> int:
    return max(tied, key=lambda play: play.card.suit).seat
