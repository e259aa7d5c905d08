"""Whole games of War."""

import numpy as np

from games.simulation.kernels.compiler import inline, kernel, subroutine
from games.simulation.kernels.dealing import deal
from games.simulation.kernels.duel import duel
from games.simulation.kernels.machine import Array, i64, u64
from games.simulation.kernels.melee import melee
from games.simulation.kernels.randomness import trial_seed
from games.simulation.kernels.rounds import (
    NOBODY,
    SEAT_MASK,
    SHUFFLED,
    WINNER_FIRST,
    HouseRules,
    Table,
    card_at,
    decide_round,
    drop_empty_seats,
    take_pot,
    take_pot_shuffled,
)

# Outcomes other than a seat follow the seats and the draw, in the simulation document's order.
_ENDLESS, _ROUND_LIMIT, _DRAWN = 1, 2, 3
_FIRST_STRETCH = 32  # Rounds. Most games have no loop, so early looks for one are wasted.


@kernel
def play_war(tables: Array, rules: HouseRules, seed: int, start: int, stop: int) -> Array:
    """Play trials `start` up to `stop`. The rows are each game's outcome, rounds and wars.

    For an endless game, or one at the round limit, the rounds only measure the work done.
    """
    results = np.empty((3, stop - start), np.int32)
    table, position, remembered = tables[0], tables[1], tables[2]
    for game in range(stop - start):
        game_seed = trial_seed(seed, start + game)
        deal(table, position, rules, game_seed)
        if rules.pickup == SHUFFLED:
            rounds, endless = _play_on(table, remembered, rules, rules.max_rounds), False
        else:
            rounds, endless = _play_fixed(table, position, remembered, rules, game_seed)
        if table.players_in == 1:
            results[0, game] = table.seats_in[0]
        elif table.players_in == 0:
            results[0, game] = rules.players + _DRAWN
        else:
            results[0, game] = rules.players + (_ENDLESS if endless else _ROUND_LIMIT)
        results[1, game] = rounds
        results[2, game] = table.wars
    return results


@inline
def _play_fixed(
    table: Table, position: Table, remembered: Table, rules: HouseRules, seed: int
) -> tuple[int, bool]:
    """Play with a fixed pickup. Give the rounds, and whether a position repeats in time.

    Brent's method finds most loops while remembering one position, at each power of two. It can
    be late, so at the round limit the game is played again: it has looped by then exactly if its
    last position also came up earlier.
    """
    rounds = 0
    while rounds < rules.max_rounds:
        _remember(table, remembered, rules.players)
        stretch = min(max(rounds, _FIRST_STRETCH), rules.max_rounds - rounds)
        rounds += _play_on(table, remembered, rules, stretch)
        if table.players_in < 2 or _same_position(table, remembered):
            return rounds, table.players_in > 1
    _remember(table, remembered, rules.players)
    deal(table, position, rules, seed)
    if not _same_position(table, remembered):
        rounds += _play_on(table, remembered, rules, rules.max_rounds - 1)
    return rounds, _same_position(table, remembered)


@subroutine
def _play_on(table: Table, remembered: Table, rules: HouseRules, most_rounds: int) -> int:
    """Play up to so many rounds, and give how many. A fixed pickup stops at `remembered`."""
    rounds = 0
    while table.players_in > 1 and rounds < most_rounds:
        players, left = table.players_in, most_rounds - rounds
        if rules.pickup == SHUFFLED:
            rounds += _play_plain_rounds(table, rules, left)
        elif players == 2:
            played = duel(table, remembered, rules, left, False)
            rounds += played
            if played and _same_position(table, remembered):
                break
        if table.players_in == players and rounds < most_rounds:
            _play_round(table, rules)
            rounds += 1
            if rules.pickup != SHUFFLED and _same_position(table, remembered):
                break
    return rounds


@inline
def _play_plain_rounds(table: Table, rules: HouseRules, most_rounds: int) -> int:
    """With a shuffled pickup, play the rounds that have a shortcut, and give how many."""
    if table.players_in == 2:
        return duel(table, table, rules, most_rounds, True)
    if table.players_in == 3:
        return melee(table, 3, most_rounds)
    if table.players_in == 4:
        return melee(table, 4, most_rounds)
    return melee(table, table.players_in, most_rounds)


@inline
def _play_round(table: Table, rules: HouseRules) -> None:
    """Play any round. One that draws the game leaves no players in."""
    winner = decide_round(table, rules)
    if winner == NOBODY:
        table.players_in = 0
        return
    count, end = table.pot_size, table.top[u64(winner)] + table.size[u64(winner)]
    table.size[u64(winner)] += count
    if rules.pickup == SHUFFLED:
        table.pot_shuffle = take_pot_shuffled(table, winner, end, count, table.pot_shuffle)
    else:
        _sort_pot(table, winner if rules.pickup == WINNER_FIRST else 0)
        take_pot(table, winner, end, count)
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
