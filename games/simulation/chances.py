"""Each poker hand's chances to win, counted exactly or sampled."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import comb, prod
from typing import Any, NamedTuple

from games.domain.cards import CardsLike
from games.domain.errors import CardCountError, OptionError
from games.domain.generator import read_seed
from games.domain.numbers import read_whole
from games.domain.poker.deal import Deal
from games.domain.poker.holding import UNKNOWN_HAND
from games.domain.poker.outs import Outs, find_outs
from games.domain.poker.variants import DEFAULT_EQUITY_VARIANT, FLOP, FULL_BOARD, VARIANTS
from games.domain.serializing import dump
from games.domain.wording import counted, listed, percent
from games.simulation import documents
from games.simulation.kernels.support import why_no_equity
from games.simulation.statistics import mean_margin
from games.simulation.threads import map_ranges, read_threads

# Work is counted in hands evaluated, so that the choice of method is the same on every machine.
# This much covers any Hold'em or Omaha deal with known hands, in well under a second.
WORK_LIMIT = 200_000_000
DEFAULT_SAMPLES = 1_000_000
MAX_SAMPLES = 10**11
_WORK_IN_A_CHUNK = 50_000_000

STREETS = {0: "Before the flop", FLOP: "Flop", FLOP + 1: "Turn", FULL_BOARD: "River"}


class Chance(NamedTuple):
    """One hand's deals won alone and shared, and its fair share of the pot, from 0 to 1."""

    wins: int
    ties: int
    equity: float


@dataclass(frozen=True)
class Equity:
    """Every hand's chances over `boards` deals. Sampled ones have a `seed` and a 95% `margin`."""

    deal: Deal
    boards: int
    hands: list[Chance]
    seed: int | None = None
    margin: float = 0.0
    street_seed: int = 0  # For earlier streets that must be sampled. Fixed, unless one is given.

    @property
    def method(self) -> str:
        """Either "exact" or "monte-carlo"."""
        return "exact" if self.seed is None else "monte-carlo"

    @property
    def basis(self) -> str:
        """How the figures were found, in a sentence."""
        if self.seed is None:
            deals = "the one possible deal" if self.boards == 1 else f"all {self.boards:,} deals"
            return f"Exact: counted over {deals}."
        return (
            f"Estimated from {counted(self.boards, 'random deal')} with seed {self.seed}; "
            f"the 95% margin of error on equity is ±{percent(self.margin, 2)}."
        )

    @cached_property
    def outs(self) -> list[Outs] | None:
        """With one card to come and every hand known, the cards that win for each."""
        return find_outs(self.deal)

    @cached_property
    def streets(self) -> dict[str, "Equity"]:
        """With a full board, the chances as they stood on each street."""
        if self.deal.to_come:
            return {}
        earlier = partial(find_equity, seed=self.street_seed, threads=1)
        return {
            name: self
            if size == FULL_BOARD
            else earlier(self.deal.with_board(self.deal.board[:size]))
            for size, name in STREETS.items()
        }

    def as_dict(self) -> dict[str, Any]:
        """Give the equity document."""
        hands = [
            {"name": holding.name, "cards": holding.cards or None, **chance._asdict()}
            for holding, chance in zip(self.deal.holdings, self.hands, strict=True)
        ]
        for hand, outs in zip(hands, self.outs or (), strict=False):
            hand["outs"] = outs
        streets = [
            dump(at, documents.Street, name=name, equity=[hand.equity for hand in at.hands])
            for name, at in self.streets.items()
        ]
        return dump(self, documents.Equity, hands=hands, streets=streets)


def equity(
    hands: Sequence[CardsLike],
    variant: str = DEFAULT_EQUITY_VARIANT,
    board: CardsLike | None = None,
    dead: CardsLike | None = None,
    trials: int | str | None = None,
    seed: int | str | None = None,
    threads: int | None = None,
    *,
    names: Sequence[str] | None = None,
) -> Equity:
    """Find each hand's chances. "random" is an unknown opponent; `trials` forces sampling."""
    deal = Deal.read(hands, variant, board, dead, names)
    return find_equity(deal, trials=trials, seed=seed, threads=threads)


def find_equity(
    deal: Deal,
    *,
    trials: object = None,
    seed: object = None,
    threads: int | None = None,
    capped: bool = False,
) -> Equity:
    """Find the chances in a checked deal. `capped` keeps `trials` within `WORK_LIMIT` too."""
    deals, chosen_seed, workers = count_deals(deal), read_seed(seed), read_threads(threads)
    affordable = WORK_LIMIT // _work_in_a_deal(deal)
    if trials is not None:
        samples = read_whole(trials, "trials", 1, affordable if capped else MAX_SAMPLES)
        return _sample(deal, samples, chosen_seed, workers)
    if deals > affordable:
        return _sample(deal, min(DEFAULT_SAMPLES, affordable), chosen_seed, workers)
    from games.simulation.kernels import calls

    chances = [_chance(row) for row in calls.enumerate_pots(deal, deals)]
    return Equity(deal, deals, chances, street_seed=0 if seed is None else chosen_seed)


def _sample(deal: Deal, samples: int, seed: int, threads: int) -> Equity:
    from games.simulation.kernels import calls

    players = len(deal.hands)
    pots = [[0] * (players + 1)] * players
    chunk = _WORK_IN_A_CHUNK // _work_in_a_deal(deal)
    for part in map_ranges(partial(calls.sample_pots, deal, seed), samples, chunk, threads):
        pots = [list(map(int.__add__, *rows)) for rows in zip(pots, part, strict=True)]
    shares = [0, *(1 / ways for ways in range(1, players + 1))]
    margin = max(mean_margin(shares, row) for row in pots)
    return Equity(deal, samples, [_chance(row) for row in pots], seed, margin, street_seed=seed)


def _chance(by_ways: list[int]) -> Chance:
    share = sum(deals / ways for ways, deals in enumerate(by_ways) if ways)
    return Chance(by_ways[1], sum(by_ways[2:]), share / sum(by_ways))


def count_deals(deal: Deal) -> int:
    """Count the ways to deal the unknown cards, and refuse a deal that has no chances to find."""
    if deal.has_wild_cards:
        raise OptionError("Chances to win are not offered with wild cards.", field="wild")
    if any(holding.folded for holding in deal.holdings):
        raise OptionError("Leave out the folded hands to find the chances.", field="hands")
    if reason := why_no_equity(deal.variant):
        supported = listed(key for key, variant in VARIANTS.items() if not why_no_equity(variant))
        raise OptionError(f"Chances to win are for {supported}; {reason}.", field="variant")
    if len(deal.hands) < 2:
        message = f'Chances need at least 2 hands. Add "{UNKNOWN_HAND}" for an unknown opponent.'
        raise CardCountError(message, field="hands")
    sizes = [deal.to_come, *(holding.unknown for holding in deal.holdings)]
    left = len(deal.unseen)
    if sum(sizes) > left:
        message = f"The deal needs {sum(sizes)} more cards, and the deck has only {left} left."
        raise CardCountError(message, field="hands")
    return prod(comb(left - sum(sizes[:group]), size) for group, size in enumerate(sizes))


def _work_in_a_deal(deal: Deal) -> int:
    used = deal.variant.must_use
    if used is None:
        return len(deal.hands)
    held_parts = sum(comb(holding.size, used) for holding in deal.holdings)
    return held_parts * comb(FULL_BOARD, FULL_BOARD - used)
