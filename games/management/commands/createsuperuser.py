"""`createsuperuser`: Django's own, but it can be the first command run on a new site."""

from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from games.management.base import CardsiteCommand
from games.management.database import prepare_database


class Command(CardsiteCommand, createsuperuser.Command):
    """Create a staff account, and the database if need be."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        """Migrate first."""
        prepare_database()
        createsuperuser.Command.handle(self, *args, **options)
