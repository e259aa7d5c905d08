"""Players' names and labels: short, single-line text that is safe to store and print."""

import re
import unicodedata
from collections.abc import Sequence

from games.domain.errors import OptionError
from games.domain.wording import counted, quoted

MAX_NAME_LENGTH = 40
MAX_LABEL_LENGTH = 60

# These reorder the text around them, so a name could rewrite the sentence that it stands in.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_AND = re.compile(r"(?<!\s)\s+(?:and|&)\s+")


def default_name(seat: int) -> str:
    """Name a player who gave none."""
    return f"Player {seat}"


def read_name(value: object, seat: int, field: str = "names") -> str:
    """Tidy one player's name. A blank one becomes "Player N"."""
    return _read_text(value, "name", MAX_NAME_LENGTH, field) or default_name(seat)


def read_names(names: Sequence[object], players: int, field: str = "names") -> tuple[str, ...]:
    """Name every seat, from the names given for the first few."""
    if isinstance(names, str):
        raise OptionError(f"Give the names as a list, not {quoted(names)}.", field=field)
    if len(names) > players:
        raise OptionError(
            f"There are {counted(len(names), 'name')} for {counted(players, 'player')}.",
            field=field,
        )
    given = [read_name(name, seat, field) for seat, name in enumerate(names, 1)]
    return (*given, *map(default_name, range(len(given) + 1, players + 1)))


def split_names(text: str) -> list[str]:
    """Split typed names at line breaks, or else tabs, semicolons, or commas and a last "and"."""
    text = text.rstrip()
    if "\n" in text or not text:
        return text.splitlines()
    for separator in "\t;":
        if separator in text:
            return text.rstrip(separator).split(separator)
    *names, last = text.rstrip(",").split(",")
    pair = _AND.split(last)
    return names + (pair[1:] if names and len(pair) > 1 and not pair[0] else pair)


def join_names(names: Sequence[str]) -> str:
    """Write names for `split_names`: on one line, unless that would cut one of them."""
    line = ", ".join(names)
    return line if [name.strip() for name in split_names(line)] == list(names) else "\n".join(names)


def read_label(value: object) -> str:
    """Tidy the optional label of a saved game or simulation."""
    return _read_text(value, "label", MAX_LABEL_LENGTH, "label")


def _read_text(value: object, noun: str, longest: int, field: str) -> str:
    if value is None:
        return ""
    if not isinstance(value, str):
        raise OptionError(f"A {noun} must be text, not {quoted(value)}.", field=field)
    text = " ".join(value.split())
    if len(text) <= 4 * longest:  # Composing cannot save more, and is slow on a run of accents.
        text = unicodedata.normalize("NFC", text)
    if len(text) > longest:
        raise OptionError(
            f"The {noun} {quoted(text)} has {len(text):,} characters; the most is {longest}.",
            field=field,
        )
    for char in "" if text.isprintable() else text:
        if unicodedata.category(char) in ("Cc", "Cs") or char in _DIRECTION_OVERRIDES:
            raise OptionError(
                f"The {noun} {quoted(text)} holds the control character {quoted(char)}.",
                field=field,
            )
    return text
