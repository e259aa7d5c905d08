"""Setting out a game of High Card or War from its seed."""

from games.simulation.kernels.compiler import inline, subroutine
from games.simulation.kernels.machine import Array, select, u8, u64
from games.simulation.kernels.randomness import PICKUP, plan_deck_shuffle, stream_start
from games.simulation.kernels.rounds import HouseRules, Table, put_under

_LOWEST_ACE = 48


@inline
def sort_deck(deck: Array, ace_low: bool) -> None:
    """Put the 52 cards in their starting order. Low aces become 0 to 3, and the rest move up."""
    for card in range(52):
        lowered = select(card >= _LOWEST_ACE, card - _LOWEST_ACE, card + 4)
        deck[card] = u8(select(ace_low, lowered, card))


@subroutine
def deal(table: Table, rules: HouseRules, seed: int) -> None:
    """Start a game."""
    sort_deck(table.deck, rules.ace_low)
    plan_deck_shuffle(table.swaps, seed)
    for place in range(51, 0, -1):
        here, there = u64(place), table.swaps[u64(place)]
        table.deck[here], table.deck[there] = table.deck[there], table.deck[here]
    for seat in range(rules.players):
        table.top[seat] = table.size[seat] = table.scores[seat] = table.carried[seat] = 0
        table.seats_in[seat] = seat
        for place in range(seat, rules.dealt, rules.players):
            put_under(table, seat, table.deck[u64(place)])
    table.players_in = rules.players
    table.pot_shuffle = stream_start(seed, PICKUP)
    table.wars = 0
