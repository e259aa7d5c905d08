"""Other people's labelled hands."""

import csv

from games.domain import Hand
from tests.support.files import open_file


def test_player_1_wins_376_of_the_euler_hands(public_data):
    check = open_file((public_data / "euler-54.txt").read_bytes())
    assert len(list(check)) == 1000
    assert check.tally == [("Player 1", 376), ("Player 2", 624), ("Tie", 0)]


def test_every_uci_hand_gets_its_class(public_data):
    lines = (public_data / "uci-poker-hand.csv").read_text().splitlines()
    assert len(lines) == 25_010
    for line in lines:
        *numbers, label = map(int, line.split(","))
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        hand = Hand(["A23456789TJQK"[rank - 1] + "HSDC"[suit - 1] for suit, rank in pairs])
        assert hand.category == label, line


def test_every_pluribus_pot_goes_to_those_who_were_paid(public_data):
    lines = (public_data / "pluribus-showdowns.csv").read_text().splitlines()
    paid = [[int(s) + 1 for s in row["winners"] if s.isdigit()] for row in csv.DictReader(lines)]
    assert len(paid) == 1660
    check = open_file("\n".join(lines))
    assert [line.showdown.winners for line in check] == paid
    assert check.agreement.headline == "1,660 of 1,660 agree"
