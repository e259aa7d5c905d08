"""Whole numbers as people type them: 1,000,000, 1 000 000, 1e6, 10^6 or 1M."""

import re
import unicodedata
from typing import SupportsIndex

from games.domain.errors import OptionError
from games.domain.wording import quoted

MAX_NUMBER_LENGTH = 60

_POWERS = {"": 0, "k": 3, "thousand": 3, "m": 6, "million": 6, "b": 9, "bn": 9, "billion": 9}
_NUMBER = re.compile(
    r"\+?(?P<digits>[0-9][0-9 ,._'’]*?) ?(?:e\+?(?P<exponent>[0-9]{1,2})|(?P<unit>[a-z]*))"
)
_POWER_OF_TEN = re.compile(r"^10 ?(?:\^|\*\*) ?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([ ,._'’])[0-9]{3}(?:\1[0-9]{3})*")
_DECIMAL = re.compile(r"([0-9]+)(?:\.([0-9]+))?")


def read_whole(value: object, field: str, low: int, high: int) -> int:
    """Read a number, or text that spells one, and check that it is from `low` to `high`."""
    number = None
    if isinstance(value, str):
        number = _spelled(value, field)
    elif isinstance(value, float):
        number = int(value) if value.is_integer() else None
    elif isinstance(value, SupportsIndex) and not isinstance(value, bool):
        number = int(value)
    if number is None or not low <= number <= high:
        raise OptionError(
            f"Give {field} as a whole number from {low:,} to {high:,}, not {quoted(value)}.",
            field=field,
        )
    return number


def _spelled(typed: str, field: str) -> int | None:
    # Folding "10⁶" to plain digits would make it 106.
    if len(typed) > MAX_NUMBER_LENGTH or any(unicodedata.category(char) == "No" for char in typed):
        return None
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().split())
    match = _NUMBER.fullmatch(_POWER_OF_TEN.sub("1e", text))
    if not match or (match["unit"] or "") not in _POWERS:
        return None
    digits = match["digits"]
    power = int(match["exponent"] or _POWERS[match["unit"]])
    if _is_ambiguous(digits, power):
        raise OptionError(
            f"{quoted(typed)} is ambiguous: its mark could be a decimal point or separate "
            f"thousands. Write {field} in plain digits.",
            field=field,
        )
    if _THOUSANDS.fullmatch(digits):
        digits = re.sub(r"[^0-9]", "", digits)
    decimal = _DECIMAL.fullmatch(digits)
    if not decimal:
        return None
    fraction = decimal[2] or ""
    number, remainder = divmod(int(decimal[1] + fraction) * 10**power, 10 ** len(fraction))
    return None if remainder else int(number)


def _is_ambiguous(digits: str, power: int) -> bool:
    """Whether countries would differ on the number, as they do on 1.000 and 1,5M."""
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", digits):
        return True
    return bool(re.fullmatch(r"[0-9]+,[0-9]+", digits)) and (
        power > 0 or not _THOUSANDS.fullmatch(digits)
    )
