"""Why a word is not a card, and the fix where there is an obvious one."""

import re
from collections.abc import Iterable

from games.domain.notation import Unreadable, read_word
from games.domain.spellings import RANK_WORDS, RANKS, SUIT_WORDS, SUITS
from games.domain.wording import listed, quoted

_SUIT_HELP = "the suits are c, d, h and s"
_NUMBERED_RANKS = {
    "0": ["10"],
    "1": ["A", "10"],
    "11": ["J"],
    "12": ["Q"],
    "13": ["K"],
    "14": ["A"],
}
_RANGE = re.compile(r"(?:10|[2-9tjqka]){2}[so]?\+?")
# Cyrillic and Greek letters, and slips for 1 and 0, that look like card marks.
_LOOKALIKES = str.maketrans("акстнακτηlio", "akcthakth110")


def explain(problem: Unreadable) -> str:
    """Say what is wrong with a word."""
    word, lower = quoted(problem.word), problem.word.lower()
    if lower in RANKS:
        return _explain_lone_rank(problem)
    if lower in SUITS:
        return f"{word} is a suit without a rank."
    if numbered := re.fullmatch(r"([0-9]+)(.)", lower):
        number, suit = numbered.groups()
        if number in _NUMBERED_RANKS and suit in SUITS:
            fixes = [rank + SUITS[suit] for rank in _NUMBERED_RANKS[number]]
            return f"{word} is not a card.{_suggest(fixes)}"
    if codes := read_word(lower.translate(_LOOKALIKES)):
        fix = " ".join(codes).replace("T", "10")
        return f"{word} holds a character that only looks like a card's.{_suggest([fix])}"
    if _RANGE.fullmatch(lower):
        return (
            f"{word} gives ranks or a range, not cards. Give each card its suit, as in Ah Kh; "
            "only a hand's chances can be found from a range."
        )
    if not lower.strip("?"):
        return (
            f"{word} is not a card. A card can be unknown only in a hand, for its chances. "
            "Leave out the board's cards that are still to come."
        )
    if lower.startswith("joker") or "\U0001f0a0" <= lower[0] <= "\U0001f0ff":
        return (
            f"{word} is not one of the 52 cards: there are no jokers here, nor knights. "
            'A poker showdown takes each "joker" in a hand or on the board.'
        )
    if len(lower) <= 3 and lower[:-1] in RANKS:
        return f"{word} is not a card: {_SUIT_HELP}."
    advice = _suggest(_close_to(lower, [*RANK_WORDS, *SUIT_WORDS]))
    return f"{word} is not a card.{advice or ' Write a rank and a suit, as in Ah or 10c.'}"


def _explain_lone_rank(problem: Unreadable) -> str:
    following = problem.following
    if following and following.lower() not in RANKS and not read_word(following):
        advice = _suggest(_close_to(following.lower(), SUIT_WORDS))
        return (
            f"{quoted(problem.word)} needs a suit, and {quoted(following)} is not one: "
            f"{_SUIT_HELP}.{advice}"
        )
    example = RANKS[problem.word.lower()].replace("T", "10")
    return f"{quoted(problem.word)} needs a suit, as in {example}h: {_SUIT_HELP}."


def _close_to(word: str, known: Iterable[str]) -> list[str]:
    import difflib  # Only mistakes pay for this import.

    return difflib.get_close_matches(word[:20], known, n=1, cutoff=0.75)


def _suggest(fixes: list[str]) -> str:
    return f" Did you mean {listed(fixes, 'or')}?" if fixes else ""
