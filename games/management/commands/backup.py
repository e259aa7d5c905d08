"""`backup`: copy the SQLite database to a file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from games.domain.wording import printable
from games.management.backups import back_up
from games.management.base import CardsiteCommand


class Command(CardsiteCommand):
    """Take a backup."""

    help = "Copies the SQLite database to a new file. The site can go on running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        """Declare the arguments."""
        parser.add_argument("file", type=Path, help="The file to make.")

    def handle(self, *args: Any, **options: Any) -> None:
        """Copy, and say where to."""
        back_up(options["file"])
        self.stdout.write(f"Backed up to {printable(str(options['file']))}.")
