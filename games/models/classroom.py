"""A class: the runs with one plan whose labels hold the class's label, and perhaps a name."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, Self

from games.models.saved import label_key
from games.models.simulation import Simulation
from games.simulation.plans import Plan

MAX_RUNS = 120
NAME_SEPARATOR = ": "

_WORD = re.compile(r"\w+")
_AROUND_NAMES = " -–—:;,./|()[]"


class Member(NamedTuple):
    """One run of a class, with whatever its label adds to the class's."""

    run: Simulation
    name: str


@dataclass(frozen=True)
class Classroom:
    """Seeds and sizes may differ. No run is special, so any of them can be deleted."""

    plan: Plan
    label: str

    @classmethod
    def of(cls, run: Simulation) -> Self:
        """Find a run's class: the longest start or end of its label that another run has whole."""
        label, plan = run.label.partition(NAME_SEPARATOR)[0] or run.label, run.plan
        words = list(_WORD.finditer(label))
        parts = [label[: word.end()] for word in words[:-1]] + [
            label[word.start() :] for word in words[1:]
        ]
        earlier = Simulation.objects.filter(label_key__in=map(label_key, parts), id__lt=run.id)
        found = [other.label for other in islice(earlier.with_plan(plan), MAX_RUNS)]
        return cls(plan, max(found, key=len, default=label))

    def members(self) -> list[Member]:
        """Give the latest runs that have counts, oldest first."""
        runs = Simulation.objects.matching(self.label).filter(done__gt=0).order_by("-id")
        members = (self._member(run) for run in runs.with_plan(self.plan))
        return list(islice(filter(None, members), MAX_RUNS))[::-1]

    def _member(self, run: Simulation) -> Member | None:
        if run.label_key == label_key(self.label):
            return Member(run, "")
        as_whole_words = rf"(?<!\w){re.escape(self.label)}(?!\w)"
        rest, found = re.subn(as_whole_words, " ", run.label, count=1, flags=re.IGNORECASE)
        return Member(run, rest.strip(_AROUND_NAMES)) if found else None
