"""Low hands and hi-lo, against their published counts and against pokerkit."""

import random
import re
from itertools import combinations_with_replacement

import pytest
from pokerkit import hands as pokerkit

from games.domain import Hand, showdown
from games.domain.cards import FULL_DECK
from games.domain.poker.rankings.high import STANDARD
from games.domain.poker.rankings.low import ACE_TO_FIVE, DEUCE_TO_SEVEN


def one_hand_of_each_shape():
    for ranks in combinations_with_replacement(range(13), 5):
        if len(set(ranks)) > 1:
            yield tuple(FULL_DECK[4 * rank + place % 4] for place, rank in enumerate(ranks))
        if len(set(ranks)) == 5:
            yield tuple(FULL_DECK[4 * rank] for rank in ranks)


@pytest.mark.parametrize(
    ("ranking", "different", "best"),
    [(ACE_TO_FIVE, 6_175, "5432A"), (DEUCE_TO_SEVEN, 7_462, "75432")],
)
def test_the_number_of_different_lows_and_the_best(ranking, different, best):
    hands = {Hand.best_of([cards], ranking) for cards in one_hand_of_each_shape()}
    assert len(hands) == different
    assert "".join(card.rank.mark for card in max(hands).ordered) == best


def test_rank_takes_every_value_in_order():
    strengths = sorted(map(STANDARD.strength, one_hand_of_each_shape()), reverse=True)
    assert [STANDARD.rank(it, FULL_DECK) for it in strengths] == list(range(1, 7_463))
    royal, worst = showdown(["AS KS QS JS TS", "7S 5H 4D 3C 2S"]).as_dict()["hands"]
    assert (royal["rank"], worst["rank"]) == (1, 7_462)
    for rules in ({"ranking": "ace-to-five"}, {"wild": "3"}):
        assert showdown(["AS KS QS JS TS"], **rules).as_dict()["hands"][0]["rank"] is None


@pytest.mark.parametrize(
    ("variant", "ranking", "held", "types"),
    [
        ("five-card", "deuce-to-seven", 5, [pokerkit.StandardLowHand]),
        ("holdem", "deuce-to-seven", 2, [pokerkit.StandardLowHand]),
        ("razz", None, 7, [pokerkit.RegularLowHand]),
        ("stud-hi-lo", None, 7, [pokerkit.StandardHighHand, pokerkit.EightOrBetterLowHand]),
        ("omaha-hi-lo", None, 4, [pokerkit.OmahaHoldemHand, pokerkit.OmahaEightOrBetterLowHand]),
    ],
)
def test_shares_agree_with_pokerkit(variant, ranking, held, types):
    def text(cards):
        return "".join(card.code.capitalize() for card in cards)

    rng = random.Random(variant)
    for _ in range(80):
        # Few high cards, so that lows and ties are common.
        cards = rng.sample([*FULL_DECK[:32], *FULL_DECK[48:]], 4 * held + 5)
        hands = [cards[seat * held :][:held] for seat in range(4)]
        board = cards[-5:] if held < 5 else []
        halves = [[kind.from_game_or_none(text(h), text(board)) for h in hands] for kind in types]
        bests = [(half, max(filter(None, half))) for half in halves if any(half)]
        expected = [
            sum((half[seat] == best) / half.count(best) / len(bests) for half, best in bests)
            for seat in range(4)
        ]
        assert showdown(hands, variant, board, ranking=ranking).shares == pytest.approx(expected)


@pytest.mark.parametrize(
    ("ranking", "hands", "deciding", "explanation"),
    [
        (
            "ace-to-five",
            ["8c 6d 4h 2s Ac", "8d 6h 5s 2d Ah"],
            ["4H", "5S"],
            "Both have an 8-6 low; Player 1's third card, the Four, is lower than the Five.",
        ),
        (
            "ace-to-five",
            ["7c 6d 5h 4s 3c", "8d 4h 3s 2d Ah"],
            ["7C", "8D"],
            "Player 1 has a 7-6 low, which beats Player 2's 8-4 low: lows compare from the top "
            "card down.",
        ),
        (
            "deuce-to-seven",
            ["Kc Qd 9h 4s 3c", "6d 5h 4c 3s 2d"],
            ["KC", "6D 5H 4C 3S 2D"],
            "Player 1 has a K-Q low, which beats Player 2's Six-high straight: a straight counts "
            "against a low hand.",
        ),
        (
            "deuce-to-seven",
            ["Kc Qd 9h 4s 3c", "Ad 5h 4c 3s 2d"],
            ["KC", "AD"],
            "Player 1 has a K-Q low, which beats Player 2's A-5 low, in which the ace counts high.",
        ),
    ],
)
def test_a_low_is_explained_and_its_deciding_card_marked(ranking, hands, deciding, explanation):
    result = showdown(hands, ranking=ranking)
    assert result.explanation == explanation
    assert [" ".join(map(str, it.deciding)) for it in result.summaries()] == deciding


@pytest.mark.parametrize(
    ("hands", "board", "verdict", "headline"),
    [
        (
            ["Ah 2c 3s Qd", "Kh Kc 9d 9c"],
            "4h 7d 8c Ks Js",
            "Split",
            "Player 2 wins the high; Player 1 wins the low",
        ),
        (
            ["As 2d Kh Kc", "Ah 2c Qd Jd"],
            "4h 7d 8c Ks 9s",
            "Split",
            "Player 1 wins the high; Player 1 and Player 2 share the low",
        ),
        (["As 2d Kh Kc", "Ah 3c Qd Jd"], "4h 7d 8c Ks 9s", "Player 1", "Player 1 scoops the pot"),
        (["As 2d 3h 4c", "Kh Kd Qh Jc"], "Ks 9c 5d 8h Td", "Player 2", "Player 2 wins"),
        (
            ["As 2d Qh Qc", "Ah 2c Qd Qs"],
            "4h 7d 8c Ks 9s",
            "Tie",
            "Tie: Player 1 and Player 2 split the pot",
        ),
    ],
)
def test_hi_lo_verdicts(hands, board, verdict, headline):
    result = showdown(hands, "omaha-hi-lo", board)
    assert (result.verdict, result.headline) == (verdict, headline)


@pytest.mark.parametrize(
    ("variant", "hand", "board", "why"),
    [
        (
            "omaha",
            "Ah Kd Qh Jc",
            "2s 3c 5d 8h Td",
            "two held cards must play.*hand has only one",
        ),
        ("omaha", "Ah 2d 3h 4c", "Ks 9c 5d 8h Td", "two held cards must play.*board has only two"),
        ("omaha", "Ah 2h Kd Kc", "As 2d 7c 8h Ks", "two held cards must play.*pair the board"),
        ("seven-card", "9c 5d 3h 2s Ac Kd Qh", "", "five ranks.*only four"),
    ],
)
def test_a_hand_with_no_low_is_told_why(variant, hand, board, why):
    result = showdown([hand], variant, board, ranking="hi-lo")
    assert re.search(why, *result.halves[1].excuses())
    assert result.as_dict()["hands"][0]["low"] is None
