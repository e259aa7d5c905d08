"""The house rules that table games choose from."""

from dataclasses import replace

from games.domain.options import Choice, Number

PLAYERS = Number("players", "Players", "From 2 to 52.", low=2, high=52, default=2)

ACE = Choice(
    "ace",
    "Ace",
    "Whether the ace is the best card or the worst.",
    {"high": "High, above the king", "low": "Low, below the two"},
)
LEFTOVERS = Choice(
    "leftovers",
    "Leftover cards",
    "What happens when the cards do not divide evenly.",
    {"deal": "Dealt to the first seats", "set-aside": "Set aside"},
)
TIES = Choice(
    "ties",
    "Ties",
    "What happens when the top cards have the same rank. Suits rank ♠, ♥, ♦, ♣.",
    {
        "suit": "The highest suit wins",
        "keep": "Everyone keeps their own card",
        "carry": "The cards carry to the next winner",
        "war": "The tied players go to war",
    },
)
DOWN = Number(
    "down",
    "Face-down cards in a war",
    "How many each player lays before turning one up, from 0 to 4.",
    low=0,
    high=4,
    default=3,
)
SHORT = Choice(
    "short",
    "Short of cards in a war",
    "What a player does who cannot lay them all.",
    {"last-card": "Turns up their last card", "forfeit": "Forfeits the war and their cards"},
)
SHORT_OR_DRAW = replace(SHORT, values=SHORT.values | {"draw": "Ends the game in a draw (War only)"})
PICKUP = Choice(
    "pickup",
    "Picking up",
    "The order in which won cards go under the pile. A fixed order can loop for ever.",
    {
        "shuffled": "Shuffled",
        "winner-first": "The winner's cards first",
        "seat-order": "In seat order",
    },
)
MAX_ROUNDS = Number(
    "max_rounds",
    "Round limit",
    "The game stops with no winner after this many rounds, at most 100,000.",
    low=1,
    high=100_000,
    default=10_000,
)

FIXED_PICKUP_NOTE = (
    "To match another program card for card, use a fixed pickup (winner-first or seat-order): "
    "a shuffled one depends on Cardsite's own generator."
)
