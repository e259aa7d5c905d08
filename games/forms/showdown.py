"""The form for entering a poker deal."""

from collections.abc import Iterator

from django.forms import BoundField

from games.domain.errors import CardCountError, InputError
from games.domain.generator import read_seed
from games.domain.names import default_name, read_name
from games.domain.notation import is_readable, readable_codes
from games.domain.poker.deal import Deal
from games.domain.poker.holding import Holding
from games.domain.poker.jokers import read_with_jokers
from games.domain.poker.judging import Showdown
from games.domain.poker.variants import VARIANTS, Variant
from games.forms.base import DomainForm, text_field, variant_field
from games.forms.deal_text import DealText
from games.simulation.chances import count_deals
from games.simulation.kernels.support import why_no_equity

DEFAULT_SEED = 1  # Fixed, so that a link to sampled chances always shows the same figures.


class ShowdownForm(DomainForm):
    """When valid, `deal` holds the cards. `fits` is a variant that would take them instead."""

    deal: Deal
    showdown: Showdown | None = None
    fits: Variant | None = None

    variant = variant_field()
    board = text_field("Board", placeholder="Up to five cards")
    dead = text_field("Dead cards", "Seen and out of play, so they cannot come.")
    seed = text_field("Seed", "Used when the chances are sampled.", placeholder=str(DEFAULT_SEED))

    def __init__(self, typed: DealText, *, check: bool) -> None:
        data = typed.as_data()
        super().__init__(data if check else None, initial=data)
        self.typed = typed
        self._seats = range(1, len(typed.hands) + 1)
        for seat in self._seats:
            player = default_name(seat)
            self.fields[f"name{seat}"] = text_field(f"{player}'s name", placeholder=player)
            self.fields[f"hand{seat}"] = text_field(f"{player}'s cards", placeholder="Cards")
        for name in self._card_fields():
            self.fields[name].widget.attrs["data-cards"] = " ".join(readable_codes(data[name]))
            if not is_readable(data[name]):
                self.fields[name].widget.attrs["data-unreadable"] = True

    @property
    def sampling_seed(self) -> int:
        """The seed for chances that have to be sampled."""
        return read_seed(self.given("seed") or DEFAULT_SEED)

    def seats(self) -> Iterator[tuple[BoundField, BoundField]]:
        """Give each seat's name field and cards field."""
        return ((self[f"name{seat}"], self[f"hand{seat}"]) for seat in self._seats)

    def field_for(self, error: InputError) -> str | None:
        """Send a hand's error to its seat, and note a variant that would fit."""
        if isinstance(error, CardCountError) and error.fits:
            self.fits = VARIANTS[error.fits]
        return f"hand{error.seat}" if error.seat else error.field

    def clean(self) -> None:
        """Read each field by itself, so that all mistakes show at once; then the whole deal."""
        self._check_each_field()
        if self.errors:
            return
        typed = self.typed
        seats = max([1] + [s for s in self._seats if typed.hands[s - 1] or typed.names[s - 1]])
        with self.reporting():
            self.deal = Deal.read(
                typed.hands[:seats], typed.variant, typed.board, typed.dead, typed.names[:seats]
            )
            if self.shows_chances:
                count_deals(self.deal)
            if self.deal.can_be_judged or not self.shows_chances:
                self.showdown = Showdown(self.deal)

    @property
    def shows_chances(self) -> bool:
        """Whether the answer includes chances to win. One hand with a flop is simply named."""
        deal = self.deal
        if deal.can_be_judged:
            return len(deal.holdings) > 1 and all(deal.hands) and not why_no_equity(deal.variant)
        return deal.variant.has_board

    def _check_each_field(self) -> None:
        self.check_seed_and_label()
        for name in self._card_fields():
            with self.reporting(name):
                if text := self.given(name):
                    Holding.read(name, text) if name.startswith("hand") else read_with_jokers(text)
        for seat in self._seats:
            with self.reporting(f"name{seat}"):
                read_name(self.given(f"name{seat}"), seat)

    def _card_fields(self) -> list[str]:
        return [*(f"hand{seat}" for seat in self._seats), "board", "dead"]
