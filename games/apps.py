"""The Django application."""

import warnings

from django.apps import AppConfig

from games.domain.generator import SeedWarning


class GamesConfig(AppConfig):
    """All of Cardsite's models, pages and commands."""

    name = "games"

    def ready(self) -> None:
        """Keep this warning out of the log: pages, commands and the API give it themselves."""
        warnings.simplefilter("ignore", SeedWarning)
