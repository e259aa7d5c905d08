"""Whole games of War."""

import numpy as np

from games.simulation.kernels.compiler import inline, kernel, subroutine
from games.simulation.kernels.dealing import deal
from games.simulation.kernels.machine import Array, i64, select, u64
from games.simulation.kernels.randomness import GAMMA, below, shuffle, trial_seed
from games.simulation.kernels.rounds import (
    RING,
    SEAT_BITS,
    SEAT_MASK,
    SHUFFLED,
    WINNER_FIRST,
    HouseRules,
    Table,
    card_at,
    decide_round,
    drop_empty_seats,
    put_under,
)

# Outcomes other than a seat follow the seats and the draw, in the simulation document's order.
_ENDLESS, _ROUND_LIMIT = 1, 2


@kernel
def play_war(tables: Array, rules: HouseRules, seed: int, start: int, stop: int) -> Array:
    """Play trials `start` up to `stop`. The rows are each game's outcome, rounds and wars.

    Rounds and wars mean something only for a finished game.
    """
    results = np.empty((3, stop - start), np.int32)
    table, remembered = tables[0], tables[1]
    for game in range(stop - start):
        game_seed = trial_seed(seed, start + game)
        deal(table, rules, game_seed)
        if rules.pickup == SHUFFLED:
            rounds, endless = _play_shuffled(table, rules), False
        else:
            rounds, endless = _play_fixed(table, remembered, rules, game_seed)
        if table.players_in == 1:
            results[0, game] = table.seats_in[0]
        else:
            results[0, game] = rules.players + (_ENDLESS if endless else _ROUND_LIMIT)
        results[1, game] = rounds
        results[2, game] = table.wars
    return results


@subroutine
def _play_shuffled(table: Table, rules: HouseRules) -> int:
    rounds = 0
    while table.players_in > 1 and rounds < rules.max_rounds:
        _play_round(table, rules)
        rounds += 1
        if table.players_in == 2:
            rounds += _duel(table, rules.max_rounds - rounds)
    return rounds


@inline
def _duel(table: Table, most_rounds: int) -> int:
    """Play the last two players' rounds up to a tie, and give how many there were.

    Most of a game is such rounds. Here their state stays in registers, and nothing branches on
    who won, which no processor could predict.
    """
    left, right = table.seats_in[0], table.seats_in[1]
    left_top, right_top = table.top[left], table.top[right]
    left_end, right_end = left_top + table.size[left], right_top + table.size[right]
    state, rounds = table.pot_shuffle, 0
    while rounds < most_rounds and left_top < left_end and right_top < right_end:
        left_card = table.piles[left, left_top & RING - 1]
        right_card = table.piles[right, right_top & RING - 1]
        if left_card >> 2 == right_card >> 2:
            break
        state += GAMMA
        swapped = below(2, state) == 0
        left_wins = left_card > right_card
        winner, end = select(left_wins, left, right), select(left_wins, left_end, right_end)
        table.piles[winner, end & RING - 1] = select(swapped, right_card, left_card)
        table.piles[winner, end + 1 & RING - 1] = select(swapped, left_card, right_card)
        left_end, right_end = left_end + 2 * left_wins, right_end + 2 - 2 * left_wins
        left_top, right_top, rounds = left_top + 1, right_top + 1, rounds + 1
    table.top[left], table.size[left] = left_top, left_end - left_top
    table.top[right], table.size[right] = right_top, right_end - right_top
    table.pot_shuffle = state
    drop_empty_seats(table)
    return rounds


@subroutine
def _play_fixed(table: Table, remembered: Table, rules: HouseRules, seed: int) -> tuple[int, bool]:
    """Play with a fixed pickup. Give the rounds, and whether a position repeats in time.

    Brent's method finds most loops while remembering one position, at each power of two. It can
    be late, so at the round limit the game is played again: it has looped by then exactly if its
    last position also came up earlier.
    """
    _remember(table, remembered, rules.players)
    for rounds in range(1, rules.max_rounds + 1):
        _play_round(table, rules)
        if table.players_in == 1:
            return rounds, False
        if _same_position(table, remembered):
            return rounds, True
        if rounds & rounds - 1 == 0:
            _remember(table, remembered, rules.players)
    _remember(table, remembered, rules.players)
    deal(table, rules, seed)
    for _ in range(rules.max_rounds):
        if _same_position(table, remembered):
            return rules.max_rounds, True
        _play_round(table, rules)
    return rules.max_rounds, False


@subroutine
def _play_round(table: Table, rules: HouseRules) -> None:
    winner = decide_round(table, rules)
    if rules.pickup == SHUFFLED:
        table.pot_shuffle = shuffle(table.pot, table.pot_size, table.pot_shuffle)
    else:
        _sort_pot(table, winner if rules.pickup == WINNER_FIRST else 0)
    for place in range(table.pot_size):
        put_under(table, winner, table.pot[u64(place)] >> SEAT_BITS)
    drop_empty_seats(table)


@inline
def _sort_pot(table: Table, first_seat: int) -> None:
    """Order the pot by seat, round the table from `first_seat`, by a stable insertion sort."""
    for unsorted in range(1, table.pot_size):
        play, place = table.pot[u64(unsorted)], unsorted
        turn = _turn(play, first_seat)
        while place > 0 and _turn(table.pot[u64(place - 1)], first_seat) > turn:
            table.pot[u64(place)] = table.pot[u64(place - 1)]
            place -= 1
        table.pot[u64(place)] = play


@inline
def _turn(play: int, first_seat: int) -> int:
    turn: int = i64(play) - first_seat & SEAT_MASK  # Seats before the first wrap to the end.
    return turn


@subroutine
def _remember(table: Table, remembered: Table, players: int) -> None:
    for seat in range(players):
        remembered.size[seat] = table.size[seat]
        for depth in range(table.size[seat]):
            remembered.piles[seat, depth] = card_at(table, seat, depth)


@inline
def _same_position(table: Table, remembered: Table) -> bool:
    # The piles still in play hold every card, so the empty ones need no look.
    for place in range(table.players_in):
        seat = table.seats_in[u64(place)]
        if table.size[seat] != remembered.size[seat]:
            return False
        for depth in range(table.size[seat]):
            if card_at(table, seat, depth) != remembered.piles[seat, u64(depth)]:
                return False
    return True
