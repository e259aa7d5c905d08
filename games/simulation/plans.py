"""What to simulate: the kind, the size, the seed and the rules, checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Self

from games.domain.cards import FULL_DECK
from games.domain.deck import Deck
from games.domain.errors import OptionError
from games.domain.generator import read_seed, trial_draws, trial_seed
from games.domain.numbers import read_whole
from games.domain.options import Choice, RuleBook, Rules, read_choice
from games.domain.poker.categories import STRONGEST_FIRST
from games.domain.poker.frequencies import category_probabilities
from games.domain.poker.hand import Hand
from games.domain.poker.standing import Standing
from games.domain.poker.strength import ACE_LOW, HAND_ACE, STANDARD, Ranking
from games.domain.table.game import TableGame
from games.domain.table.games import GAMES
from games.domain.table.high_card_odds import high_card_chances
from games.domain.table.result import Status
from games.domain.table.rules import PLAYERS
from games.domain.wording import quoted

HANDS = "hands"
KINDS = {HANDS: "Poker hands"} | {key: game.rule_book.title for key, game in GAMES.items()}

DEFAULT_TRIALS = 1_000_000
MAX_HANDS = 10**11
MAX_GAMES = 10**9

HAND_SIZE = Choice(
    "cards",
    "Cards in a hand",
    "With seven, the best five count.",
    {"5": "Five", "7": "Best of seven"},
)
HAND_RULES = {
    5: RuleBook("five-card hands", (HAND_ACE,)),
    7: RuleBook("seven-card hands", (), fixed={"ace": HAND_ACE.default}),
}


@dataclass(frozen=True)
class Plan:
    """A simulation's settings. Hands have no `players`, and games have no `cards`."""

    kind: str
    trials: int
    seed: int
    players: int | None
    cards: int | None
    rules: Rules

    @classmethod
    def read(
        cls,
        kind: object,
        *,
        trials: object = None,
        seed: object = None,
        players: object = None,
        cards: object = None,
        rules: Mapping[str, object] | None = None,
    ) -> Self:
        """Check the settings, and fill in the defaults."""
        key = read_choice(kind, "kind", KINDS)
        most = MAX_HANDS if key == HANDS else MAX_GAMES
        size = read_whole(DEFAULT_TRIALS if trials is None else trials, "trials", 1, most)
        name, value = ("players", players) if key == HANDS else ("cards", cards)
        if value is not None:
            raise OptionError(f"The option {name} does not apply to {KINDS[key]}.", field=name)
        seats = hand_size = None
        if key == HANDS:
            hand_size = read_hand_size(cards)
        else:
            seats = PLAYERS.read(PLAYERS.default if players is None else players)
        checked = rule_book_for(key, hand_size).read(rules or {})
        return cls(key, size, read_seed(seed), seats, hand_size, checked)

    @property
    def seats(self) -> int:
        """The number of players, which is none for hands."""
        return self.players or 0

    @property
    def hand_size(self) -> int:
        """The cards in a hand, which is none for games."""
        return self.cards or 0

    @property
    def rule_book(self) -> RuleBook:
        """The options that this kind of simulation takes."""
        return rule_book_for(self.kind, self.cards)

    @property
    def ace_low(self) -> bool:
        """Whether the ace is always the lowest card."""
        return self.rules.get("ace") == "low"

    @property
    def ranking(self) -> Ranking:
        """How simulated hands are ranked."""
        return ACE_LOW if self.ace_low else STANDARD

    @property
    def unit(self) -> str:
        """What one trial is called."""
        return "hand" if self.kind == HANDS else "game"

    @property
    def title(self) -> str:
        """A short name, such as "War, 3 players"."""
        if self.kind == HANDS:
            size = "Five-card hands" if self.cards == 5 else "Best of seven cards"
            return f"{size}, ace low" if self.ace_low else size
        return f"{KINDS[self.kind]}, {self.players} players"

    @property
    def outcomes(self) -> list[str]:
        """The names of the things that a trial can come to, in the order that they are counted."""
        if self.kind == HANDS:
            return [str(category) for category in STRONGEST_FIRST]
        seats = [f"seat-{seat}" for seat in range(1, self.seats + 1)]
        return [*seats, "draw", Status.ENDLESS.value, Status.ROUND_LIMIT.value]

    @property
    def cards_dealt(self) -> list[int]:
        """How many cards each seat of a game is dealt."""
        piles = Deck().deal(self.seats, evenly=self.rules["leftovers"] == "set-aside")
        return [len(pile) for pile in piles]

    @property
    def depends_on_position(self) -> bool:
        """Whether a rule counts from seat 1, so that where a player sits matters in itself."""
        return self.rules.get("pickup") == "seat-order"

    @property
    def treats_seats_alike(self) -> bool:
        """Whether a game is fair by symmetry."""
        return len(set(self.cards_dealt)) == 1 and not self.depends_on_position

    @property
    def exact(self) -> list[float] | None:
        """Each outcome's exact probability, where it is known."""
        if self.kind == HANDS:
            chances = category_probabilities(self.hand_size, self.ranking)
            return [chances[category] for category in STRONGEST_FIRST]
        if self.rules.get("ties") == "suit":
            wins = high_card_chances(self.seats, sum(self.cards_dealt))
            return [*map(float, wins), float(1 - sum(wins)), 0.0, 0.0]
        return None

    def game(self, trial: int) -> TableGame:
        """Set up the very game that is this simulation's trial number `trial`, from 0."""
        return GAMES[self.kind](self.seats, seed=trial_seed(self.seed, trial), **self.rules)

    def hand(self, trial: int) -> Standing:
        """Deal the very hand that is this simulation's trial number `trial`, from 0."""
        cards = tuple(trial_draws(self.seed, trial, FULL_DECK, self.hand_size))
        best = Hand.best_of(combinations(cards, 5), self.ranking)
        return Standing(seat=1, name=f"Hand {trial + 1}", cards=cards, best=best, place=1)


def read_hand_size(cards: object) -> int:
    """Check the number of cards in a simulated hand."""
    for size in HAND_RULES:
        if cards is None or cards in (size, str(size)):
            return size
    raise OptionError(f"Give cards as 5 or 7, not {quoted(cards)}.", field="cards")


def rule_book_for(kind: str, cards: int | None) -> RuleBook:
    """Give the options of one kind of simulation."""
    return HAND_RULES[cards or 5] if kind == HANDS else GAMES[kind].rule_book
