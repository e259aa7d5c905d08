"""`restore`: replace the SQLite database with a backup."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from games.domain.wording import printable
from games.management.backups import restore
from games.management.base import CardsiteCommand


class Command(CardsiteCommand):
    """Restore a backup."""

    help = "Checks a backup, and replaces the SQLite database with it. Stop the site first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        """Declare the arguments."""
        parser.add_argument("file", type=Path, help="The backup.")

    def handle(self, *args: Any, **options: Any) -> None:
        """Restore, and say how to undo it."""
        kept = restore(options["file"])
        self.stdout.write(f"Restored {printable(str(options['file']))}.")
        if kept:
            self.stdout.write(f"The database that it replaced is kept as {printable(str(kept))}.")
