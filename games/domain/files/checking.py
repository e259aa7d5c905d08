"""Judging a file of showdowns, one a line, in flat memory."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from games.domain.cards import spell
from games.domain.errors import InputError
from games.domain.files.columns import Header
from games.domain.files.decoding import MAX_LINE_LENGTH
from games.domain.files.groups import is_blank
from games.domain.files.lines import arrange, split_deal
from games.domain.files.totals import Totals
from games.domain.notation import count_cards, tidy
from games.domain.poker.judging import Showdown
from games.domain.poker.variants import Variant
from games.domain.wording import counted, listed, quoted

SAMPLE_ROWS = 50  # Rows read ahead to learn which of a header's columns hold cards.
MAX_LISTED = 10
MAX_WARNINGS = 5  # A line of many five-card hands can repeat hundreds of cards.


class LineResult(NamedTuple):
    """One line's result as text, for tables."""

    line: int
    verdict: str = ""
    headline: str = ""
    hands: str = ""
    board: str = ""
    descriptions: str = ""
    explanation: str = ""
    warnings: str = ""
    error: str = ""


class CheckedLine(NamedTuple):
    """One line's showdown, or what was wrong with it."""

    number: int
    showdown: Showdown | None
    error: str = ""

    def as_dict(self) -> dict[str, Any]:
        """Give the showdown document, or the line's number and error."""
        if self.showdown is None:
            return {"line": self.number, "error": self.error}
        return self.showdown.as_dict()

    @property
    def warnings(self) -> list[str]:
        """The line's first few warnings, and how many more there are."""
        warnings = self.showdown.warnings if self.showdown else []
        if (more := len(warnings) - MAX_WARNINGS) > 1:
            return [*warnings[:MAX_WARNINGS], f"There are {more:,} more warnings."]
        return warnings

    def as_text(self) -> LineResult:
        """Give the line's row for a table."""
        showdown = self.showdown
        if showdown is None:
            return LineResult(self.number, error=self.error)
        return LineResult(
            self.number,
            verdict=showdown.verdict or "",
            headline=showdown.headline,
            hands=" | ".join(map(spell, showdown.deal.hands)),
            board=spell(showdown.deal.board),
            descriptions=" | ".join(hand.description for hand in showdown.hands),
            explanation=showdown.explanation,
            warnings=" ".join(self.warnings),
        )


class FileCheck:
    """Iterate over this for each line's result; `tally` and `notes` are complete afterwards."""

    def __init__(self, lines: Iterable[str], variant: Variant) -> None:
        self.notes: list[str] = []
        self.deals = 0
        self.errors = 0
        self._lines = lines
        self._variant = variant
        self._totals = Totals()

    def __iter__(self) -> Iterator[CheckedLine]:
        rows: Iterator[tuple[int, str]] = (
            (number, line) for number, line in enumerate(self._lines, 1) if not is_blank(tidy(line))
        )
        first, last_skipped = self._skip_to_first_deal(rows)
        sample = [first, *islice(rows, SAMPLE_ROWS if last_skipped else 0)]
        header = Header.fit(last_skipped, [line for _, line in sample]) if last_skipped else None
        for number, line in chain(sample, rows):
            try:
                showdown = self._judge(line, header)
            except InputError as error:
                self.errors += 1
                yield CheckedLine(number, None, str(error))
            else:
                self.deals += 1
                self._totals.add(showdown)
                yield CheckedLine(number, showdown)
        if header and header.ignored:
            headings = listed(map(quoted, header.ignored))
            self.notes.append(f"Left out the columns that hold no cards: {headings}.")
        if unfinished := self._totals.unfinished:
            self.notes.append(
                f"The board is incomplete on {counted(unfinished, 'line')}, where the tally "
                "counts who is ahead now."
            )

    @property
    def tally(self) -> list[tuple[str, int]]:
        """Each player's wins, then the ties, and any lone hands and bad lines."""
        return self._totals.rows() + ([("Bad lines", self.errors)] if self.errors else [])

    def _skip_to_first_deal(self, rows: Iterator[tuple[int, str]]) -> tuple[tuple[int, str], str]:
        skipped, last = 0, ""
        for number, line in rows:
            if count_cards(tidy(line).replace(":", " ")) >= 2:
                if skipped > MAX_LISTED:
                    self.notes.append(f"Skipped {counted(skipped - MAX_LISTED, 'more line')}.")
                return (number, line), last
            skipped, last = skipped + 1, line
            if skipped <= MAX_LISTED:
                self.notes.append(f"Skipped line {number} as a title or header: {quoted(line)}.")
        raise InputError(
            "No line of the file holds two or more cards. Write one showdown a line, "
            'such as "AH KH QH JH 10H | 9S 9D 9C 2H 2D".',
            field="file",
        )

    def _judge(self, line: str, header: Header | None) -> Showdown:
        if len(line) > MAX_LINE_LENGTH:
            raise InputError(f"The line is longer than {MAX_LINE_LENGTH:,} characters.")
        if header is None:
            written = split_deal(line, self._variant)
        else:
            written = arrange(header.groups(line), self._variant)
        return Showdown(written.read(self._variant))
