"""What the kernels can do. Anything else is refused by name, before any of them is loaded."""

from games.domain.errors import OptionError
from games.domain.options import Rules
from games.domain.poker.rankings.high import SHORT_DECK, STANDARD
from games.domain.poker.variants import Variant
from games.domain.table.game import TableGame
from games.domain.table.high_card import HighCardGame
from games.domain.table.war import WarGame

# By exact class, since a subclass may play differently. Each is a module here and its function.
GAME_KERNELS: dict[type[TableGame], str] = {
    HighCardGame: "high_card:play_high_card",
    WarGame: "war:play_war",
}
GAME_RULES = {
    "ace": ("high", "low"),
    "leftovers": ("deal", "set-aside"),
    "ties": ("suit", "keep", "carry", "war"),
    "down": range(52),
    "short": ("last-card", "forfeit"),
    "pickup": ("shuffled", "winner-first", "seat-order"),
    "max_rounds": range(2**31),
}
POT_RANKINGS = (STANDARD, SHORT_DECK)


def why_no_equity(variant: Variant) -> str:
    """Say why the kernels cannot find a variant's chances, or nothing if they can."""
    if not variant.has_board:
        return f"{variant.key} has no board to come"
    if not any(
        variant.rankings == (known,) and variant.deck[0] in known.deck for known in POT_RANKINGS
    ):
        return f"no kernel ranks hands as {variant.key} does"
    if variant.must_use != 2 and (variant.must_use, variant.held) != (None, range(2, 3)):
        return f"no kernel makes hands from the cards that {variant.key} deals"
    return ""


def game_kernel(game: type[TableGame], rules: Rules) -> str:
    """Name the kernel that plays a game under some rules."""
    if game not in GAME_KERNELS:
        raise OptionError(f"{game.title} can be played, but not simulated.", field="kind")
    for name, value in game.rule_book.changes(rules).items():
        if value not in GAME_RULES.get(name, ()):
            raise OptionError(f"{game.title} cannot be simulated with {name} {value}.", field=name)
    return f"{__package__}.{GAME_KERNELS[game]}"
