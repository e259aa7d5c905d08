"""Random questions about small decks, brute force over their deals, and reading a working."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb
from random import Random

from games.domain import Category
from games.domain.cards import FULL_DECK, spell

AMOUNTS = [
    "exactly {}",
    "{}",
    "at least {}",
    "at most {}",
    "more than {}",
    "fewer than {}",
    "1 to 2",
]
AMOUNTS += ["no", "a", "some", "at least {}", "{} or more"]
KINDS = ["face cards", "number cards", "red", "black cards", "non-hearts", "tens to kings", "cards"]
KINDS += ["red kings", "non-aces", "twos to fives of clubs", "non-red non-face cards", "spades"]


class Writer:
    """Writes a random question that the grammar allows, with a deal small enough to go through."""

    def __init__(self, seed):
        self.random = random = Random(seed)
        self.style = random.choice(
            ["plain", "poker", "poker", "order", "hands", "replace", "until"]
        )
        self.replace = self.style == "replace" or (self.style == "until" and random.random() < 0.3)
        self.hands = random.randint(2, 3) if self.style == "hands" else 1
        if self.style == "replace":
            self.hands = random.randint(1, 2)
        self.is_ordered = self.style in ("order", "replace", "until") or (self.hands == 2)
        size = 4 if self.replace else 5 if self.is_ordered else 9 if self.hands == 1 else 6
        held = random.choice([0, 0, 1, 2])
        # Neighbouring ranks and few suits make runs, flushes and pairs common.
        low, suits = random.randrange(13), random.sample(range(4), random.randint(2, 4))
        ranks = [(low + step) % 13 for step in range(random.choice([4, 6, 7]))]
        pool = [FULL_DECK[4 * rank + suit] for rank in ranks for suit in suits]
        self.deck = random.sample(pool, min(len(pool), size + held))
        self.held = self.deck[:held]
        self.cards = max(held, random.randint(1, 4) if self.hands == 1 else 2)
        if self.style == "poker":
            self.cards = random.randint(5, 8)

    def options(self):
        """Give the keywords of `ask`."""
        pick = self.random.choice
        options = {
            "holding": spell(self.held),
            "without": [card for card in FULL_DECK if card not in self.deck],
            "replace": self.replace,
            "points": pick(["face-value", "bridge", "A=11 2=1 5=3 9=2 Q=2"]),
        }
        if self.style == "until":
            return options | {"question": f"cards until {self.condition(2)}"}
        where = f" in hand {self.hands}" if self.hands > 1 else ""
        asks = [self.condition(2, table=True)] * 3 + [f"number of {self.count(1)}{where}"]
        asks += [f"number of hands with ({self.condition(1)})"] * (self.hands > 1)
        asks += [f"poker hand{where}"] * (not self.replace)
        given = pick([None, None, self.condition(1, table=True)])
        return options | {
            "question": pick(asks),
            "cards": self.cards,
            "hands": self.hands,
            "given": given,
        }

    def condition(self, depth, *, table=False, in_group=False):
        """Write tests joined by one kind of joint."""
        joint = self.random.choice([" and ", " or "])
        size = self.random.choice([1, 1, 2, 3] if depth else [1])
        write = self.table_test if table and self.hands > 1 else self.test
        return joint.join(f"({write(depth, in_group)})" for _ in range(size))

    def table_test(self, depth, in_group):
        """Write a test that says which hand it is about."""
        who = self.random.choice(
            [f"hand {self.random.randint(1, self.hands)}", "every hand", f"{self.amount()} hands"]
        )
        return f"{self.random.choice(['', '', 'not '])}{who} with ({self.condition(depth - 1)})"

    def test(self, depth, in_group):
        """Write one test."""
        pick, number = self.random.choice, self.random.randint
        tests = [
            lambda: f"{self.amount()} {self.count(depth, in_group)}",
            lambda: f"{self.amount()} {self.cards_of_a_kind()}",
            lambda: f"{pick(['at least', 'at most'])} {number(1, 8 * self.cards)} points",
            lambda: f"all {self.cards_of_a_kind()}",
            lambda: f"a run of {number(1, 4)}",
            lambda: f"{pick(['suits', 'ranks'])} split {self.shape()}",
        ]
        if self.is_ordered and not in_group:
            verb = pick(["is", "is not"])
            tests += [lambda: f"card {number(1, self.cards)} {verb} {self.cards_of_a_kind()}"] * 2
        if not self.replace:
            categories = list(Category)[: 10 if self.cards >= 5 or self.style == "until" else 4]
            tests += [lambda: pick(categories).phrase + pick(["", " or better"])] * (
                1 + 3 * (self.style == "poker")
            )
        if depth > 0:
            unit = pick(["suit", "rank"])
            tests.append(lambda: f"not ({self.condition(depth - 1, in_group=in_group)})")
            tests.append(lambda: f"every {unit} with ({self.condition(depth - 1, in_group=True)})")
        return pick(tests)()

    def count(self, depth, in_group=False):
        """Write something to count."""
        unit = self.random.choice(["suits", "ranks"])
        counts = [self.cards_of_a_kind(), "points", unit]
        if depth > 0:
            counts += [f"{unit} with ({self.condition(depth - 1, in_group=True)})"] * 3
        return self.random.choice(counts)

    def amount(self):
        """Write an amount."""
        return self.random.choice(AMOUNTS).format(self.random.randint(1, 3))

    def cards_of_a_kind(self):
        """Write one or two kinds of card."""
        card, other = self.random.sample(self.deck, 2)
        own = [card.rank.plural, str(card.suit), card.name, f"[{card} {other}]"]
        return " or ".join(
            self.random.choice(self.random.choice([own, KINDS]))
            for _ in range(self.random.randint(1, 2))
        )

    def shape(self):
        """Write a split of the hand."""
        sizes = Counter(self.random.randrange(3) for _ in range(self.cards))
        return "-".join(map(str, sizes.values()))


def brute_force(question, draws=None):
    """Go through every deal by the domain's meaning, and give each outcome's chance."""
    deal, outcomes = question.deal, Counter()
    draws, size = draws or deal.draws, deal.hand_size
    if deal.replace:
        deals = product(deal.deck, repeat=draws)
    elif question.depends_on_order or deal.hands > 1:
        deals = permutations(deal.deck, draws)
    else:
        deals = combinations(deal.deck, draws)
    for drawn in deals:
        cards = (*deal.holding, *drawn)
        outcomes[
            question.outcome([cards[at : at + size] for at in range(0, len(cards), size)])
        ] += 1
    del outcomes[None]
    return {outcome: Fraction(count, outcomes.total()) for outcome, count in outcomes.items()}


def evaluate(working):
    """Work out an expression as it is shown."""
    assert re.fullmatch(r"[0-9C(),×/+−^ ]+", working), working
    plain = re.sub(r"C\((\d+),(\d+)\)", lambda it: str(comb(int(it[1]), int(it[2]))), working)
    python = plain.translate(str.maketrans({"×": "*", "−": "-", "^": "**"}))
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", python))
