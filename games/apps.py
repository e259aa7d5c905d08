"""The Django application."""

from django.apps import AppConfig


class GamesConfig(AppConfig):
    """All of Cardsite's models, pages and commands."""

    name = "games"
