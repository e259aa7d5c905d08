"""A simulation's result: its counts, with their intervals and the exact values."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic

from typing_extensions import TypeVar

from games.domain.generator import GENERATOR, trial_seed
from games.domain.options import read_choice
from games.domain.serializing import dump
from games.domain.wording import column_percent, one_in, sentence_case
from games.simulation import documents
from games.simulation.documents import RunStatus as RunStatus
from games.simulation.plans import Finding, Plan
from games.simulation.statistics import proportion_interval
from games.simulation.tally import Tally

EXAMPLE_NAMES = ("longest", "shortest", "endless", "round-limit", "draw", "drawn")
MISS_NOTE = (
    "The exact value lies outside its 95% interval in about one row in twenty, by chance alone."
)

Kind = TypeVar("Kind", bound=Plan, default=Any)


@dataclass(frozen=True)
class Outcome:
    """How often one outcome came up. `low` and `high` bound a 95% interval."""

    name: str
    count: int
    trials: int
    low: float
    high: float
    exact: float | None
    decimals: int = field(default=2, compare=False, repr=False)

    @classmethod
    def estimate(cls, name: str, count: int, trials: int, exact: float | None) -> "Outcome":
        """Work out the interval for a count."""
        return cls(name, count, trials, *proportion_interval(count, trials), exact)

    @property
    def title(self) -> str:
        """The name for people, such as "Full house" or "Seat 2"."""
        return sentence_case(self.name.replace("-", " "))

    @property
    def probability(self) -> float:
        """The observed share."""
        return self.count / self.trials if self.trials else 0.0

    @property
    def odds(self) -> str:
        """The observed share as "1 in x", or "none in N" if it never came up."""
        return one_in(self.probability) if self.count else f"none in {self.trials:,}"

    @property
    def observed_text(self) -> str:
        """The observed share as a percentage."""
        return self._percent(self.probability)

    @property
    def is_impossible(self) -> bool:
        """Whether the rules leave it no chance, so that there is nothing to estimate."""
        return self.exact == 0 and not self.count

    @property
    def interval_text(self) -> str:
        """The 95% interval as percentages."""
        if self.is_impossible:
            return "impossible"
        return f"{self._percent(self.low)} to {self._percent(self.high)}"

    @property
    def exact_text(self) -> str:
        """The exact share as a percentage, or nothing where it is not known."""
        if self.exact and self.exact * 100 < (one_digit := 10 ** (1 - self.decimals)):
            return f"<{one_digit:.{self.decimals - 1}f}%"  # Rounding could put it a third out.
        return "" if self.exact is None else column_percent(self.exact, self.decimals)

    @property
    def misses(self) -> bool:
        """Whether the exact value lies outside the interval, as about one in twenty will."""
        return self.exact is not None and not self.low <= self.exact <= self.high

    def as_dict(self) -> dict[str, Any]:
        """Give this outcome's part of the simulation document."""
        return dump(self, documents.Outcome)

    def _percent(self, share: float) -> str:
        return f"{share * 100:.{self.decimals}f}%"


def at_one_precision(rows: Sequence[Outcome]) -> list[Outcome]:
    """Give a table's rows the decimals that show two digits of its narrowest interval."""
    narrowest = min((row.high - row.low for row in rows if not row.is_impossible), default=1)
    decimals = max(Outcome.decimals, -math.floor(math.log10(narrowest)) - 1)
    return [replace(row, decimals=decimals) for row in rows]


@dataclass(frozen=True)
class Report(Generic[Kind]):
    """What a simulation has counted. The counts are always those of its first `done` trials."""

    plan: Kind
    tally: Tally
    status: RunStatus = RunStatus.DONE

    @property
    def done(self) -> int:
        """How many trials are counted."""
        return self.tally.done

    @property
    def counted(self) -> int:
        """How many of those came to an outcome. A question leaves out deals that miss its given."""
        return sum(self.tally.counts[: len(self.plan.outcomes)])

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """Every outcome's estimate."""
        names, exact = self.plan.outcomes, self.plan.exact
        counts = self.tally.counts or [0] * len(names)
        trials = self.counted
        rows = [
            Outcome.estimate(name, counts[position], trials, exact[position] if exact else None)
            for position, name in enumerate(names)
        ]
        possible = set(self.plan.possible_outcomes)
        # An ending that the game does not have would otherwise set the precision.
        shown = at_one_precision([row for row in rows if row.name in possible])
        return [replace(row, decimals=shown[0].decimals) for row in rows]

    @cached_property
    def possible_outcomes(self) -> list[Outcome]:
        """The outcomes that are worth showing, which include any that came up."""
        names = set(self.plan.possible_outcomes)
        return [row for row in self.outcomes if row.count or row.name in names]

    @property
    def has_exact(self) -> bool:
        """Whether the exact values are known."""
        return self.outcomes[0].exact is not None

    @property
    def headline(self) -> str:
        """The sentence that the report opens with."""
        return self.plan.headline(self) if self.done else f"No {self.plan.unit}s have been counted."

    @property
    def findings(self) -> list[Finding]:
        """The verdicts that follow the headline."""
        return self.plan.findings(self) if self.counted else []

    def outcome(self, name: str) -> Outcome:
        """Give one outcome's estimate, by a name such as "full-house" or "seat-1"."""
        by_name = {outcome.name: outcome for outcome in self.outcomes}
        return by_name[read_choice(name, "outcome", by_name)]

    @property
    def examples(self) -> dict[str, int]:
        """The seeds of games worth replaying, by name."""
        found = self.tally.examples
        return {
            name: trial_seed(self.plan.seed, found[name].trial)
            for name in EXAMPLE_NAMES
            if name in found
        }

    def history(self, name: str) -> list[Outcome]:
        """Give one outcome's estimate at each checkpoint, ending with the latest."""
        position, latest = self.plan.outcomes.index(name), self.outcome(name)
        counted = [counts[: len(self.outcomes)] for counts in self.tally.checkpoints]
        earlier = [counts for counts in counted if 0 < sum(counts) < latest.trials]
        return [
            *(Outcome.estimate(name, c[position], sum(c), latest.exact) for c in earlier),
            latest,
        ]

    def as_dict(self) -> dict[str, Any]:
        """Give the simulation document."""
        known = {"generator": GENERATOR, "players": None, "cards": None} | self.plan.parameters
        known |= {"kind": self.plan.kind, "seed": self.plan.seed, "trials": self.plan.trials}
        return dump(self, documents.Report, **known, **self.plan.document_fields(self))
