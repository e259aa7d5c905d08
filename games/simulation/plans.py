"""What to simulate. Each kind of simulation is a subclass of `Plan`, in `kinds/`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from games.domain.options import Option, RuleBook, Rules, Setting
from games.simulation.tally import Tally

if TYPE_CHECKING:
    from games.simulation.report import Report

DEFAULT_TRIALS = 1_000_000


class Finding(NamedTuple):
    """One question that a report answers."""

    title: str
    text: str


@dataclass(frozen=True)
class Plan(ABC):
    """A simulation's checked settings. A subclass adds a field for each of its `options`."""

    family: ClassVar[str]  # Names its form, its presenter and its folder of templates.
    unit: ClassVar[str]  # What one trial is called.
    max_trials: ClassVar[int]
    options: ClassVar[tuple[Setting, ...]]
    example: ClassVar[dict[str, str]] = {}  # A value for each option that has no default.
    is_costly: ClassVar[bool] = False  # Whether checking one, or its exact values, takes real work.

    kind: str
    trials: int
    seed: int
    rules: Rules

    @classmethod
    @abstractmethod
    def titles(cls) -> dict[str, str]:
        """Give the values of `kind` that this class serves, with their names for people."""

    @classmethod
    @abstractmethod
    def rule_options(cls) -> list[Option]:
        """Give every rule that such a plan may take."""

    @classmethod
    @abstractmethod
    def read_parameters(cls, kind: str, rules: Rules, **options: Any) -> dict[str, Any]:
        """Check the rules and options, and give them with their defaults, as JSON values."""

    @property
    def settings(self) -> dict[str, Any]:
        """The value of each option."""
        return {option.name: getattr(self, option.name) for option in self.options}

    @property
    def stated_settings(self) -> dict[str, Any]:
        """The options that a link or a command should give, to repeat this plan."""
        return self.settings

    @property
    def parameters(self) -> dict[str, Any]:
        """What `read_parameters` gave. This is a stored format."""
        return self.settings | {"rules": self.rules}

    @property
    @abstractmethod
    def rule_book(self) -> RuleBook:
        """The rules that apply."""

    @property
    @abstractmethod
    def title(self) -> str:
        """A short name, such as "War, 3 players"."""

    @property
    @abstractmethod
    def outcomes(self) -> list[str]:
        """The names of the things that a trial can come to, in the order that they are counted."""

    @property
    def possible_outcomes(self) -> list[str]:
        """The outcomes that are worth showing."""
        return self.outcomes

    @property
    @abstractmethod
    def exact(self) -> list[float] | None:
        """Each outcome's exact probability, where it is known."""

    @abstractmethod
    def count(self, start: int, stop: int) -> Tally:
        """Run the trials from `start` up to `stop`. Any left out are counted after the outcomes."""

    @abstractmethod
    def headline(self, report: "Report") -> str:
        """Give the sentence that a report with some counts opens with."""

    @abstractmethod
    def findings(self, report: "Report") -> list[Finding]:
        """Give the verdicts that follow the headline."""

    def document_fields(self, report: "Report") -> dict[str, Any]:
        """Give what this kind adds to the simulation document, besides its parameters."""
        return {}
