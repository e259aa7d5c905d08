"""Writing combinations as the short text that a player would."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import groupby

from games.domain.cards import Rank
from games.domain.poker.ranges.classes import (
    CLASSES,
    OFFSUIT,
    SUITED,
    Combo,
    HandClass,
    classes_of,
    spell_combo,
)

_RANKS = list(reversed(Rank))
# The runs that "+" and "-" can name, each from its top.
_LINES = [
    [classes_of(rank, rank)[0] for rank in _RANKS],
    *(
        [classes_of(high, low, suiting)[0] for low in _RANKS if low < high]
        for suiting in (SUITED, OFFSUIT)
        for high in _RANKS[:-1]
    ),
]


def write_range(weights: Mapping[Combo, float]) -> str:
    """Write text that `read_range` reads back as the same weights."""
    whole: dict[HandClass, float] = {}
    loose = []
    for hand_class in CLASSES.values():
        first, *others = (weights.get(combo, 0) for combo in hand_class.combos)
        if all(weight == first for weight in others):
            whole[hand_class] = first
        else:
            named = (combo for combo in hand_class.combos if weights.get(combo))
            loose += [spell_combo(combo) + _suffix(weights[combo]) for combo in named]
    return ", ".join([*(part for line in _LINES for part in _runs(line, whole)), *loose])


def _runs(line: Sequence[HandClass], whole: Mapping[HandClass, float]) -> Iterator[str]:
    for weight, group in groupby(line, whole.get):
        top, *rest = group
        if weight:
            span = "" if not rest else f"{rest[-1]}+" if top is line[0] else f"{top}-{rest[-1]}"
            yield (span or str(top)) + _suffix(weight)


def _suffix(weight: float) -> str:
    return "" if weight == 1 else f":{Decimal(f'{weight:.12g}'):f}"
