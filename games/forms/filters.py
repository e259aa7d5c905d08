"""Filtering and paging the lists of saved things, for the pages and the API alike."""

from dataclasses import dataclass
from typing import Any, Generic

from django import forms

from games.domain.names import read_label
from games.domain.numbers import read_whole
from games.domain.options import read_choice
from games.domain.table.rules import PLAYERS
from games.forms.base import DomainForm, choice_field, text_field
from games.models import Game
from games.models.game import GAME_TITLES
from games.models.saved import Row, SavedQuerySet
from games.models.simulation import STATUS_TITLES
from games.simulation.plans import KINDS

PAGE_SIZE = 25
_MAX_ID = 2**63 - 1


@dataclass(frozen=True)
class Page(Generic[Row]):
    """Some rows, newest first, and the cursors of the pages on either side."""

    rows: list[Row]
    older: int | None
    newer: int | None


class FilterForm(DomainForm):
    """Pages go by cursor, not by number, so a list costs the same however much is stored."""

    choices: dict[str, dict[str, str]]

    players = text_field("Players", placeholder="Any", inputmode="numeric")
    label = text_field("Label", placeholder="Any")
    mine = forms.BooleanField(label="Only mine", required=False)
    before = forms.CharField(required=False, widget=forms.HiddenInput)
    after = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        for name, choices in self.choices.items():
            self.fields[name] = choice_field(name.title(), {"": "Any"} | choices)
        self.order_fields([*self.choices, "players", "label", "mine"])

    @property
    def is_filtering(self) -> bool:
        """Whether anything narrows the list."""
        return any(self.data.get(name) for name in self.fields)

    def clean(self) -> None:
        """Read each filter that is set."""
        for name, text in list(self.cleaned_data.items()):
            if text and name != "mine":
                with self.reporting(name):
                    self.cleaned_data[name] = self._read(name, text)

    def page_of(self, rows: SavedQuerySet[Row], owner: str) -> Page[Row]:
        """Fetch the page that the form asks for, in one query."""
        if not self.is_valid():
            return Page([], None, None)
        rows = rows.filter(
            **{n: self.given(n) for n in (*self.choices, "players") if self.given(n)}
        )
        if label := self.given("label"):
            rows = rows.labelled(label)
        if self.given("mine"):
            rows = rows.owned_by(owner)
        before, after = self.given("before"), self.given("after")
        if after:
            found = list(rows.filter(pk__gt=after).order_by("pk")[: PAGE_SIZE + 1])
            shown, has_older, has_newer = found[:PAGE_SIZE][::-1], True, len(found) > PAGE_SIZE
        else:
            found = list(
                (rows.filter(pk__lt=before) if before else rows).order_by("-pk")[: PAGE_SIZE + 1]
            )
            shown, has_older, has_newer = found[:PAGE_SIZE], len(found) > PAGE_SIZE, bool(before)
        return Page(
            shown,
            older=shown[-1].pk if shown and has_older else None,
            newer=shown[0].pk if shown and has_newer else None,
        )

    def _read(self, name: str, text: str) -> object:
        if name in self.choices:
            return read_choice(text, name, self.choices[name])
        if name == "label":
            return read_label(text)
        return PLAYERS.read(text) if name == "players" else read_whole(text, name, 1, _MAX_ID)


class GameFilterForm(FilterForm):
    """Filters for saved games."""

    choices = {"game": GAME_TITLES, "outcome": {o.value: str(o.label) for o in Game.Outcome}}


class SimulationFilterForm(FilterForm):
    """Filters for saved simulations."""

    choices = {"kind": KINDS, "status": STATUS_TITLES}
