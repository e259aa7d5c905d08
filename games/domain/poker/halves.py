"""The contest under one ranking: for the whole of each pot, or in hi-lo for half of it."""

from collections.abc import Collection
from typing import NamedTuple

from games.domain.cards import Card, Cards
from games.domain.poker import explanation
from games.domain.poker.deal import Deal
from games.domain.poker.frequencies import Rarity
from games.domain.poker.rankings.base import Ranking
from games.domain.poker.standing import Standing, rank_players


class HandSummary(NamedTuple):
    """What there is to say about one player's hand."""

    standing: Standing
    deciding: Cards
    reason: str  # Why it lost to the next hand up, where the main explanation does not say.
    rarity: Rarity | None

    @property
    def played(self) -> list[tuple[Card, Card]]:
        """The best five in order, each with what it counts as."""
        return list(zip(self.standing.best.ordered, self.standing.best.stands_for, strict=True))


class Half:
    """The `standings` of the hands that qualify under a ranking, and the `unqualified` rest."""

    def __init__(self, deal: Deal, ranking: Ranking) -> None:
        self.deal, self.ranking = deal, ranking
        self.standings: list[Standing] = []
        self.unqualified: list[Standing] = []
        for standing in rank_players(deal, ranking):
            qualifies = ranking.qualifies(standing.best.strength)
            (self.standings if qualifies else self.unqualified).append(standing)

    @property
    def name(self) -> str:
        """What the half is called, such as "low"."""
        return self.ranking.title.lower()

    def leaders(self, seats: Collection[int] | None = None) -> list[Standing]:
        """Give the best hands of all, or among some seats."""
        if seats is None:
            return [standing for standing in self.standings if standing.place == 1]
        hands = [standing for standing in self.standings if standing.seat in seats]
        best = min([standing.place for standing in hands], default=0)
        return [standing for standing in hands if standing.place == best]

    def explain(self) -> str:
        """Say why the leaders lead."""
        return explanation.explain(self.deal, self.standings)

    def excuses(self) -> list[str]:
        """Tell each player whose hand does not qualify why."""
        board, must_use = self.deal.board, self.deal.variant.must_use
        return [
            f"{it.name} has no {self.name}: "
            f"{self.ranking.why_unqualified(it.cards, board, must_use)}."
            for it in self.unqualified
        ]

    def summaries(self) -> list[HandSummary]:
        """Give each qualifying hand's deciding cards, reason and rarity, in seat order."""
        return [self._summarise(standing) for standing in self.standings]

    def _summarise(self, standing: Standing) -> HandSummary:
        best, variant = standing.best, self.deal.variant
        rival = explanation.nearest_rival(standing, self.standings)
        deciding = self.ranking.deciding(best.strength, rival.best.strength) if rival else ()
        reason = ""
        if rival and standing.place > 2:
            reason = explanation.why_beats(rival, standing, among_others=True)
        seven = len(standing.cards) + len(self.deal.board) == 7 and variant.must_use is None
        rarity = self.ranking.rarity(best.strength, variant.deck, best_of_seven=seven)
        return HandSummary(standing, tuple(best.ordered[at] for at in deciding), reason, rarity)
