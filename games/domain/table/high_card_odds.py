"""Exact chances for High Card with suits breaking ties, for any number of players.

Each round's winner is uniform among its players and independent of the other rounds, so the
rounds won follow a multinomial distribution. A last, short round among the seats with an extra
card is worth fewer cards than a full one, so it only ever breaks a tie for the lead.
"""

from fractions import Fraction
from functools import cache
from math import comb


@cache
def high_card_chances(players: int, cards: int = 52) -> tuple[Fraction, ...]:
    """Give each seat's chance of winning outright. The rest is the chance of a draw."""
    rounds, extra = divmod(cards, players)
    ahead = _chance_of_leading(players, rounds, margin=1)
    if not extra:
        return (ahead,) * players
    level_or_ahead = _chance_of_leading(players, rounds, margin=0)
    with_extra = ahead + (level_or_ahead - ahead) / extra
    return (with_extra,) * extra + (ahead,) * (players - extra)


def extra_card_advantage(players: int) -> Fraction:
    """Give how much likelier a seat with an extra card is to win than one without."""
    chances = high_card_chances(players)
    return chances[0] - chances[-1]


def _chance_of_leading(players: int, rounds: int, margin: int) -> Fraction:
    """The chance that one seat wins at least `margin` more full rounds than every other."""
    ways = sum(
        comb(rounds, won) * _ways_to_share(rounds - won, players - 1, won - margin)
        for won in range(1, rounds + 1)
    )
    return Fraction(ways, players**rounds)


@cache
def _ways_to_share(rounds: int, seats: int, most: int) -> int:
    """Count the ways to give each round to a seat, with no seat getting more than `most`."""
    if seats == 0:
        return int(rounds == 0)
    return sum(
        comb(rounds, won) * _ways_to_share(rounds - won, seats - 1, most)
        for won in range(min(most, rounds) + 1)
    )
