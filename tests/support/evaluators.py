"""A small poker evaluator that owes nothing to ours, and can make any one classic mistake."""

from collections import Counter
from itertools import combinations

SHAPES = {(4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}
TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(2, 9)

IN_ANY_GAME = (
    "no wheel",
    "the wheel is ace high",
    "straights turn the corner",
    "no kickers",
    "no last kicker",
    "no kicker with four of a kind",
    "only a flush's top card",
    "cards compare from the highest, whatever is paired",
    "a straight beats a flush",
    "suits break ties",
    "the first seat wins ties",
)
WITH_SEVEN_CARDS = (
    "a sixth card breaks ties",
    "a third pair is never the kicker",
    "a third pair is always the kicker",
    "two sets are three of a kind",
    "a flush has exactly five cards",
    "the first five of a suit are the flush",
    "a straight and a flush are a straight flush",
)
IN_OMAHA = ("any five cards play", "up to two held cards play")


def five(cards, mistake=None):
    """Give five cards' category, and their ranks in the order that they count."""
    counts = Counter(rank for rank, _ in cards)
    ranks = sorted(counts.elements(), key=lambda rank: (counts[rank], rank), reverse=True)
    is_straight = len(counts) == 5 and ranks[0] - ranks[4] == 4
    if ranks == [14, 5, 4, 3, 2] and mistake != "no wheel":
        is_straight, ranks = True, ranks if mistake == "the wheel is ace high" else [5, 4, 3, 2, 1]
    if mistake == "straights turn the corner":
        is_straight |= ranks in ([14, 13, 12, 3, 2], [14, 13, 4, 3, 2], [14, 13, 12, 11, 2])
    is_flush = len({suit for _, suit in cards}) == 1
    kind = SHAPES.get(tuple(sorted(counts.values(), reverse=True)), 0)
    if is_straight or is_flush:
        kind = STRAIGHT_FLUSH if is_straight and is_flush else FLUSH if is_flush else STRAIGHT
    counted = {
        "no kickers": [rank for rank in ranks if counts[rank] > 1] or ranks,
        "no last kicker": ranks[:4],
        "no kicker with four of a kind": ranks[:4] if kind == QUADS else ranks,
        "only a flush's top card": ranks[:1] if kind == FLUSH else ranks,
        "cards compare from the highest, whatever is paired": sorted(ranks, reverse=True),
    }.get(mistake, ranks)
    if mistake == "a straight beats a flush":
        kind = {STRAIGHT: FLUSH, FLUSH: STRAIGHT}.get(kind, kind)
    return kind, counted


def choices(held, board, is_omaha, mistake):
    """Give the sets of five that a player may use."""
    if not is_omaha or mistake == "any five cards play":
        return list(combinations(held + board, 5))
    sizes = (0, 1, 2) if mistake == "up to two held cards play" else (2,)
    return [a + b for n in sizes for a in combinations(held, n) for b in combinations(board, 5 - n)]


def value(held, board, is_omaha, mistake):
    """Rate a player's best hand."""
    cards, fives = held + board, choices(held, board, is_omaha, mistake)
    suit, suited = Counter(suit for _, suit in cards).most_common(1)[0]
    if mistake == "a flush has exactly five cards" and suited > 5:
        fives = [it for it in fives if five(it)[0] != FLUSH] or fives
    kind, ranks = max(five(it, mistake) for it in fives)
    counts = Counter(rank for rank, _ in cards)
    left = sorted((counts - Counter(ranks)).elements(), reverse=True)
    if kind == TWO_PAIR and list(counts.values()).count(2) == 3:
        lone = [rank for rank in counts if counts[rank] == 1]
        third = [min(rank for rank in counts if counts[rank] == 2)]
        kickers = {
            "a third pair is never the kicker": lone,
            "a third pair is always the kicker": third,
        }
        ranks = ranks[:4] + kickers.get(mistake, ranks[4:])
    if mistake == "two sets are three of a kind" and list(counts.values()).count(3) == 2:
        kind = TRIPS
    if mistake == "the first five of a suit are the flush" and kind == FLUSH:
        kind, ranks = five([card for card in cards if card[1] == suit][:5])
    if mistake == "a straight and a flush are a straight flush" and kind == FLUSH:
        kind = STRAIGHT_FLUSH if any(five(it)[0] == STRAIGHT for it in fives) else kind
    last = {"a sixth card breaks ties": left[:1], "suits break ties": [max(held)]}
    return kind, ranks, last.get(mistake, [])


def verdict(hands, board, is_omaha=False, mistake=None):
    """Judge a deal whose cards are written as in "AH TD"."""
    *held, shared = (
        [("..23456789TJQKA".index(code[0]), code[1]) for code in text.split()]
        for text in [*hands, board]
    )
    values = [value(cards, shared, is_omaha, mistake) for cards in held]
    if values.count(max(values)) > 1 and mistake != "the first seat wins ties":
        return "Tie"
    return f"Player {values.index(max(values)) + 1}"
