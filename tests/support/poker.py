"""One ordered list of hands, which tests every implementation of poker."""

STRONGEST_FIRST = [
    ("AS KS QS JS TS", "royal-flush", "Royal flush"),
    ("KH QH JH TH 9H", "straight-flush", "Straight flush, King high"),
    ("5D 4D 3D 2D AD", "straight-flush", "Straight flush, Five high"),
    ("AS AH AD AC 2S", "four-of-a-kind", "Four of a kind, Aces"),
    ("6S 6H 6D 6C KS", "four-of-a-kind", "Four of a kind, Sixes"),
    ("6S 6H 6D 6C QS", "four-of-a-kind", "Four of a kind, Sixes"),
    ("3S 3H 3D 2S 2H", "full-house", "Full house, Threes full of Twos"),
    ("2S 2H 2D AS AH", "full-house", "Full house, Twos full of Aces"),
    ("AC 9C 7C 5C 3C", "flush", "Flush, Ace high"),
    ("AS 9S 7S 5S 2S", "flush", "Flush, Ace high"),
    ("AS KH QD JC TS", "straight", "Straight, Ace high"),
    ("6S 5H 4D 3C 2S", "straight", "Straight, Six high"),
    ("5S 4H 3D 2C AS", "straight", "Straight, Five high"),
    ("9S 9H 9D AC 3S", "three-of-a-kind", "Three of a kind, Nines"),
    ("9S 9H 9D AC 2S", "three-of-a-kind", "Three of a kind, Nines"),
    ("KS KH 3D 3C 2S", "two-pair", "Two pair, Kings and Threes"),
    ("QS QH JD JC AS", "two-pair", "Two pair, Queens and Jacks"),
    ("QS QH JD JC KS", "two-pair", "Two pair, Queens and Jacks"),
    ("TS TH 5D 4C 3S", "pair", "Pair of Tens"),
    ("TS TH 5D 4C 2S", "pair", "Pair of Tens"),
    ("9S 9H AD KC QS", "pair", "Pair of Nines"),
    ("AS KH QD 3C 2S", "high-card", "Ace high"),
    ("7S 5H 4D 3C 2S", "high-card", "Seven high"),
]

# Strongest category first, from the rules.
FIVE_CARD_COUNTS = {
    "both": [4, 36, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540],
    "low": [0, 36, 624, 3_744, 5_112, 9_180, 54_912, 123_552, 1_098_240, 1_303_560],
}
SEVEN_CARD_COUNTS = [
    *(4_324, 37_260, 224_848, 3_473_184, 4_047_644),
    *(6_180_020, 6_461_620, 31_433_400, 58_627_800, 23_294_460),
]

# Player 1's hand, Player 2's, and the verdict.
VERDICTS = [
    ("2H 4D 6S 8C 9H", "3H 3D 7S 9C JH", "Player 2"),
    ("KH KD 2S 5C 7H", "2H 5H 7H 9H JH", "Player 2"),
    ("TH JH QH KH AH", "9S 9D 9C 9H KS", "Player 1"),
    ("5H 5D 2S 8C 9H", "QH QD 3S 6C 7H", "Player 2"),
]
