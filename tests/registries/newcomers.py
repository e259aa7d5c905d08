"""Throw-away entries, written by the recipes in docs/architecture.md. None has a kernel."""

from dataclasses import replace

from games.domain.cards import FULL_DECK
from games.domain.options import Choice, RuleBook
from games.domain.poker.categories import Category
from games.domain.poker.rankings.base import Ranking, Strength
from games.domain.poker.rankings.high import ACE_LOW, SHORT_DECK, STANDARD
from games.domain.poker.variants import VARIANTS
from games.domain.table.high_card import HighCardGame, HighCardTable


class Pips(Ranking):
    """The highest total of ranks wins."""

    def strength(self, cards):
        """Add up the ranks."""
        ranks = tuple(sorted((card.rank for card in cards), reverse=True))
        return Strength(sum(ranks), (), Category.HIGH_CARD, ranks)

    def describe(self, hand):
        """Give the total."""
        return f"{hand.tier} pips"


class LowCardTable(HighCardTable):
    """The lowest card takes each round."""

    @staticmethod
    def card_value(rules, card):
        """Turn the order over."""
        return -HighCardTable.card_value(rules, card)


class LowCardGame(HighCardGame):
    """High Card upside down, with an option that no other game has."""

    key, title, help = "low-card", "Low Card", "The lowest card takes each round."
    rule_book = RuleBook(
        title,
        (Choice("cloth", "Cloth", "Changes nothing.", {"green": "Green", "blue": "Blue"}),),
        fixed={"ties": "suit"},
    )
    table_class = LowCardTable


def like_holdem(key, **changes):
    """Make a variant that differs from Hold'em in some ways."""
    return replace(VARIANTS["holdem"], key=key, title=key.title(), **changes)


PIPS = Pips("pips", "Most pips")
NEW_VARIANTS = [
    like_holdem("pineapple", held=range(3, 4), usual_held=3),
    like_holdem("one-plays", must_use=1),
    like_holdem("ace-low", rankings=(ACE_LOW,)),
    like_holdem("pips", rankings=(PIPS,)),
    like_holdem("high-and-pips", rankings=(STANDARD, PIPS)),
    like_holdem("flush-high", rankings=(SHORT_DECK,)),
    like_holdem("sevens-up", deck=FULL_DECK[20:]),
]
