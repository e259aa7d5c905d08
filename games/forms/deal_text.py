"""The showdown form's text, and the edits that its buttons and a paste make to it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from games.domain.cards import read_cards, spell
from games.domain.errors import CardCountError, InputError
from games.domain.files.lines import WrittenDeal, is_whole_deal, split_deal
from games.domain.names import default_name
from games.domain.poker.deal import Deal
from games.domain.poker.variants import DEFAULT_VARIANT, VARIANTS, Variant

MIN_SEATS = 2
MAX_SEATS = 10
MAX_PASTE_LENGTH = 2_000


@dataclass(frozen=True)
class DealText:
    """What is in the form's fields. It is also what a result's address holds."""

    variant: str
    hands: tuple[str, ...] = ("",) * MIN_SEATS
    names: tuple[str, ...] = ("",) * MIN_SEATS
    board: str = ""
    dead: str = ""
    seed: str = ""

    @classmethod
    def from_query(cls, query: Mapping[str, object]) -> Self:
        """Read the fields from a query string."""
        text = {name: str(query[name]).strip() for name in query}
        present = [seat for seat in range(1, MAX_SEATS + 1) if f"hand{seat}" in text]
        seats = range(1, max([MIN_SEATS, *present]) + 1)
        return cls(
            variant=text.get("variant") or DEFAULT_VARIANT,
            hands=tuple(text.get(f"hand{seat}", "") for seat in seats),
            names=tuple(text.get(f"name{seat}", "") for seat in seats),
            board=text.get("board", ""),
            dead=text.get("dead", ""),
            seed=text.get("seed", ""),
        )

    @classmethod
    def from_deal(cls, deal: Deal, seed: str = "") -> Self:
        """Write a checked deal in its plainest form."""
        return cls(
            variant=deal.variant.key,
            hands=tuple(map(str, deal.holdings)),
            names=tuple(
                "" if name == default_name(seat) else name
                for seat, name in enumerate(deal.names, 1)
            ),
            board=spell(deal.board),
            dead=spell(deal.dead),
            seed=seed,
        )

    @property
    def chosen_variant(self) -> Variant:
        """The chosen variant, or the default while the choice is not a valid one."""
        return VARIANTS.get(self.variant, VARIANTS[DEFAULT_VARIANT])

    @property
    def is_blank(self) -> bool:
        """Whether no card has been entered."""
        return not any((*self.hands, self.board))

    def as_data(self) -> dict[str, str]:
        """Give every field's text."""
        data = {"variant": self.variant}
        for seat, (hand, name) in enumerate(zip(self.hands, self.names, strict=True), 1):
            data |= {f"hand{seat}": hand, f"name{seat}": name}
        return data | {"board": self.board, "dead": self.dead, "seed": self.seed}

    def with_seat_added(self) -> Self:
        """Add an empty seat, up to the limit."""
        return replace(
            self, hands=(*self.hands, "")[:MAX_SEATS], names=(*self.names, "")[:MAX_SEATS]
        )

    def without_seat(self, seat: int) -> Self:
        """Remove a seat, or empty it if it is one of the last two."""
        hands, names = ((*texts[: seat - 1], *texts[seat:]) for texts in (self.hands, self.names))
        return self._with_seats(hands, names)

    def dealt_at_random(self) -> Self:
        """Fill every seat and the board from a fresh shuffle."""
        dealt = self.from_deal(Deal.random(self.chosen_variant, len(self.hands)))
        return replace(dealt, names=self.names[: len(dealt.hands)])

    def with_paste(self, text: str) -> Self:
        """Spread a whole deal over the fields. It replaces an earlier deal, board and all."""
        if len(text) > MAX_PASTE_LENGTH:
            raise InputError(
                f"That is over {MAX_PASTE_LENGTH:,} characters: too long for one deal."
            )
        written = self._split(text)
        if len(written.hands) > MAX_SEATS:
            raise CardCountError(
                f"That is {len(written.hands)} hands; this page takes {MAX_SEATS}."
            )
        kept = type(self)(self.variant) if sum(map(bool, self.hands)) > 1 else self
        hands = tuple(map(_plain, written.hands))
        names = tuple(written.names) if any(written.names) else kept.names[: len(hands)]
        board, dead = _plain(written.board) or kept.board, _plain(written.dead) or kept.dead
        return replace(self._with_seats(hands, names), board=board, dead=dead)

    def with_whole_deal_spread(self) -> Self:
        """Spread a whole deal that was typed into one field, if the other hands are empty."""
        filled = [hand for hand in self.hands if hand]
        if len(filled) == 1 and self.is_whole_deal(filled[0]):
            return self.with_paste(filled[0])
        return self

    def is_whole_deal(self, text: str) -> bool:
        """Whether some text is more than one field's worth."""
        return len(text) <= MAX_PASTE_LENGTH and is_whole_deal(text, self.chosen_variant)

    def _split(self, text: str) -> WrittenDeal:
        """Split for the chosen variant or, if only that makes sense of it, for another."""
        for variant in (self.chosen_variant, *VARIANTS.values()):
            with suppress(InputError):
                written = split_deal(text, variant)
                written.read(variant)
                return written
            if self.chosen_variant.has_board:
                break  # Its ambiguities are the user's to settle, not another variant's.
        return split_deal(text, self.chosen_variant)

    def _with_seats(self, hands: tuple[str, ...], names: tuple[str, ...]) -> Self:
        seats = max(len(hands), MIN_SEATS)
        return replace(
            self, hands=(*hands, *[""] * seats)[:seats], names=(*names, *[""] * seats)[:seats]
        )


def _plain(text: str) -> str:
    """Rewrite pasted cards plainly. Text with a mistake is kept, for the error to point at."""
    try:
        return spell(read_cards(text))
    except InputError:
        return " ".join(text.split())
