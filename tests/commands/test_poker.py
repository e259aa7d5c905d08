"""`compare` and `equity`."""

import json

import pytest

from games.domain import showdown
from games.simulation import equity, outlook
from tests.support.poker import VERDICTS

DEALS = "".join(f"{first} | {second}\n" for first, second, _ in VERDICTS)


@pytest.mark.parametrize(("first", "second", "verdict"), VERDICTS)
def test_compare_prints_the_verdict_first_or_the_document_alone(command, first, second, verdict):
    assert command("compare", first, second).out.startswith(f"{verdict} wins")
    document = json.loads(command("compare", first, second, "--json").out)
    assert document == showdown([first, second]).as_dict()


def test_compare_warns_of_a_card_in_both_hands(command):
    assert "Warning: " in command("compare", *VERDICTS[1][:2]).out


def test_compare_takes_a_whole_deal_as_one_argument(command):
    printed = command("compare", "AhKd vs QsQc", "--variant", "holdem", "--board", "Kh7c2d9s3h")
    assert printed.out.startswith("Player 1 wins")


def test_a_file_is_tallied(command, tmp_path):
    path = tmp_path / "deals.csv"
    path.write_text("Friday's hands\n" + DEALS, "utf-16")
    status, out, err = command("compare", "--file", str(path))
    assert (status, out.splitlines()[-3:]) == (0, ["Player 1: 1", "Player 2: 3", "Tie: 0"])
    assert "Skipped line 1" in err


def test_a_bad_line_is_reported_in_its_place_and_fails_the_command(command):
    text = f"{DEALS}AH KH | 2C\n{DEALS}".encode()
    status, out, err = command("compare", "--file", "-", "--json", stdin=text)
    documents = [json.loads(line) for line in out.splitlines()]
    assert (status, len(documents), documents[4]["line"]) == (1, 9, 5)
    assert "line 5" in err


def test_project_euler_54_gives_player_1_376_wins(command, public_data):
    out = command("compare", "--file", str(public_data / "euler-54.txt")).out
    assert "\nPlayer 1: 376\n" in out


def test_equity_prints_three_figures_and_how_they_were_found(command):
    lines = [line.split() for line in command("equity", "AhAs", "KdKc").out.splitlines()]
    assert ["Cards", "Win", "Tie", "Equity"] in lines
    assert ["Player", "1", "AH", "AS", "81.06%", "0.38%", "81.26%"] in lines


def test_equity_as_json_is_the_python_document(command):
    flags = ["--board", "2c 7d Jh", "--dead", "3s", "--trials", "1e4", "--seed", "1", "--json"]
    expected = equity(["AhAs", "random"], board="2c 7d Jh", dead="3s", trials=10_000, seed=1)
    assert json.loads(command("equity", "AhAs", "random", *flags).out) == expected.as_dict()


def test_a_small_sample_claims_no_favourite_and_no_equal_shares(command):
    printed = command("equity", "AhKh", "QsQc", "--trials", "100", "--seed", "1").out
    assert "Player 1 and Player 2 are too close to call from this sample" in printed


@pytest.mark.parametrize(
    "arguments",
    [
        ["Ah ?", "QQ:0.5, AKs", "--board", "2c 7d Jh"],
        ["Ah", "?", "vs", "QQ:0.5,", "AKs", "--board", "2c7dJh"],
        ["Ah? | QQ : 0.5, AKs | 2c 7d Jh"],
        ["AJ: Ah ? vs Bob: QQ@50 AKs board: 2c 7d", "--board", "Jh"],
    ],
)
def test_equity_takes_ranges_and_unknown_cards_however_the_deal_is_written(command, arguments):
    hands = json.loads(command("equity", *arguments, "--json").out)["hands"]
    expected = equity(["Ah ?", "QQ:0.5, AKs"], board="2c 7d Jh").hands
    assert [hand["equity"] for hand in hands] == pytest.approx([it.equity for it in expected])


def test_equity_tells_a_range_of_combinations_from_a_whole_deal(command):
    assert "2 live combinations" in command("equity", "AhKh,AsKs", "QdQc").out
    assert "Player 2  AS KS" in command("equity", "AhKh,AsKs").out


def test_equity_shows_scoops_in_hi_lo_and_leaves_out_a_folded_hand(command):
    hands = ["As2d3h4c", "folded", "KhKdQhJc"]
    printed = command("equity", *hands, "--variant", "omaha-hi-lo", "--board", "Ks9c5d8h").out
    lines = [line.split() for line in printed.splitlines()]
    assert ["Cards", "Scoop", "Part", "Equity"] in lines
    assert ["Player", "3", "KH", "KD", "QH", "JC", "50.00%", "50.00%", "75.00%"] in lines
    assert "Player 2" not in printed


def test_equity_of_one_hand_is_its_outlook(command):
    printed = command("equity", "Ah 2c 3d 7s Kc ? ?", "--variant", "razz", "--json").out
    assert json.loads(printed) == outlook("Ah 2c 3d 7s Kc ? ?", "razz").as_dict()
