"""With one card to come, the cards that would win the pot for each player."""

from dataclasses import replace
from typing import NamedTuple

from games.domain.cards import Card
from games.domain.poker.deal import Deal
from games.domain.poker.judging import Showdown


class Outs(NamedTuple):
    """The last cards with which one player wins alone, and those with which they share."""

    wins: list[Card]
    ties: list[Card]


def find_outs(deal: Deal) -> list[Outs] | None:
    """Give each seat's outs, highest first; `None` unless just one card is unknown."""
    if deal.to_come + sum(holding.unknown for holding in deal.holdings) != 1:
        return None
    outs = [Outs([], []) for _ in deal.hands]
    for card in reversed(deal.unseen):
        leaders = [outs[seat - 1] for seat in Showdown(_with_last(deal, card)).winners]
        for leader in leaders:
            (leader.wins if len(leaders) == 1 else leader.ties).append(card)
    return outs


def _with_last(deal: Deal, card: Card) -> Deal:
    if deal.to_come:
        return deal.with_board((*deal.board, card))
    holdings = [
        it._replace(cards=(*it.cards, card), unknown=0) if it.unknown else it
        for it in deal.holdings
    ]
    return replace(deal, holdings=tuple(holdings))
