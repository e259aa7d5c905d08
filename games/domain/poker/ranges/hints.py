"""Why some text is no part of a range, and what was probably meant."""

import re
from contextlib import suppress

from games.domain.errors import UnreadableRangeError
from games.domain.notation import read_word
from games.domain.poker.ranges.parts import RANK, Endpoint, mistake, read_span
from games.domain.spellings import RANK_MARKS

_TWO_RANKS = f"{RANK}{{2}}"


def explain(part: str) -> UnreadableRangeError:
    """Say what is wrong with a part."""
    lower = part.lower()
    if codes := read_word(lower):
        count = "one card" if len(codes) == 1 else f"{len(codes)} cards"
        return mistake(part, f"is {count}, and a combination is two, as in AhKh")
    if match := re.fullmatch(f"({RANK})[x*?]([so]?)\\+?", lower):
        rank = RANK_MARKS[match[1]]
        return mistake(part, "gives only one rank", *_readable(f"{rank}2{match[2]}+"))
    if match := re.fullmatch(f"({_TWO_RANKS})[a-z]+(\\+?)", lower):
        ranks = Endpoint.read(match[1])
        suitings = ("s", "o", "") if ranks.gap else ("",)
        fixes = [f"{ranks}{suiting}{match[2]}" for suiting in suitings]
        return mistake(
            part, 'is not a hand: two ranks take only "s" (suited) or "o" (offsuit)', *fixes
        )
    return mistake(
        part, "is not part of a range, as QQ, AKs, TT+, A5s-A2s and 15% are", *_repairs(lower)
    )


def _repairs(part: str) -> list[str]:
    if match := re.fullmatch(f"({RANK})({RANK}[so]?)-({RANK}[so]?)", part):
        high, first, last = match.groups()  # A5s-2s, A5-2s
        suiting = (first + last).strip("0123456789tjqka")[:1]
        return _readable("-".join(high + end.rstrip("so") + suiting for end in (first, last)))
    if match := re.fullmatch(f"({_TWO_RANKS}[so]?)-", part):  # 99-, for that and lower
        top = Endpoint.read(match[1])
        return _readable(f"{top}-{top._replace(high=top.high if top.gap else 2, low=2)}")
    if match := re.fullmatch(f"\\+({_TWO_RANKS}[so]?)|({_TWO_RANKS})\\+([so])", part):
        return _readable("".join(filter(None, match.groups())) + "+")
    if re.fullmatch("[0-9]{1,2}", part) and int(part):
        return [f"{part}%"]
    # Otherwise, the most that can be read from its start.
    return next(filter(None, (_readable(part[:end]) for end in range(12, 1, -1))), [])


def _readable(part: str) -> list[str]:
    """Give a repair in its usual letters, or nothing if it is still no part."""
    with suppress(UnreadableRangeError):
        if span := read_span(part):
            return [f"{span.bottom}+" if part.endswith("+") else str(span)]
    return []
