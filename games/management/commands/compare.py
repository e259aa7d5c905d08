"""`compare`: who wins one showdown, or each of a file of them."""

import io
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any, cast

from django.core.management.base import CommandError

from games.domain.files.checking import CheckedLine, FileCheck
from games.domain.files.decoding import read_lines
from games.domain.files.lines import read_arguments
from games.domain.poker.bets import BETS_HELP, CHIP_HELP
from games.domain.poker.judging import Showdown
from games.domain.poker.variants import DEFAULT_VARIANT
from games.domain.wording import counted
from games.management.base import CardsiteCommand, add_json_flag, add_poker_flags, chosen_variant
from games.management.printing import showdown_lines


class Command(CardsiteCommand):
    """Judge poker hands."""

    help = 'Says who wins and why, as in: compare "AH KH QH JH 10H" "9S 9D 9C 2H 2D".'

    def add_arguments(self, parser: ArgumentParser) -> None:
        """Declare the arguments."""
        parser.add_argument(
            "hands", nargs="*", metavar="HAND", help="One player's cards, or folded."
        )
        add_poker_flags(parser, DEFAULT_VARIANT)
        parser.add_argument("--board", metavar="CARDS", help="The shared cards.")
        parser.add_argument("--bets", metavar="AMOUNTS", help=BETS_HELP)
        parser.add_argument("--chip", metavar="AMOUNT", help=CHIP_HELP)
        parser.add_argument("--file", help="A file with one showdown a line; - is standard input.")
        add_json_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        """Judge the hands or the file."""
        variant = chosen_variant(options)
        if options["file"] is None:
            if not options["hands"]:
                raise CommandError("Give the hands, each in quotes, or --file FILE.")
            deal = read_arguments(options["hands"], variant, options["board"])
            showdown = Showdown(deal.with_bets(options["bets"], options["chip"]))
            if options["json"]:
                self.write_json(showdown.as_dict())
            else:
                self.write_lines(showdown_lines(showdown))
        elif options["hands"] or options["board"] or options["bets"]:
            raise CommandError("With --file, the hands, the board and the bets come from the file.")
        else:
            with _open(options["file"]) as stream:
                self._check(FileCheck(read_lines(stream), variant), as_json=options["json"])

    def _check(self, check: FileCheck, *, as_json: bool) -> None:
        first_bad = None
        for line in check:
            if line.error:
                first_bad = first_bad or line
            if as_json:
                self.write_json(line.as_dict())
            else:
                self.stdout.write(f"Line {line.number}: {_summary(line)}")
        if not as_json:
            self.write_lines(["", f"{counted(check.deals, 'showdown')} judged."])
            self.write_lines(f"{verdict}: {count:,}" for verdict, count in check.tally)
        for note in check.notes:
            self.note(f"Note: {note}")
        if first_bad:
            raise CommandError(
                f"{counted(check.errors, 'line')} could not be judged; "
                f"the first is line {first_bad.number}: {first_bad.error}"
            )


def _open(name: str) -> io.BufferedReader:
    return cast(io.BufferedReader, sys.stdin.buffer) if name == "-" else Path(name).open("rb")


def _summary(line: CheckedLine) -> str:
    if line.showdown is None:
        return f"Error: {line.error}"
    warnings = "".join(f" Warning: {warning}" for warning in line.warnings)
    return f"{line.showdown}{warnings}"
