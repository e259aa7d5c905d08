"""A showdown: every player's best hand, their places and the verdict."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from games.domain.cards import Cards, CardsLike
from games.domain.errors import CardCountError, InputError
from games.domain.poker import documents, explanation
from games.domain.poker.deal import Deal
from games.domain.poker.frequencies import Rarity
from games.domain.poker.game import verdict_for
from games.domain.poker.holding import UNKNOWN_HAND
from games.domain.poker.standing import Standing, rank_players
from games.domain.poker.variants import DEFAULT_VARIANT, FLOP, FULL_BOARD
from games.domain.serializing import dump
from games.domain.wording import counted, listed


class HandSummary(NamedTuple):
    """What there is to say about one player's hand."""

    standing: Standing
    deciding: Cards
    reason: str  # Why it lost to the next hand up, for third place and below.
    rarity: Rarity | None


class Showdown:
    """Who wins a deal, and why. With cards to come, it says who is ahead now."""

    def __init__(self, deal: Deal) -> None:
        if deal.unknown_hands:
            raise InputError(
                f'A showdown needs every hand\'s cards; "{UNKNOWN_HAND}" is for chances to win.',
                field="hands",
                seat=deal.hands.index(()) + 1,
            )
        if not deal.can_be_judged:
            raise CardCountError(
                f"The board has {counted(len(deal.board), 'card')}; a showdown needs {FLOP} to "
                f"{FULL_BOARD}. For the chances before the flop, ask for equity.",
                field="board",
            )
        self.deal = deal
        self._by_ranking = [rank_players(deal, ranking) for ranking in deal.variant.rankings]
        self.hands = self._by_ranking[0]

    def __str__(self) -> str:
        return f"{self.headline}. {self.explanation}"

    def __repr__(self) -> str:
        return f"<Showdown: {self.headline}>"

    @property
    def warnings(self) -> list[str]:
        """Oddities of the deal that did not stop it being judged."""
        return list(self.deal.warnings)

    @property
    def winners(self) -> list[int]:
        """The seats in first place. One hand alone has beaten nobody."""
        if len(self.hands) == 1:
            return []
        return sorted({it.seat for hands in self._by_ranking for it in hands if it.place == 1})

    @property
    def verdict(self) -> str | None:
        """Either "Player N" or "Tie", whatever the players' names; `None` for one hand."""
        winners = self.winners
        return verdict_for(winners) if winners else None

    @property
    def headline(self) -> str:
        """The answer for people, with the players' names."""
        names = [self.deal.names[seat - 1] for seat in self.winners]
        if not names:
            return self.hands[0].best.description
        if self.deal.to_come:
            return f"{listed(names)} {'is ahead' if len(names) == 1 else 'are level'} now"
        return f"{names[0]} wins" if len(names) == 1 else f"Tie: {listed(names)} split the pot"

    @cached_property
    def explanation(self) -> str:
        """Why, in a sentence, with a word on any Omaha hand that the two-card rule spoils."""
        return " ".join([explanation.explain(self.deal, hands) for hands in self._by_ranking])

    def summaries(self) -> list[HandSummary]:
        """Give each player's deciding cards, reason and rarity, in seat order."""
        return [self._summarise(standing) for standing in self.hands]

    accounts = summaries  # Its released name.

    def _summarise(self, standing: Standing) -> HandSummary:
        best, variant = standing.best, self.deal.variant
        rival = explanation.nearest_rival(standing, self.hands)
        deciding = best.ranking.deciding(best.strength, rival.best.strength) if rival else ()
        reason = ""
        if rival and 1 < rival.place < standing.place:
            reason = explanation.why_beats(rival, standing, among_others=True)
        seven = len(standing.cards) + len(self.deal.board) == 7 and variant.must_use is None
        rarity = best.ranking.rarity(best.strength, variant.deck, best_of_seven=seven)
        return HandSummary(standing, tuple(best.ordered[at] for at in deciding), reason, rarity)

    def as_dict(self) -> dict[str, Any]:
        """Give the showdown document."""
        return dump(self, documents.Showdown)


def showdown(
    hands: Sequence[CardsLike],
    variant: str = DEFAULT_VARIANT,
    board: CardsLike | None = None,
    *,
    names: Sequence[str] | None = None,
) -> Showdown:
    """Judge some hands, each given as text or as a list of cards."""
    return Showdown(Deal.read(hands, variant, board, names=names))
