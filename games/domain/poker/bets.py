"""What each player put in, read and checked. Amounts are exact decimals."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple, Self

from games.domain.errors import ErrorLocation, OptionError
from games.domain.numbers import MAX_NUMBER_LENGTH, read_whole
from games.domain.poker.holding import Holding
from games.domain.wording import counted, quoted

MAX_BET = 10**12
CENT = Decimal("0.01")
BETS_HELP = "What each player put in over the whole hand, in seat order from the dealer's left."
CHIP_HELP = "The smallest unit. Default: 1, or 0.01 if any bet has decimals."

_DECIMAL = re.compile(r"(.*?)[.,]([0-9]{1,2})")
# Commas may separate bets, thousands or decimals, so the split that fits the seats is meant.
_SEPARATORS = ("[;|]", ", ", ",? ", "[ ,;|]+")


class Bets(NamedTuple):
    """Each seat's chips for the whole hand, and what one chip is worth."""

    chips: tuple[int, ...]
    chip: Decimal

    @classmethod
    def read(cls, bets: object, chip: object, holdings: Sequence[Holding]) -> Self:
        """Read a list of amounts, or a line of them."""
        amounts = []
        for seat, (holding, bet) in enumerate(
            zip(holdings, split_bets(bets, len(holdings)), strict=True), 1
        ):
            with ErrorLocation("bets", f"{holding.name}'s bet", seat):
                amounts.append(read_amount(bet))
        unit = CENT if any(amount % 1 for amount in amounts) else Decimal(1)
        with ErrorLocation("chip", "The chip"):
            unit = unit if chip in (None, "") else read_amount(chip)
            if not unit:
                raise OptionError("It must be more than 0.")
        top = max(bet for bet, holding in zip(amounts, holdings, strict=True) if not holding.folded)
        for seat, (holding, bet) in enumerate(zip(holdings, amounts, strict=True), 1):
            with ErrorLocation("bets", f"{holding.name}'s bet", seat):
                if bet % unit:
                    raise OptionError(f"{money(bet)} is no whole number of chips of {money(unit)}.")
                if bet > top:
                    raise OptionError(
                        f"A player who folded cannot have put in {money(bet)}, which is more than "
                        "everyone still in."
                    )
        return cls(tuple(int(amount / unit) for amount in amounts), unit)

    @property
    def amounts(self) -> list[Decimal]:
        """Each seat's bet."""
        return [chips * self.chip for chips in self.chips]


def money(amount: Decimal, sign: str = "") -> str:
    """Write an amount, with two decimals if it has any. A `sign` of "+" marks gains."""
    return f"{amount:{sign if amount else ''},.{2 if amount % 1 else 0}f}"


def read_amount(value: object) -> Decimal:
    """Read an amount such as 12, "$12.50", "12,50" or "1.5k"."""
    if isinstance(value, float | Decimal):
        value = (
            f"{float(value):.6f}".rstrip("0").rstrip(".")
            if abs(float(value)) < 1e15
            else str(value)
        )
    typed = value
    if isinstance(value, str) and len(value) <= MAX_NUMBER_LENGTH:
        plain = unicodedata.normalize("NFKC", value)
        value = "".join(char for char in plain if unicodedata.category(char) != "Sc").strip()
    if value in (None, ""):
        raise OptionError("Give the amount, which may be 0.")
    if (isinstance(value, int) and value < 0) or (isinstance(value, str) and value[0] in "-−"):
        raise OptionError(f"An amount cannot be negative, as {quoted(typed)} is.")
    whole, cents = value, "0"
    if (
        isinstance(value, str)
        and len(value) <= MAX_NUMBER_LENGTH
        and (it := _DECIMAL.fullmatch(value))
    ):
        whole, cents = it[1] or "0", it[2]
    try:
        return read_whole(whole, "bets", 0, MAX_BET) + Decimal(f"0.{cents}")
    except OptionError:
        limits = f"from 0 to {MAX_BET:,}, with at most two decimals"
        raise OptionError(f"Give an amount {limits}, not {quoted(typed)}.") from None


def split_bets(bets: object, seats: int) -> Sequence[object]:
    """Give one bet for each seat, still unread, from a list or a line of them."""
    if isinstance(bets, str):
        splits = [
            re.split(separator, " ".join(bets.split()).strip(" ,;[]()"))
            for separator in _SEPARATORS
        ]
        bets = next((split for split in splits if len(split) == seats), splits[-1])
    if not isinstance(bets, list | tuple):
        raise OptionError(f"Give the bets as a list, not {quoted(bets)}.", field="bets")
    if len(bets) != seats:
        raise OptionError(
            f"The bets must be one for each hand, folded ones too: there are "
            f"{counted(seats, 'hand')} and {counted(len(bets), 'bet')}.",
            field="bets",
        )
    return bets
