"""Filtering the lists of saved things, for the pages and the API alike."""

from collections.abc import Callable
from typing import Any

from django import forms

from games.domain.names import read_label
from games.domain.numbers import read_whole
from games.domain.options import read_choice
from games.domain.table.rules import PLAYERS
from games.forms.base import DomainForm, choice_field, text_field
from games.models import Game
from games.models.game import game_titles
from games.models.paging import Page
from games.models.saved import Row, SavedQuerySet
from games.models.simulation import STATUS_TITLES
from games.simulation.kinds import kind_titles

_MAX_ID = 2**63 - 1


class FilterForm(DomainForm):
    """The filters that every list has, and the cursor of its page."""

    players = text_field("Players", placeholder="Any", inputmode="numeric")
    search = text_field("Search the labels", placeholder="Any part of a label")
    label = forms.CharField(required=False, widget=forms.HiddenInput)  # Whole, for links.
    mine = forms.BooleanField(label="Only mine", required=False)
    before = forms.CharField(required=False, widget=forms.HiddenInput)
    after = forms.CharField(required=False, widget=forms.HiddenInput)

    menus: Callable[[], dict[str, dict[str, str]]]  # Each filter that is a choice, with its values.

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.choices = self.menus()
        for name, choices in self.choices.items():
            self.fields[name] = choice_field(name.title(), {"": "Any"} | choices)
        self.order_fields(["search", *self.choices, "players", "mine"])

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
            return Page([])
        rows = rows.filter(
            **{n: self.given(n) for n in (*self.choices, "players") if self.given(n)}
        )
        if label := self.given("label"):
            rows = rows.labelled(label)
        if words := self.given("search"):
            rows = rows.matching(words)
        if self.given("mine"):
            rows = rows.owned_by(owner)
        return Page.of(rows, before=self.given("before"), after=self.given("after"))

    def _read(self, name: str, text: str) -> object:
        if name in self.choices:
            return read_choice(text, name, self.choices[name])
        if name in ("label", "search"):
            return read_label(text)
        return PLAYERS.read(text) if name == "players" else read_whole(text, name, 1, _MAX_ID)


class GameFilterForm(FilterForm):
    """Filters for saved games."""

    @staticmethod
    def menus() -> dict[str, dict[str, str]]:
        """Filter by game and outcome."""
        return {"game": game_titles(), "outcome": {o.value: str(o.label) for o in Game.Outcome}}


class SimulationFilterForm(FilterForm):
    """Filters for saved simulations."""

    @staticmethod
    def menus() -> dict[str, dict[str, str]]:
        """Filter by kind and status."""
        return {"kind": kind_titles(), "status": STATUS_TITLES}
