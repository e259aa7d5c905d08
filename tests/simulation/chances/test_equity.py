"""Chances to win, as callers see them."""

import pickle

import pytest

from games.domain import InputError
from games.simulation import equity
from tests.support.cases import cases


def equity_of(case, **settings):
    given = {name: case[name] for name in ("variant", "board", "dead", "ranking") if name in case}
    return equity(case["hands"], **given, **settings)


@cases("equity")
def test_known_hands(case):
    document = equity_of(case).as_dict()
    assert (document["method"], document["seed"], document["margin"]) == ("exact", None, 0)
    assert document["boards"] == case["boards"]
    assert [hand["wins"] for hand in document["hands"]] == case["wins"]
    assert [hand["ties"] for hand in document["hands"]] == case["ties"]
    assert sum(hand["equity"] for hand in document["hands"]) == pytest.approx(1)


@cases("unknown-cards")
@pytest.mark.parametrize("trials", [None, 200_000])
def test_unknown_cards(case, trials):
    if "error_mentions" in case:
        with pytest.raises(InputError, match=f"(?i){case['error_mentions']}"):
            equity_of(case, trials=trials)
        return
    result = equity_of(case, trials=trials, seed=trials and 1)
    assert result.method == ("monte-carlo" if trials else "exact")
    # One figure in twenty is rightly outside its margin, which is tested apart.
    expected = pytest.approx(case["equity"], abs=1.5 * result.margin or 1e-9)
    assert [hand.equity for hand in result.hands] == expected


def test_a_document_has_weighted_shares_and_live_combinations():
    # The kings beat six pairs of queens at half weight, and lose to the three pairs of aces left.
    result = equity(["KsKh", "AA, QQ:0.5"], board="2c 7d 9h Js 3c", dead="Ac")
    kings, others = result.as_dict()["hands"]
    assert (result.boards, kings["wins"], kings["win"], kings["tie"]) == (9, 6, 0.5, 0)
    assert (kings["combos"], kings["range"], kings["classes"]) == (None, None, None)
    assert (others["combos"], others["range"], others["cards"]) == (9, "AA, QQ:0.5", None)
    assert others["classes"] == {"AA": 1, "QQ": 0}


def test_a_chance_is_still_a_tuple_of_three():
    chance = equity(["AK", "QQ"]).hands[0]
    wins, ties, share = chance
    assert chance == (wins, ties, share) == tuple(chance._asdict().values())
    assert vars(pickle.loads(pickle.dumps(chance))) == vars(chance)


def test_in_hi_lo_a_win_is_a_scoop_and_a_tie_is_any_part():
    low, kings = equity(["As 2d 3h 4c", "Kh Kd Qh Jc"], "omaha-hi-lo", "Ks 9c 5d 8h").hands
    # Of the 40 rivers, the 20 aces to fours, sixes and sevens make a low; the rest make none.
    assert (low.win, low.tie, kings.win, kings.tie) == (0, 0.5, 0.5, 0.5)


@pytest.mark.parametrize("ranking", ["ace-to-five", "deuce-to-seven", "hi-lo"])
def test_every_ranking_is_exact_where_high_is(ranking):
    hands = ["As 2d 3h 4c 9c 9d", "Kh Kd Qh Jc 7s 5s"]
    assert equity(hands, "omaha", ranking=ranking).method == "exact"


def test_a_folded_hand_takes_no_part():
    board = "2c 7d Jh 9s"
    result, without = (
        equity(["folded", "AhKh", "JJ+"], board=board),
        equity(["AhKh", "JJ+"], board=board),
    )
    assert result.hands == [(0, 0, 0), *without.hands]
    assert [hand.combos for hand in result.hands] == [None, None, without.hands[1].combos]
    assert equity(["AhKd", "folded", "QsQc"], board=board).outs[1] == ([], [])


def test_a_full_board_has_its_streets_and_a_turn_its_outs():
    hands = ["AH KD", "QS QC"]
    streets = equity(hands, board="2C 7D JH KC QD").as_dict()["streets"]
    assert [street["equity"][1] for street in streets[2:]] == [2 / 44, 1]
    assert equity(hands, board="2C 7D JH KC").as_dict()["hands"][1]["outs"]["wins"] == ["QH", "QD"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"hands": ["AH KD"]}, "at least 2 hands"),
        ({"hands": ["AH KD", "folded"]}, "at least 2 hands"),
        ({"hands": ["AH KD", "QS QC"], "dead": "KD"}, "KD"),
        ({"hands": ["AH KD", "QS QC"], "trials": 0}, "trials"),
        ({"hands": ["AH KD", "QS QC"], "board": "2c 3c 4c ?"}, "Leave"),
        ({"hands": ["AH KD", "QS QC"], "wild": "twos"}, "wild cards"),
        ({"hands": ["joker ?", "QQ+"]}, "wild cards"),
        ({"hands": ["random"] * 24}, "only 52 left"),
        ({"hands": ["AH KH QH JH TH"] * 2, "variant": "five-card"}, "no board"),
        ({"hands": ["AH KH QH JH ?"] * 2, "variant": "five-card"}, "one deck"),
        (
            {"hands": ["AH KH QH JH", "2C 3C 4C 5C 6C", "random"], "variant": "omaha"},
            "different numbers",
        ),
    ],
)
def test_refusals_name_the_cause(settings, cause):
    with pytest.raises(InputError, match=cause):
        equity(**settings)
