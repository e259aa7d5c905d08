"""Reading a range from text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from games.domain.cards import Card, Rank
from games.domain.errors import RepeatedCardError, UnreadableRangeError
from games.domain.notation import is_readable, read_word, readable_codes, tidy
from games.domain.poker.ranges import hints
from games.domain.poker.ranges.classes import CLASSES, Combo, HandClass, classes_in, combo_of
from games.domain.poker.ranges.order import best_first, top_classes
from games.domain.poker.ranges.parts import RANK, mistake, read_span
from games.domain.poker.variants import Variant
from games.domain.wording import quoted

MAX_RANGE_LENGTH = 20_000  # Enough for every combination, each with a weight of its own.
MIN_WEIGHT = 1e-6  # Even a full table's product of these is still a number.

_EVERY_HAND = ("random", "any")
_DASHES = re.compile("[‐-―−]")
_SPACED_SIGN = re.compile(r" ?([-:@]) ?| ([+%])")
_PART_ENDS = re.compile(r"[,;\n]")
_WRAPPING = "\"'`“”‘’()[]{}"
_NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)"
_WEIGHT_SIGN = re.compile("[:@]")
_WEIGHT = re.compile(f"(?P<sign>[:@])(?P<number>{_NUMBER})(?P<percent>%?)")
_TOP = re.compile(f"(-?{_NUMBER})%")
_CLASS_LIKE = rf"{RANK}{{2}}(?:[a-z]?|off\w*|suit\w*)|{RANK}[x*][so]"
_RANGE_LIKE = re.compile(
    rf"[%+@]|: ?(?:[01]?\.[0-9]|[01]\b)|(?<!\w)(?:{_CLASS_LIKE})(?!\w)", re.IGNORECASE
)


@dataclass(frozen=True)
class Range:
    """The combinations that a player might hold, each with a weight above 0 and up to 1."""

    text: str
    weights: dict[Combo, float] = field(hash=False, repr=False)
    warnings: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text

    def among(self, unseen: set[Card]) -> dict[Combo, float]:
        """Give the combinations that are live: those that the unseen cards can make."""
        return {combo: weight for combo, weight in self.weights.items() if unseen.issuperset(combo)}


def is_range(text: str) -> bool:
    """Whether text is meant as a range, rightly written or not. Two cards never are."""
    if _RANGE_LIKE.search(tidy(text)):
        return True
    if not len("AhKh QsQc") <= len(text) <= MAX_RANGE_LENGTH:
        return False
    words = list(_parts(text))
    return len(words) > 1 and all(len(read_word(word)) == 2 for word in words)


def read_range(text: str, variant: Variant) -> Range:
    """Read a range, which may come out empty."""
    if len(text) > MAX_RANGE_LENGTH:
        raise UnreadableRangeError(f"A range may have up to {MAX_RANGE_LENGTH:,} characters.")
    lowest = variant.deck[0].rank
    parts = list(_parts(text))
    weights: dict[Combo, float] = {}
    warnings: list[str] = []
    for part in parts:
        hands = _WEIGHT_SIGN.split(part)[0] or part
        combos = _read_combos(hands, variant, warnings)
        weight = _read_weight(part, hands)
        if lowest > Rank.TWO:
            combos = _in_deck(hands, combos, lowest, warnings)
        weights |= dict.fromkeys(combos, weight)
    named = {combo: weight for combo, weight in weights.items() if weight}
    return Range(", ".join(parts), named, tuple(dict.fromkeys(warnings)))


def _parts(text: str) -> Iterator[str]:
    for piece in _PART_ENDS.split(_DASHES.sub("-", tidy(text))):
        words = _SPACED_SIGN.sub(r"\1\2", " ".join(piece.split())).split()
        if len(words) > 1 and is_readable(piece) and len(codes := readable_codes(piece)) == 2:
            words = ["".join(code.capitalize() for code in codes)]
        yield from filter(None, (word.lstrip(_WRAPPING).rstrip(f"{_WRAPPING}.") for word in words))


def _read_weight(part: str, hands: str) -> float:
    if part == hands:
        return 1.0
    match = _WEIGHT.fullmatch(part.removeprefix(hands))
    if not match:
        raise mistake(part, "has no weight that can be read", f"{hands}:0.5", f"{hands}@50")
    number = float(match["number"])
    weight = number / 100 if match["sign"] == "@" or match["percent"] else number
    if number > 100:
        raise mistake(part, "has more than a whole weight", hands)
    if weight > 1:
        problem = 'has a weight over 1: ":" takes a fraction, and "@" a percentage'
        raise mistake(part, problem, f"{hands}@{match['number']}")
    if 0 < weight < MIN_WEIGHT:
        raise mistake(part, f"has a weight under {MIN_WEIGHT:f}", f"{hands}:0")
    return weight


def _read_combos(part: str, variant: Variant, warnings: list[str]) -> list[Combo]:
    classes: Sequence[HandClass]
    if part in CLASSES:
        classes = [CLASSES[part]]
    elif span := read_span(part):
        classes = span.classes
        warnings += filter(None, [span.warning])
    elif top := _TOP.fullmatch(part):
        classes = top_classes(_read_percent(part, float(top[1])), best_first(variant))
    elif part.lower() in _EVERY_HAND:
        classes = classes_in(variant.deck)
    elif len(codes := read_word(part)) == 2:
        if codes[0] == codes[1]:
            raise RepeatedCardError(f"{quoted(part)} has {codes[0]} twice.")
        return [combo_of(*map(Card, codes))]
    else:
        raise hints.explain(part)
    return [combo for hand_class in classes for combo in hand_class.combos]


def _read_percent(part: str, percent: float) -> float:
    if percent > 100:
        raise mistake(part, "is more than every hand", "100%")
    if percent <= 0:
        raise mistake(part, "holds no hands", *([part[1:]] if -100 <= percent < 0 else []))
    return percent


def _in_deck(part: str, combos: list[Combo], lowest: Rank, warnings: list[str]) -> list[Combo]:
    kept = [combo for combo in combos if combo[1].rank >= lowest]
    deck = f"this deck, which starts at {lowest.plural.lower()}"
    if not kept:
        raise mistake(part, f"is not in {deck}")
    if len(kept) < len(combos):
        warnings.append(f"Some of {part} is not in {deck}, and is left out.")
    return kept
