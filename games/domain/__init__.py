"""The rules of poker, High Card and War, in plain Python. The names in `__all__` are public."""

from games.domain.cards import Card, Rank, Suit, read_cards
from games.domain.deck import Deck
from games.domain.errors import (
    AmbiguousDealError,
    CardCountError,
    InputError,
    OptionError,
    RepeatedCardError,
    UnreadableCardError,
)
from games.domain.generator import trial_seed
from games.domain.poker.categories import Category
from games.domain.poker.game import PokerGame, determine_winner
from games.domain.poker.hand import Hand
from games.domain.poker.judging import Showdown, showdown
from games.domain.table.high_card import HighCardGame
from games.domain.table.player import Player
from games.domain.table.result import GameResult
from games.domain.table.war import WarGame

__all__ = [
    "AmbiguousDealError",
    "Card",
    "CardCountError",
    "Category",
    "Deck",
    "GameResult",
    "Hand",
    "HighCardGame",
    "InputError",
    "OptionError",
    "Player",
    "PokerGame",
    "Rank",
    "RepeatedCardError",
    "Showdown",
    "Suit",
    "UnreadableCardError",
    "WarGame",
    "determine_winner",
    "read_cards",
    "showdown",
    "trial_seed",
]
