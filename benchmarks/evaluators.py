"""Cardsite's public functions beside their peers: warm, on one thread, with answers checked."""

import math
import random
from collections import Counter, deque
from collections.abc import Iterator
from functools import partial
from typing import Any

import pkrbot
from pokerfast import equity as ompeval
from pokerkit import StandardHighHand

from benchmarks.figures import Figure, Work, best_seconds, check, per_second
from games.domain import determine_winner, showdown
from games.simulation import equity, simulate

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
KNOWN_HANDS = ["AhKh", "QsQc", "9d8d", "Jc7h", "5s5d", "Tc2s"]
PUBLISHED_WAR_ROUNDS = 270.6  # The mean; see docs/rules.md.
STANDARD_ERRORS = 5  # How far a sampled answer may be from the truth.


def measure() -> Iterator[Figure]:
    """Give each ratio."""
    yield _hands(5, least=30)
    yield _hands(7, least=20)
    yield from (_exact_equity(KNOWN_HANDS[:players]) for players in (2, 3, 6))
    yield _sampled_equity()
    yield from _games()
    yield _text()
    yield _wild_showdown()


def _race(name: str, ours: tuple[Work, float], peer: tuple[Work, float], least: float) -> Figure:
    """Compare two calls, each given with the number of things that it gets through."""
    our_seconds, peer_seconds = best_seconds(ours[0], peer[0])
    our_rate, peer_rate = ours[1] / our_seconds, peer[1] / peer_seconds
    detail = f"{per_second(our_rate)} against {per_second(peer_rate)}"
    return Figure(name, our_rate / peer_rate, "×", detail, least=least)


def _is_near(count: int, trials: int, chance: float) -> bool:
    return abs(count - trials * chance) <= STANDARD_ERRORS * math.sqrt(trials * chance)


def _check_against_exact(report: dict[str, Any]) -> None:
    for row in report["outcomes"]:
        check(_is_near(row["count"], report["done"], row["exact"]), f"{row['name']} fits its odds")


def _hands(cards: int, least: float) -> Figure:
    ours = partial(simulate, "hands", trials=(trials := 10**8), seed=1, cards=cards, threads=1)
    report = ours().as_dict()
    _check_against_exact(report)
    # Few enough to stay in the processor's cache, and called from C: the peer at its fastest.
    deck, dealer = [pkrbot.Card(card) for card in DECK], random.Random(1)
    hands = [dealer.sample(deck, cards) for _ in range(10_000)]
    pairs = Counter(pkrbot.handtype(pkrbot.evaluate(hand)) for hand in hands)["Pair"]
    chance = next(row["probability"] for row in report["outcomes"] if row["name"] == "pair")
    check(_is_near(pairs, len(hands), chance), "pkrbot finds as many pairs")
    hands *= 100
    theirs = (lambda: deque(map(pkrbot.evaluate, hands), maxlen=0), len(hands))
    return _race(f"{cards}-card hands, against pkrbot", (ours, trials), theirs, least)


def _exact_equity(hands: list[str]) -> Figure:
    ours, theirs = partial(equity, hands, threads=1), partial(ompeval.equity, hands, threads=1)
    shares = [hand.equity for hand in ours().hands]
    check(all(map(partial(math.isclose, abs_tol=1e-9), shares, theirs())), "OMPEval agrees")
    our_seconds, peer_seconds = best_seconds(ours, theirs, repeats=100)
    detail = f"{our_seconds * 1000:.2f} ms against {peer_seconds * 1000:.2f} ms"
    name = f"Exact preflop, {len(hands)} hands, against OMPEval"
    return Figure(name, peer_seconds / our_seconds, "×", detail, least=3)


def _sampled_equity() -> Figure:
    hands, trials, standard_error = ["AhAs", "random"], 3 * 10**7, 7e-5
    ours = partial(equity, hands, trials=trials, seed=1, threads=1)
    theirs = partial(ompeval.equity, hands, exact=False, stdev=standard_error, threads=1)
    aces, truth = ours().hands[0], ompeval.equity(hands)[0]
    for share in (aces.equity, theirs()[0]):
        check(abs(share - truth) < STANDARD_ERRORS * standard_error, "both samples are close")
    # OMPEval stops at a standard error, which takes this many independent deals.
    variance = (aces.wins + aces.ties / 4) / trials - aces.equity**2
    deals = variance / standard_error**2
    return _race("Sampled equity, against OMPEval", (ours, trials), (theirs, deals), least=1.5)


def _games() -> Iterator[Figure]:
    deck, shuffles = list(DECK), 10_000
    theirs = (lambda: deque(map(random.shuffle, [deck] * shuffles), maxlen=0), shuffles)

    high_card = partial(simulate, "high-card", (trials := 2 * 10**6), seed=1, players=3, threads=1)
    _check_against_exact(high_card().as_dict())
    yield _race("High Card for 3, against random.shuffle", (high_card, trials), theirs, least=50)

    war = partial(simulate, "war", (trials := 10**5), seed=1, players=2, threads=1)
    mean = war().as_dict()["round_stats"]["mean"]
    check(abs(mean - PUBLISHED_WAR_ROUNDS) < 4, "War lasts as long as published")
    yield _race("War for 2, against random.shuffle", (war, trials), theirs, least=2.5)


def _text() -> Figure:
    dealer = random.Random(1)
    deals = [dealer.sample(DECK, 10) for _ in range(3_000)]
    pairs = [("".join(deal[:5]), "".join(deal[5:])) for deal in deals]

    def ours() -> list[str]:
        return [determine_winner(*pair) for pair in pairs]

    def theirs() -> list[str]:
        hands = (map(StandardHighHand, pair) for pair in pairs)
        return ["Player 1" if a > b else "Player 2" if a < b else "Tie" for a, b in hands]

    check(ours() == theirs(), "pokerkit gives the same verdicts")
    count = len(pairs)
    return _race("Two hands from text, against pokerkit", (ours, count), (theirs, count), least=1)


def _wild_showdown() -> Figure:
    cards = random.Random(1).sample(DECK, 25)

    def judge(cards: list[str], wild: str | None) -> Work:
        hands = [cards[seat * 2 :][:2] for seat in range(10)]
        return lambda: showdown(hands, "holdem", cards[20:], wild=wild).as_dict()

    jokers = ["joker" if place in (0, 5, 20, 21) else card for place, card in enumerate(cards)]
    wild, plain = best_seconds(judge(jokers, "twos threes"), judge(cards, None), repeats=100)
    detail = f"{wild * 1000:.2f} ms against {plain * 1000:.2f} ms"
    return Figure("Ten hands with wild cards, against none", wild / plain, "×", detail, most=3)
