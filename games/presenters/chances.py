"""A deal's chances to win, arranged for the page and the command."""

from typing import NamedTuple, Self

from games.domain.cards import Cards
from games.domain.poker.judging import Showdown
from games.domain.poker.outs import Outs
from games.domain.wording import listed, percent
from games.simulation.chances import Equity


class PlayerChances(NamedTuple):
    """One player's three figures, each from 0 to 1, with their outs and their equity by street."""

    name: str
    cards: Cards
    win: float
    tie: float
    equity: float
    outs: Outs | None
    by_street: list[float]


class ChancesView(NamedTuple):
    """The sentence that comes first, and each player's figures."""

    headline: str
    basis: str
    players: list[PlayerChances]
    streets: list[str]
    street_basis: str

    @classmethod
    def of(cls, equity: Equity, standing_now: Showdown | None) -> Self:
        """Arrange an equity, with the showdown as the cards lie if there is one."""
        deal, streets = equity.deal, equity.streets
        players = [
            PlayerChances(
                deal.names[seat],
                deal.hands[seat],
                chance.wins / equity.boards,
                chance.ties / equity.boards,
                chance.equity,
                equity.outs[seat] if equity.outs else None,
                [street.hands[seat].equity for street in streets.values()],
            )
            for seat, chance in enumerate(equity.hands)
        ]
        lead = standing_now.headline if standing_now else _favourite(players, equity.margin)
        settled = standing_now and not deal.to_come
        return cls(
            lead if settled else f"No winner yet: {lead}",
            equity.basis,
            players,
            list(streets),
            _street_basis(equity),
        )


def _street_basis(equity: Equity) -> str:
    sampled = [f"{name}: {at.basis}" for name, at in equity.streets.items() if at.seed is not None]
    return " ".join(["Each figure is the average share of the pot, exact unless noted.", *sampled])


def _favourite(players: list[PlayerChances], margin: float) -> str:
    top = max(player.equity for player in players)
    # Two estimates can each be off by the margin, so closer than twice that is no lead.
    leaders = [player.name for player in players if top - player.equity <= 2 * margin + 1e-12]
    if len(leaders) == 1:
        return f"{leaders[0]} is the favourite, with {percent(top)} equity"
    if margin:
        return f"{listed(leaders)} are too close to call from this sample"
    return f"{listed(leaders)} are even, with {percent(top)} equity each"
