"""The errors that bad input raises. Each names its cause and knows which input held it."""

from types import TracebackType


class InputError(ValueError):
    """Input that Cardsite cannot use. `field` and `seat` say where it was, when known."""

    def __init__(self, message: str, *, field: str | None = None, seat: int | None = None) -> None:
        super().__init__(message)
        self.field = field
        self.seat = seat


class UnreadableCardError(InputError):
    """Text that is not a card."""


class UnreadableRangeError(UnreadableCardError):
    """Text that is meant as a range of hands, and is not one."""


class RepeatedCardError(InputError):
    """A card that appears twice where there is one deck."""


class CardCountError(InputError):
    """Too many or too few cards. `fits` names a poker variant that would take them."""

    fits: str | None = None
    cause = ""  # The message without the suggestion.

    def suggest(self, variant: str) -> None:
        """Name a variant that would take the cards."""
        self.fits, self.cause = variant, str(self)
        self.args = (f"{self} These cards fit the {variant} variant.",)


class AmbiguousDealError(InputError):
    """A line that could be split into hands in more than one way."""


class OptionError(InputError):
    """A rule, number or name that is unknown, out of range or does not apply."""


class ErrorLocation:
    """Marks input errors raised in a `with` block as belonging to one field, and to `owner`."""

    def __init__(self, field: str, owner: str = "", seat: int | None = None) -> None:
        self.field = field
        self.owner = owner
        self.seat = seat

    def __enter__(self) -> None:
        return None

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if isinstance(error, InputError):
            error.field, error.seat = self.field, self.seat
            if self.owner:
                error.args = (f"{self.owner}: {error}",)
