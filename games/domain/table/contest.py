"""The contest for one round's pot: cards are turned up, ties are settled, wars are fought."""

from games.domain.cards import FULL_DECK
from games.domain.options import Rules
from games.domain.table.rounds import Play, Reason


class Contest:
    """Plays out rounds, taking the cards from the piles. Who gets them is the game's affair.

    After `decide`, `cards` and `seats` say what was laid and by whom, in order. Cards are packed,
    `values` translates them to what they count for, and `piles` is by seat.
    """

    def __init__(self, piles: dict[int, bytearray], rules: Rules, values: bytes) -> None:
        self.cards = bytearray()
        self.seats: list[int] = []
        self.wars = 0
        self.reason = Reason.RANK
        self._war_plays: list[Play] = []
        self._piles = piles
        self._rules = rules
        self._values = values

    @property
    def plays(self) -> list[Play]:
        """The latest round's cards, in the order laid."""
        opening = len(self.cards) - len(self._war_plays)
        laid = zip(self.seats[:opening], self.cards, strict=False)
        return [Play(seat, FULL_DECK[card], "up", 0) for seat, card in laid] + self._war_plays

    def decide(self, seats: list[int]) -> int | None:
        """Play a round among the seats that have cards, and give the winning one, if any."""
        self.seats, self.wars, self._war_plays = seats, 0, []
        self.cards = cards = bytearray()
        for seat in seats:
            cards.append(self._piles[seat].pop(0))
        values = cards.translate(self._values)
        top = max(values)
        if values.count(top) == 1:
            self.reason = _RANK if len(seats) > 1 else Reason.NO_OPPONENT
            return seats[values.index(top)]
        winner, self.reason = self._settle(self._highest(self.plays))
        return winner

    def _settle(self, tied: list[Play]) -> tuple[int | None, Reason]:
        match self._rules["ties"]:
            case "suit":
                return _highest_suit(tied), Reason.SUIT
            case "keep":
                return None, Reason.KEPT
            case "carry":
                return None, Reason.CARRIED
            case _:
                return self._fight(tied)

    def _fight(self, tied: list[Play]) -> tuple[int | None, Reason]:
        self.seats = self.seats.copy()  # It was the caller's list, and is about to grow.
        while len(tied) > 1:
            self.wars += 1
            seats = [play.seat for play in tied]
            if self._rules["short"] == "draw" and not all(map(self._can_fight, seats)):
                return None, Reason.DRAWN
            fighters = self._drop_out_short(seats)
            if not fighters:
                return _highest_suit(tied), Reason.WAR_SUIT
            if len(fighters) == 1:
                return fighters[0], Reason.OUT_OF_CARDS
            tied = self._highest([self._lay_war_cards(seat) for seat in fighters])
        return tied[0].seat, Reason.WAR

    def _drop_out_short(self, seats: list[int]) -> list[int]:
        """Give the seats that can fight on. The others' last cards join the pot face down."""
        fighters = [seat for seat in seats if self._can_fight(seat)]
        for seat in seats:
            while seat not in fighters and self._piles[seat]:
                self._lay(seat, "down")
        return fighters

    def _can_fight(self, seat: int) -> bool:
        needed = 1 if self._rules["short"] == "last-card" else self._rules["down"] + 1
        return len(self._piles[seat]) >= needed

    def _lay_war_cards(self, seat: int) -> Play:
        for _ in range(min(self._rules["down"], len(self._piles[seat]) - 1)):
            self._lay(seat, "down")
        return self._lay(seat, "up")

    def _lay(self, seat: int, face: str) -> Play:
        card = self._piles[seat].pop(0)
        self.cards.append(card)
        self.seats.append(seat)
        self._war_plays.append(play := Play(seat, FULL_DECK[card], face, self.wars))
        return play

    def _highest(self, shown: list[Play]) -> list[Play]:
        values = [self._values[play.card.index] for play in shown]
        top = max(values)
        return [play for play, value in zip(shown, values, strict=True) if value == top]


_RANK = Reason.RANK  # Looking up an enum's member would be a twentieth of a round's time.


def _highest_suit(tied: list[Play]) -> int:
    return max(tied, key=lambda play: play.card.suit).seat
