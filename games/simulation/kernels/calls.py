"""Calling the kernels: domain objects in, plain Python numbers out."""

from collections.abc import Iterable
from itertools import combinations
from pkgutil import resolve_name

import numpy as np

from games.domain.cards import FULL_DECK, Card
from games.domain.poker.deal import Deal
from games.domain.poker.rankings.high import SHORT_DECK
from games.domain.poker.variants import FULL_BOARD
from games.domain.table.games import GAMES
from games.simulation.kernels import preflop
from games.simulation.kernels.hands import count_hands
from games.simulation.kernels.machine import Array
from games.simulation.kernels.pots import Layout, count_pots
from games.simulation.kernels.rounds import PICKUPS, TABLE, TIES, HouseRules
from games.simulation.kernels.support import game_kernel
from games.simulation.kinds.table import TablePlan
from games.simulation.tally import Example, Tally

GAMES_AT_ONCE = 2**17  # The game kernels return a column for each game.

Pots = list[list[int]]  # [player][ways]: deals that the player won as one of `ways` winners.


def tally_hands(seed: int, start: int, stop: int, size: int, ace_low: bool) -> Tally:
    """Count the categories of the hands from `start` up to `stop`, strongest first."""
    return Tally(count_hands(seed, start, stop, size, ace_low)[::-1].tolist())


def tally_games(plan: TablePlan, start: int, stop: int) -> Tally:
    """Count the outcomes and lengths of the games from `start` up to `stop`."""
    if stop - start > GAMES_AT_ONCE:
        middle = (start + stop) // 2
        return tally_games(plan, start, middle).then(tally_games(plan, middle, stop))
    outcomes, rounds, wars = play_games(plan, start, stop)
    names = plan.outcomes
    counts = np.bincount(outcomes, minlength=len(names)).tolist()
    finished = outcomes <= names.index("draw")
    lengths = np.bincount(rounds[finished]).tolist()
    # argmax gives the first match, so among equal examples the lowest trial is kept.
    examples = {
        name: Example(start + int(np.argmax(outcomes == outcome)), 0)
        for outcome, name in enumerate(names)
        if outcome >= plan.players and counts[outcome]
    }
    if lengths:
        shortest = next(length for length, games in enumerate(lengths) if games)
        for name, length in (("longest", len(lengths) - 1), ("shortest", shortest)):
            examples[name] = Example(start + int(np.argmax(finished & (rounds == length))), length)
    return Tally(counts, lengths, int(wars.sum(where=finished, dtype=np.int64)), examples)


def play_games(plan: TablePlan, start: int, stop: int) -> Array:
    """Give three rows: each game's place in `plan.outcomes`, its rounds and its wars."""
    rules = plan.rules
    house = HouseRules(
        players=plan.players,
        dealt=sum(plan.cards_dealt),
        ace_low=rules.get("ace") == "low",
        ties=TIES[rules.get("ties", "war")],
        down=rules.get("down", 0),
        forfeit=rules.get("short") == "forfeit",
        pickup=PICKUPS[rules.get("pickup", "shuffled")],
        max_rounds=rules.get("max_rounds", 0),
    )
    # Made here because a record does not keep its array alive: a kernel would free its own early.
    tables = np.zeros(2, TABLE)
    play = resolve_name(game_kernel(GAMES[plan.kind], rules))
    results: Array = play(tables, house, plan.seed, start, stop)
    return results


def sample_pots(deal: Deal, seed: int, start: int, stop: int) -> Pots:
    """Deal the unknown cards at random, for trials `start` up to `stop`."""
    pots: Pots = count_pots(_layout(deal), True, seed, start, stop).tolist()
    return pots


def enumerate_pots(deal: Deal, deals: int) -> Pots:
    """Go through all `deals` ways to deal the unknown cards."""
    any_five = deal.variant.must_use is None
    if (
        any_five
        and not (deal.board or deal.unknown_hands)
        and len(deal.hands) <= preflop.MAX_PLAYERS
    ):
        hands = _indexes(card for hand in deal.hands for card in hand).reshape(-1, 2)
        short_deck = SHORT_DECK in deal.variant.rankings
        counted = preflop.count_preflop_pots(
            hands, _indexes(deal.unseen), short_deck, preflop.multisets()
        )
    else:
        counted = count_pots(_layout(deal), False, 0, 0, deals)
    pots: Pots = counted.tolist()
    return pots


def _layout(deal: Deal) -> Layout:
    """Give each card a row: the board's to come, the unknown hands', then the known cards."""
    known = [card for cards in (*deal.hands, deal.board) for card in cards]
    open_rows = deal.to_come + sum(holding.unknown for holding in deal.holdings)
    row_of = {card: row for row, card in enumerate(known, open_rows)}
    group_starts = [0] * deal.to_come
    held_parts, holders = [], []
    for player, holding in enumerate(deal.holdings):
        rows = [row_of[card] for card in holding.cards]
        if holding.unknown:
            rows = list(range(len(group_starts), len(group_starts) + holding.unknown))
            group_starts += [rows[0]] * len(rows)
        for part in combinations(rows, 2):
            held_parts.append(part)
            holders.append(player)
    board_rows = [*range(deal.to_come), *(row_of[card] for card in deal.board)]
    board_parts = list(combinations(board_rows, FULL_BOARD - (deal.variant.must_use or 0)))
    return Layout(
        players=len(deal.hands),
        open_rows=open_rows,
        group_starts=np.array(group_starts, np.int64),
        known=_indexes(known),
        skipped=_indexes(sorted(set(FULL_DECK) - set(deal.unseen))),
        held_parts=np.array(held_parts, np.int64),
        holders=np.array(holders, np.int64),
        board_parts=np.array(board_parts, np.int64),
        short_deck=SHORT_DECK in deal.variant.rankings,
    )


def _indexes(cards: Iterable[Card]) -> Array:
    return np.array([card.index for card in cards], np.uint8)
