"""A saved game of High Card or War."""

from typing import Any, Self

from django.db import models
from django.urls import reverse

from games.domain.errors import InputError
from games.domain.generator import GENERATOR
from games.domain.options import Rules
from games.domain.table.game import TableGame
from games.domain.table.games import GAMES, set_up_game
from games.domain.table.narration import narrate_ending
from games.domain.table.result import GameResult, Status
from games.models.saved import Saved, SavedQuerySet


def game_titles() -> dict[str, str]:
    """List the games. Being a function, this keeps a new game from needing a migration."""
    return GAMES.titles()


class ReplayMismatchError(Exception):
    """A stored game does not replay to its stored outcome."""


class GameQuerySet(SavedQuerySet["Game"]):
    """Saved games."""


class Game(Saved):
    """The cards, seed and rules of a game, and how it ended. Its rounds are replayed from these."""

    class Outcome(models.TextChoices):
        """How a game ended, for filtering."""

        WON = "won", "Won outright"
        DRAW = "draw", "Draw"
        DRAWN = "drawn", "Drawn in a war"
        ENDLESS = "endless", "Endless"
        ROUND_LIMIT = "round-limit", "Round limit"

    game = models.CharField(max_length=20, choices=game_titles)
    rules = models.JSONField(help_text="Every rule that applies, defaults included.")
    names = models.JSONField()
    players = models.PositiveSmallIntegerField()
    deck = models.TextField(blank=True, help_text="Top card first; empty when piles were given.")
    piles = models.TextField(blank=True, help_text='The given piles, with "|" between them.')
    outcome = models.CharField(max_length=20, choices=Outcome)
    winners = models.JSONField()
    scores = models.JSONField()
    round_count = models.PositiveIntegerField()
    wars = models.PositiveIntegerField()
    cycle = models.PositiveIntegerField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        # Lists are newest first, so each filter's index ends in the id.
        indexes = [
            models.Index(fields=[*columns, "id"], name=f"game_by_{'_'.join(columns)}")
            for columns in (
                ["game"],
                ["players"],
                ["outcome"],
                ["game", "outcome"],
                ["players", "outcome"],
                ["label_key"],
                ["owner"],
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_game_display()}, {self.players} players"

    def get_absolute_url(self) -> str:
        """Give the path of the replay."""
        return reverse("game", args=[self.public_id])

    @classmethod
    def from_result(cls, result: GameResult, *, label: str = "", owner: str = "") -> Self:
        """Make the unsaved row for a played game."""
        return cls(
            game=result.game,
            seed=result.seed,
            rules=result.rules,
            names=list(result.players),
            players=len(result.players),
            deck=str(result.deck or ""),
            piles="" if result.deck else str(result.typed_piles or result.piles_text),
            label=label,
            owner=owner,
            **cls._outcome_of(result),
        )

    @property
    def status(self) -> Status:
        """How the game ended, as its document says it."""
        return Status.FINISHED if self.outcome in ("won", "draw") else Status(self.outcome)

    @property
    def changed_rules(self) -> Rules:
        """The rules that differ from the defaults."""
        return GAMES[self.game].rule_book.changes(self.rules)

    @property
    def ending(self) -> str:
        """How the game ended, as stored."""
        return narrate_ending(
            self.outcome,
            players=self.names,
            winners=self.winners,
            scores=self.scores,
            rounds=self.round_count,
            cycle=self.cycle,
        )

    def set_up(self) -> TableGame:
        """Deal the game again from its own stored cards and rules."""
        if self.generator != GENERATOR:
            raise ReplayMismatchError(f"It needs generator {self.generator}, from a later release.")
        try:
            return set_up_game(
                self.game,
                players=self.names,
                seed=self.seed,
                deck=self.deck or None,
                piles=None if self.deck else self.piles,
                rules=self.rules,
            )
        except InputError as error:
            raise ReplayMismatchError(f"Its stored settings cannot be used. {error}") from error

    def verify(self, result: GameResult) -> None:
        """Refuse a replay that did not end as this game did."""
        replayed = self._outcome_of(result)
        if changed := [name for name, value in replayed.items() if getattr(self, name) != value]:
            differences = ", ".join(changed).replace("_", " ")
            raise ReplayMismatchError(f"Replaying it gives a different result ({differences}).")

    @classmethod
    def _outcome_of(cls, result: GameResult) -> dict[str, Any]:
        outcome = result.status.value
        if result.status is Status.FINISHED:
            outcome = (cls.Outcome.WON if len(result.winners) == 1 else cls.Outcome.DRAW).value
        return {
            "outcome": outcome,
            "winners": result.winners,
            "scores": result.scores,
            "round_count": len(result.rounds),
            "wars": result.wars,
            "cycle": result.cycle,
        }
