"""`equity`: each hand's chances to win."""

from argparse import ArgumentParser
from typing import Any

from games.domain.files.lines import read_arguments
from games.domain.poker.judging import Showdown
from games.domain.poker.variants import DEFAULT_EQUITY_VARIANT, VARIANTS
from games.management.base import CardsiteCommand, add_json_flag, add_seed_flag
from games.management.printing import chances_lines
from games.presenters.chances import ChancesView
from games.simulation.chances import find_equity


class Command(CardsiteCommand):
    """Find the chances in a poker deal."""

    help = "Gives each hand's chances to win, as in: equity AhAs KdKc random."

    def add_arguments(self, parser: ArgumentParser) -> None:
        """Declare the arguments."""
        with_boards = "|".join(key for key, variant in VARIANTS.items() if variant.has_board)
        parser.add_argument("hands", nargs="+", metavar="HAND", help='Cards, or "random".')
        parser.add_argument("--variant", default=DEFAULT_EQUITY_VARIANT, metavar=with_boards)
        parser.add_argument("--board", metavar="CARDS", help="The shared cards so far.")
        parser.add_argument("--dead", metavar="CARDS", help="Cards that cannot come.")
        parser.add_argument("--trials", metavar="N", help="Sample this many deals.")
        add_seed_flag(parser)
        add_json_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        """Count or sample the deals."""
        variant = VARIANTS.read(options["variant"])
        deal = read_arguments(options["hands"], variant, options["board"], options["dead"])
        equity = find_equity(deal, trials=options["trials"], seed=options["seed"])
        if options["json"]:
            self.write_json(equity.as_dict())
            return
        chances = ChancesView.of(equity, Showdown(deal) if deal.can_be_judged else None)
        self.write_lines([chances.headline, "", *chances_lines(chances)])
        self.write_lines(f"Warning: {warning}" for warning in deal.warnings)
