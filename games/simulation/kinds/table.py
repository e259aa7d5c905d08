"""Simulating a table game, to count who wins it."""

from dataclasses import dataclass
from typing import Any

from games.domain.deck import Deck
from games.domain.generator import trial_seed
from games.domain.options import Option, RuleBook, Rules
from games.domain.table.game import TableGame
from games.domain.table.games import GAMES, table_options
from games.domain.table.rules import PLAYERS
from games.simulation.kernels.support import game_kernel
from games.simulation.kinds import fairness
from games.simulation.plans import Finding, Plan
from games.simulation.report import Report
from games.simulation.tally import Tally

ENDINGS = ("draw", "endless", "round-limit")  # Counted after the seats, in this stored order.


@dataclass(frozen=True)
class TablePlan(Plan):
    """Whole games of any registered table game, whose key is the `kind`."""

    family, unit, max_trials, options = "table", "game", 10**9, (PLAYERS,)

    players: int

    @classmethod
    def titles(cls) -> dict[str, str]:
        """Each table game is a kind."""
        return GAMES.titles()

    @classmethod
    def rule_options(cls) -> list[Option]:
        """The games' house rules."""
        return table_options()

    @classmethod
    def read_parameters(cls, kind: str, rules: Rules, **options: Any) -> dict[str, Any]:
        """Refuse a game or a rule that no kernel plays."""
        players = (
            PLAYERS.default if options["players"] is None else PLAYERS.read(options["players"])
        )
        checked = GAMES[kind].rule_book.read(rules)
        game_kernel(GAMES[kind], checked)
        return {"players": players, "rules": checked}

    @property
    def rule_book(self) -> RuleBook:
        """The game's rules."""
        return GAMES[self.kind].rule_book

    @property
    def title(self) -> str:
        """The game and its number of players."""
        return f"{GAMES[self.kind].title}, {self.players} players"

    @property
    def outcomes(self) -> list[str]:
        """A win for each seat, then the other endings."""
        return [*(f"seat-{seat}" for seat in range(1, self.players + 1)), *ENDINGS]

    @property
    def possible_outcomes(self) -> list[str]:
        """The seats, and the endings that this game has."""
        return [*self.outcomes[: self.players], *GAMES[self.kind].endings]

    @property
    def cards_dealt(self) -> list[int]:
        """How many cards each seat is dealt."""
        piles = Deck().deal(self.players, evenly=self.rules.get("leftovers") == "set-aside")
        return [len(pile) for pile in piles]

    @property
    def depends_on_position(self) -> bool:
        """Whether a rule counts from seat 1, so that where a player sits matters in itself."""
        return self.rules.get("pickup") == "seat-order"

    @property
    def treats_seats_alike(self) -> bool:
        """Whether the game is fair by symmetry."""
        return len(set(self.cards_dealt)) == 1 and not self.depends_on_position

    @property
    def exact(self) -> list[float] | None:
        """The seats' chances, if the game knows them. The rest is the chance of a draw."""
        wins = GAMES[self.kind].exact_chances(self.players, sum(self.cards_dealt), self.rules)
        return [*map(float, wins), float(1 - sum(wins)), 0.0, 0.0] if wins else None

    def count(self, start: int, stop: int) -> Tally:
        """Play the games."""
        from games.simulation.kernels import calls

        return calls.tally_games(self, start, stop)

    def headline(self, report: "Report[TablePlan]") -> str:
        """Say how often the seats win."""
        return fairness.seats_headline(report)

    def findings(self, report: "Report[TablePlan]") -> list[Finding]:
        """Say whether the game is fair, and what any extra card is worth."""
        found = [Finding("Is it fair?", fairness.fairness_verdict(report))]
        if advantage := fairness.extra_card_advantage(report):
            found.append(Finding("The extra card", fairness.advantage_verdict(advantage, self)))
        return found

    def document_fields(self, report: Report) -> dict[str, Any]:
        """Add the lengths of the games, and the ones worth replaying."""
        examples = [{"name": name, "seed": seed} for name, seed in report.examples.items()]
        return {"round_stats": report.tally, "war_stats": report.tally, "examples": examples}

    def game(self, trial: int) -> TableGame:
        """Set up the very game that is this simulation's trial number `trial`, from 0."""
        return GAMES[self.kind](self.players, seed=trial_seed(self.seed, trial), **self.rules)
