"""Play out the rest of a poker deal many times, and count who takes the pot.

The answer is `pots[player, ways]`: the deals in which a player was one of `ways` equal winners.
"""

from typing import NamedTuple

import numpy as np

from games.simulation.kernels.blocks import (
    BLOCK,
    count_values,
    draw_places,
    gather,
    make_distinct,
    skip_cards,
)
from games.simulation.kernels.compiler import inline, kernel, subroutine
from games.simulation.kernels.machine import Array, select, u8, u16
from games.simulation.kernels.strength import strength_of_suits


class Layout(NamedTuple):
    """A deal as rows of a block: first the cards still to be dealt, then the known ones.

    A hand is one held part with one board part. Hold'em has one of each; Omaha has every two
    of a player's cards, and every three of the board's.
    """

    players: int
    open_rows: int
    group_starts: Array  # For each open row, the first row of the board or hand that it is in.
    known: Array
    skipped: Array  # The cards that cannot be dealt, ascending.
    held_parts: Array
    holders: Array  # The player of each held part.
    board_parts: Array
    short_deck: bool


@kernel
def count_pots(layout: Layout, sampled: bool, seed: int, start: int, stop: int) -> Array:
    """Count over the sampled trials from `start` to `stop`, or over all `stop` possible deals."""
    rows, deck = layout.open_rows, 52 - len(layout.skipped)
    cards = np.zeros((rows + len(layout.known), BLOCK), np.uint8)
    for row, card in enumerate(layout.known):
        cards[rows + row] = card
    pots = np.zeros((layout.players, layout.players + 1), np.int64)
    words = np.empty(BLOCK, np.uint64)
    boards = np.empty((len(layout.board_parts), 4, BLOCK), np.uint16)
    held = np.empty((4, BLOCK), np.uint16)
    strengths = np.empty((layout.players + 1, BLOCK), np.uint32)
    ways = np.empty((2, BLOCK), np.uint8)
    odometer = np.zeros(rows, np.uint8)
    for first in range(start, stop, BLOCK):
        if sampled:
            draw_places(cards, rows, deck, seed, first, words)
        else:
            _list_places(cards, odometer, layout.group_starts, deck)
        make_distinct(cards, rows)
        skip_cards(cards, rows, layout.skipped)
        _evaluate(layout, cards, boards, held, strengths)
        _share_pots(strengths, ways, min(BLOCK, stop - first), pots)
    return pots


@subroutine
def _list_places(cards: Array, odometer: Array, group_starts: Array, deck: int) -> None:
    """Fill a block with the next deals in order.

    Draws that never decrease within a group give each combination of its cards exactly once.
    """
    rows = len(odometer)
    limits = np.empty(rows, np.int64)
    for row in range(rows - 1, -1, -1):
        ends_group = row == rows - 1 or group_starts[row + 1] != group_starts[row]
        limits[row] = deck - 1 - row if ends_group else limits[row + 1]
    for trial in range(BLOCK):
        for row in range(rows):
            cards[row, trial] = odometer[row]
        turned = rows - 1
        while turned >= 0 and odometer[turned] == limits[turned]:
            turned -= 1
        if turned >= 0:
            odometer[turned] += 1
            for row in range(turned + 1, rows):
                odometer[row] = odometer[turned] if group_starts[row] <= turned else 0


@subroutine
def _evaluate(layout: Layout, cards: Array, boards: Array, held: Array, strengths: Array) -> None:
    """Give each player's best strength in every trial."""
    for part in range(len(boards)):
        gather(cards, layout.board_parts[part], boards[part])
    seven = layout.board_parts.shape[1] == 5
    strengths.fill(0)
    for part, player in enumerate(layout.holders):
        gather(cards, layout.held_parts[part], held)
        for board in range(len(boards)):
            _improve(strengths[player], held, boards[board], seven, layout.short_deck)


@subroutine
def _improve(best: Array, held: Array, board: Array, seven: bool, short_deck: bool) -> None:
    for trial in range(BLOCK):
        clubs = u16(held[0, trial] | board[0, trial])
        diamonds = u16(held[1, trial] | board[1, trial])
        hearts = u16(held[2, trial] | board[2, trial])
        spades = u16(held[3, trial] | board[3, trial])
        strength = strength_of_suits(clubs, diamonds, hearts, spades, seven, short_deck)
        best[trial] = max(best[trial], strength)


@subroutine
def _share_pots(strengths: Array, ways: Array, trials: int, pots: Array) -> None:
    """Add a block's winners to `pots`. The last row of `strengths` is zeroed scratch space."""
    players = len(pots)
    best, winners, own = strengths[players], ways[0], ways[1]
    for player in range(players):
        _raise_to(best, strengths[player])
    winners.fill(0)
    for player in range(players):
        strength = strengths[player]
        for trial in range(BLOCK):
            winners[trial] += u8(strength[trial] == best[trial])
    for player in range(players):
        strength = strengths[player]
        for trial in range(BLOCK):
            own[trial] = select(strength[trial] == best[trial], winners[trial], u8(0))
        count_values(own, trials, pots[player])


@inline
def _raise_to(best: Array, strength: Array) -> None:
    for trial in range(BLOCK):
        best[trial] = max(best[trial], strength[trial])
