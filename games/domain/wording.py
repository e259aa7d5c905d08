"""Small pieces of English that messages, explanations and reports share."""

import math
from collections.abc import Iterable

MAX_QUOTE_LENGTH = 40


def printable(text: str) -> str:
    """Escape whatever a terminal, a database or an encoder would not treat as plain text."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: object) -> str:
    """Quote a user's input for a message, safely and briefly."""
    if value is None:
        return "nothing"
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number that large"  # str() refuses integers of thousands of digits.
    if isinstance(value, list | tuple | dict):
        return "an object" if isinstance(value, dict) else "a list"
    text = str(value)
    return f'"{printable(text[:MAX_QUOTE_LENGTH])}{"…" if len(text) > MAX_QUOTE_LENGTH else ""}"'


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Join items as in "A, B and C"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def counted(number: int, noun: str) -> str:
    """Write "1 card" or "2,000 cards"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def in_words(number: int) -> str:
    """Write a number up to five as a word."""
    return ("no", "one", "two", "three", "four", "five")[number]


def spelled(number: int, noun: str) -> str:
    """Write "no cards", "one card" or "three cards", for numbers up to five."""
    return f"{in_words(number)} {noun}{'' if number == 1 else 's'}"


def sentence_case(text: str) -> str:
    """Capitalise the first letter and leave the rest alone."""
    return text[:1].upper() + text[1:]


def ordinal(number: int) -> str:
    """Write "1st", "2nd" or "11th"."""
    suffixes = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{suffixes.get(number % 10, 'th')}"


def one_in(probability: float, digits: int = 4) -> str:
    """Write a chance as "1 in 2.366" or "1 in 649,740", with at least so many digits."""
    if probability <= 0:
        return "never"
    if probability < 1e-15:  # Too many digits to read, and at the last too many for a float.
        return f"1 in about 10^{-math.log10(probability):.0f}"
    odds = 1 / probability
    return f"1 in {odds:,.{max(0, digits - 1 - int(math.log10(odds)))}f}"


def percent(share: float, decimals: int = 1) -> str:
    """Write a share as a percentage, adding digits where it would round to none or to all."""
    gap = min(share, 1 - share) * 100
    if 1e-10 < gap < 10**-decimals:
        decimals = 1 - math.floor(math.log10(gap))  # One digit alone could be a third out.
    return f"{share * 100:.{decimals}f}%"


def column_percent(share: float, decimals: int = 1) -> str:
    """Write a share for a table, whose rows all have the same decimals, with a bound if need be."""
    step = 10**-decimals
    if 1e-10 < min(share, 1 - share) * 100 < step:
        return f"<{step:.{decimals}f}%" if share < 0.5 else f">{100 - step:.{decimals}f}%"
    return f"{share * 100:.{decimals}f}%"


def rounded_percent(share: float) -> str:
    """Write a share to three significant digits, such as "42.3%" or "0.000154%"."""
    return f"{share * 100:.{max(0, -math.floor(math.log10(share or 1)))}f}%"


def duration(seconds: float) -> str:
    """Write a rough length of time, such as "about 3 minutes"."""
    if seconds < 1:
        return "under a second"
    for unit, size in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if seconds >= 2 * size:
            return f"about {counted(round(seconds / size), unit)}"
    return f"about {counted(round(seconds), 'second')}"
