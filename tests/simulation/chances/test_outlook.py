"""What one hand alone will become."""

import random
from collections import Counter

import pytest

from games.domain.cards import spell
from games.simulation import outlook
from games.simulation.chances import find_outlook
from tests.support.chances import deal_from, every_deal, every_game, random_range, small_deck
from tests.support.poker import FIVE_CARD_COUNTS, SEVEN_CARD_COUNTS


def chances(categories):
    return {it.name: it.probability for it in categories if it.deals}


@pytest.mark.parametrize(
    ("variant", "counts"), [("five-card", FIVE_CARD_COUNTS["both"]), ("holdem", SEVEN_CARD_COUNTS)]
)
def test_an_unknown_hand_has_the_published_counts(variant, counts):
    assert [it.deals for it in outlook("random", variant).categories] == counts


def test_four_to_a_flush_on_the_flop():
    result = outlook("Ah Kh", board="2h 7h 9c")
    assert (result.method, result.boards, result.low) == ("exact", 47 * 46 // 2, None)
    assert chances(result.categories)["flush"] == pytest.approx(1 - (38 * 37) / (47 * 46))


def test_a_low_is_counted_by_its_top_card():
    result = outlook("Ah 2c 3d 4s ?", "five-card", ranking="ace-to-five")
    assert [(it.name, it.deals) for it in result.categories[:2]] == [
        ("five-low", 4),
        ("six-low", 4),
    ]
    assert chances(result.categories)["pair"] == 12 / 48


@every_game
def test_every_variant_and_ranking_agrees_with_brute_force(game):
    rng = random.Random(f"{game.key} {game.ranking}")
    cards = small_deck(rng, game, game.usual_held + game.board_size + 3)
    board, rest = cards[: game.board_size][2:], cards[game.board_size :]
    hand = random_range(rng, rest, 4) if game.takes_ranges else spell(rest[5:]) + " ? ?"
    deal = deal_from(game, cards, [hand], board)
    result = find_outlook(deal)
    for ranking, categories in zip(game.rankings, (result.categories, result.low), strict=False):
        found = Counter()
        for weight, hands, board in every_deal(deal):
            found[ranking.grade(game.best_hand(hands[0], board, ranking).strength)] += weight
        assert chances(categories) == pytest.approx(
            {k: v / found.total() for k, v in found.items()}
        )


@pytest.mark.parametrize("hand", ["Ah ?", "QQ+, 76s:0.5"])
def test_a_sample_is_within_its_margin(hand):
    exact, sample = (outlook(hand, board="2h 8h", trials=n, seed=1) for n in (None, 50_000))
    expected = pytest.approx([it.probability for it in exact.categories], abs=2 * sample.margin)
    assert (sample.seed, [it.probability for it in sample.categories]) == (1, expected)
