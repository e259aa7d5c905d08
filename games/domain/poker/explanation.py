"""Why one poker hand beats another, or why they split, in plain sentences."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from games.domain.cards import Cards, Rank
from games.domain.poker.categories import Category
from games.domain.poker.deal import Deal
from games.domain.poker.hand import Hand
from games.domain.poker.standing import Standing
from games.domain.poker.variants import FULL_BOARD
from games.domain.wording import listed

_POSITIONS = ("top", "second", "third", "fourth", "fifth")
_STRAIGHTS = (Category.STRAIGHT, Category.STRAIGHT_FLUSH)


def explain(deal: Deal, standings: Sequence[Standing]) -> str:
    """Explain a whole showdown."""
    leaders = [standing for standing in standings if standing.place == 1]
    if len(leaders) > 1:
        main = _why_split(deal, leaders)
    elif rival := nearest_rival(leaders[0], standings):
        main = why_beats(leaders[0], rival, among_others=len(standings) > 2)
    else:
        main = f"{leaders[0].name} has {_holding(leaders[0].best)}."
    return " ".join([main, *_two_card_rule_notes(deal, standings)])


def nearest_rival(standing: Standing, standings: Sequence[Standing]) -> Standing | None:
    """Find whom a hand is measured against: the next one up, or for a leader the next down."""
    if standing.place == 1:
        below = [other for other in standings if other.place > 1]
        return min(below, key=lambda other: other.place, default=None)
    above = [other for other in standings if other.place < standing.place]
    return max(above, key=lambda other: other.place)


def deciding_cards(hand: Hand, rival: Hand) -> Cards:
    """Pick the cards of `hand` that set it apart from an unequal rival."""
    if hand.category is not rival.category:
        return hand.ordered[: hand.category.made_cards] if hand > rival else ()
    rank = hand.strength.ranks[_first_difference(hand, rival)]
    return tuple(card for card in hand.ordered if card.rank is rank)


def why_beats(winner: Standing, loser: Standing, *, among_others: bool = False) -> str:
    """Say in one sentence why the first hand beats the second."""
    best, other = winner.best, loser.best
    category = best.category
    position = _first_difference(best, other) if category is other.category else 0
    if position == 0:
        beats = f"{winner.name} has {_holding(best)}, which beats {loser.name}'s {_noun(other)}"
        return f"{beats}{_surprise(best, other)}."
    both = f"{winner.name} and {loser.name} both" if among_others else "Both"
    ours, theirs = best.strength.ranks[position], other.strength.ranks[position]
    if category is Category.FULL_HOUSE:
        shared = f"a full house with three {best.strength.ranks[0].plural}"
        edge = f"pair of {ours.plural} beats the {theirs.plural}"
    elif category is Category.TWO_PAIR and position < category.made_cards:
        shared = f"two pair with {best.strength.ranks[0].plural} on top"
        edge = f"second pair, {ours.plural}, beats the {theirs.plural}"
    elif category in (Category.FLUSH, Category.HIGH_CARD):
        shared = _holding(best)
        edge = f"{_POSITIONS[position]} card, the {ours!s}, beats the {theirs!s}"
    else:
        level = best.strength.ranks[category.made_cards : position]
        shared = _holding(best) + (f" with {listed(f'the {r!s}' for r in level)}" if level else "")
        edge = f"{ours!s} kicker beats the {theirs!s}"
    return f"{both} have {shared}; {winner.name}'s {edge}."


def _first_difference(hand: Hand, rival: Hand) -> int:
    pairs = zip(hand.strength.values, rival.strength.values, strict=True)
    return next(position for position, (ours, theirs) in enumerate(pairs) if ours != theirs)


def _surprise(best: Hand, other: Hand) -> str:
    """Add the rule behind a result that people often dispute."""
    if best.category is Category.FLUSH and other.category is Category.FULL_HOUSE:
        return ": with a short deck, a flush ranks above a full house"
    if best.category is other.category in _STRAIGHTS and other.strength.ranks[4] is Rank.ACE:
        return ", in which the ace counts low"
    return ""


def _why_split(deal: Deal, leaders: Sequence[Standing]) -> str:
    best = leaders[0].best
    names = listed(leader.name for leader in leaders)
    everyone = "both" if len(leaders) == 2 else "all"
    if len(deal.board) == FULL_BOARD and set(best.cards) == set(deal.board):
        return (
            f"The board plays: {names} {everyone} have {_holding(best)}. "
            "Only five cards count, and no card that they hold improves on the board's five."
        )
    ranks = "-".join(rank.mark for rank in best.strength.ranks)
    same = f"{names} {everyone} have {_holding(best)}, with the same five ranks ({ranks})"
    if unused := [card.face for leader in leaders for card in leader.unused]:
        verb = "does" if len(unused) == 1 else "do"
        limit = "five cards count" if deal.variant.must_use is None else "two held cards count"
        return f"{same}. Only {limit}, so {listed(unused)} {verb} not play."
    return f"{same}, and suits never break a tie."


def _two_card_rule_notes(deal: Deal, standings: Sequence[Standing]) -> Iterator[str]:
    if deal.variant.must_use is None:
        return
    missed = []
    for standing in standings:
        free = Hand.best_of(combinations(standing.cards + deal.board, 5))
        if _holding(free) != _holding(standing.best):
            missed.append(f"{standing.name} would have {_holding(free)}")
        elif free > standing.best and _kicker_matters(standing, standings):
            missed.append(f"{standing.name} would have a better kicker")
    if missed:
        yield (
            "In Omaha exactly two held cards play, with three from the board; "
            f"but for that rule, {'; '.join(missed)}."
        )


def _kicker_matters(standing: Standing, standings: Sequence[Standing]) -> bool:
    others = (other for other in standings if other is not standing)
    return any(other.best.description == standing.best.description for other in others)


def _noun(hand: Hand) -> str:
    """Name a hand in running text, as in "Ann's pair of Kings"."""
    description = hand.description
    if hand.category is Category.HIGH_CARD:
        return description
    if hand.category in (*_STRAIGHTS, Category.FLUSH):
        return f"{hand.strength.ranks[0]!s}-high {hand.category.words}"
    if hand.category in (Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND):
        return f"{hand.category.words.split()[0]} {hand.strength.ranks[0].plural}"
    return description[0].lower() + description[1:]


def _holding(hand: Hand) -> str:
    """Name a hand after "has", as in "Ann has a pair of Kings"."""
    noun = _noun(hand)
    if hand.category.phrase == hand.category.words:
        return noun
    return f"{'an' if noun[0] in 'AE' else 'a'} {noun}"
