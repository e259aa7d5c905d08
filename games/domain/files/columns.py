"""Reading rows under a header, which says whose cards each column holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, zip_longest
from typing import Self

from games.domain.errors import AmbiguousDealError, InputError
from games.domain.files.groups import (
    CELL_SEPARATORS,
    VERSUS,
    Group,
    is_blank,
    split_cells,
    split_groups,
)
from games.domain.files.lines import BOARD_LABEL, SEAT_LABEL
from games.domain.notation import count_cards, scan, tidy
from games.domain.wording import quoted

_CARD_NUMBER = re.compile(
    r"[ _.#-]{0,5}(?:(?:hole[ _]?)?card|(?<![^\W\d_])c)?[ _#-]{0,5}[0-9]{1,3}$", re.IGNORECASE
)
_LABEL = re.compile(r"\b\w+(?: [0-9]+)?:")
_NOBODY = re.compile(r"(?:hole[ _]?)?(?:cards?|hands?|deals?|players?|p)|", re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    """One column: its heading, whose cards it holds, and whether it holds cards at all."""

    heading: str
    owner: str
    holds_cards: bool | None  # `None` while the column has been empty.
    one_card: bool


@dataclass(frozen=True)
class Header:
    """The columns of a file."""

    separator: str
    columns: list[Column]
    _used: set[Column] = field(default_factory=set)

    @classmethod
    def fit(cls, line: str, rows: Sequence[str]) -> Self | None:
        """Read a line as the header of some sample rows, or give `None` if it is not theirs."""
        for separator in CELL_SEPARATORS + "|":
            headings = _cells(line, separator)
            table = [_cells(row, separator) for row in rows]
            table = [row for row in table if len(row) >= 2 and not any(row[len(headings) :])]
            if sum(map(bool, headings)) >= 2 and len(table) * 2 >= len(rows):
                cells = zip_longest(headings, *table, fillvalue="")
                return cls(separator, list(_columns(list(cells)[: len(headings)])))
        return None

    @property
    def ignored(self) -> list[str]:
        """The headings of the columns that have given no cards so far."""
        return [
            column.heading or f"column {number}"
            for number, column in enumerate(self.columns, 1)
            if column.holds_cards is False or (column.heading and column not in self._used)
        ]

    def groups(self, line: str) -> list[Group]:
        """Gather a row's cells into each owner's cards."""
        cells = _cells(line, self.separator)
        if len(cells) < 2 or any(cells[len(self.columns) :]):
            return split_groups(line)
        filled = [
            (column, cell)
            for column, cell in zip(self.columns, cells, strict=False)
            if not is_blank(cell) and _is_used(column, cell)
        ]
        self._used.update(column for column, _ in filled)
        self._check_no_gap([column for column, _ in filled])
        groups = []
        for (owner, one_card), run in groupby(filled, lambda it: (it[0].owner, it[0].one_card)):
            texts = [cell for _, cell in run]
            for text in [" ".join(texts)] if one_card else texts:
                inner = [] if one_card or BOARD_LABEL.fullmatch(owner) else split_groups(text)
                whole = len(inner) < 2 and ":" not in text
                groups += [Group(owner, text)] if whole else inner
        return groups

    def _check_no_gap(self, filled: list[Column]) -> None:
        """Refuse an empty hand before a full one, which would shift the later seats' numbers."""
        present = {column.owner for column in filled}
        missing = None
        for column in self.columns:
            is_hand = column.holds_cards or SEAT_LABEL.fullmatch(column.owner)
            if is_hand and column.owner and not BOARD_LABEL.fullmatch(column.owner):
                if column.owner not in present:
                    missing = column.owner
                elif missing:
                    raise InputError(f"The column {quoted(missing)} has no cards.")


def _cells(line: str, separator: str) -> list[str]:
    return [cell.strip() for cell in split_cells(tidy(line), separator)]


def _is_used(column: Column, cell: str) -> bool:
    if column.holds_cards is None:
        return _looks_like_cards(cell) or _is_headed_as_cards(column.heading)
    if not column.holds_cards and count_cards(cell) >= 2 and _share_of_cards(cell) == 1:
        raise AmbiguousDealError(
            f"The column {quoted(column.heading)} has cards here, but text on other lines."
        )
    return column.holds_cards


def _columns(table: list[tuple[str, ...]]) -> Iterator[Column]:
    headings = [heading for heading, *_ in table]
    owner = ""
    for position, (heading, *cells) in enumerate(table):
        sample = [cell for cell in cells if not is_blank(cell)]
        one_card = sum(count_cards(cell) > 1 for cell in sample) * 2 < len(sample)
        # A heading that is repeated, or merged over blank ones, already names the whole hand.
        before, after = headings[position - 1 : position], headings[position + 1 : position + 2]
        spans = heading in before + after or (after == [""] and any(table[position + 1]))
        if one_card and heading and not spans:
            owner = _CARD_NUMBER.sub("", heading)
        elif heading or not one_card:
            owner = heading
        holds_cards = _holds_cards(heading, sample)
        if _NOBODY.fullmatch(owner) or holds_cards is False:
            owner = ""
        yield Column(heading, owner, holds_cards, one_card)


def _holds_cards(heading: str, sample: list[str]) -> bool | None:
    if not sample:
        return None
    votes = sum(map(_looks_like_cards, sample))
    if _is_headed_as_cards(heading) and (votes or len(sample) == 1):
        return True
    if votes * 2 == len(sample):  # One card alone could be a price such as 10c, or initials.
        return any(count_cards(cell) > 1 for cell in sample)
    return votes * 2 > len(sample)


def _is_headed_as_cards(heading: str) -> bool:
    is_board = BOARD_LABEL.fullmatch(heading) and heading.lower() != "table"  # Often a number.
    return bool(is_board or SEAT_LABEL.fullmatch(heading))


def _looks_like_cards(cell: str) -> bool:
    return _share_of_cards(cell) >= 0.5


def _share_of_cards(cell: str) -> float:
    items = list(scan(VERSUS.sub(" ", _LABEL.sub(" ", cell))))
    return sum(isinstance(item, str) for item in items) / max(len(items), 1)
