"""What the kernels can do. Anything else is refused by name, before any of them is loaded."""

from games.domain.errors import OptionError
from games.domain.options import Rules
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


def game_kernel(game: type[TableGame], rules: Rules) -> str:
    """Name the kernel that plays a game under some rules."""
    if game not in GAME_KERNELS:
        raise OptionError(f"{game.title} can be played, but not simulated.", field="kind")
    for name, value in game.rule_book.changes(rules).items():
        if value not in GAME_RULES.get(name, ()):
            raise OptionError(f"{game.title} cannot be simulated with {name} {value}.", field=name)
    return f"{__package__}.{GAME_KERNELS[game]}"
