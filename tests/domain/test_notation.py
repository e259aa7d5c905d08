"""The card reader."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.domain import Deck, InputError, UnreadableCardError, read_cards
from games.domain.cards import spell
from tests.support.cases import cases


@cases("notation")
def test_cases(case):
    if "cards" in case:
        assert spell(read_cards(case["text"])) == case["cards"]
    else:
        with pytest.raises(UnreadableCardError, match=f"(?i){re.escape(case['error_mentions'])}"):
            read_cards(case["text"])


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffAh\u00a0Kd\u200b Tc",
        "Ah/Kd/Tc",
        "(Ah) {Kd} <Tc>.",
        "Ah – Kd — Tc",
        "ace_of_hearts KingOfDiamonds 10clubs",
        "the ace of hearts, the king of diamonds & the 10 of clubs",
        "A:hearts: K:DIAMONDS: T:clubs:",
        "A❤️ K♦ Ten ♣",
        "hearts ace, diamonds king, clubs 10",
        "ＡＨ，ＫＤ、ＴＣ",
        "🂱🃎🃚",
        ["AH", "Kd 10c"],
    ],
)
def test_other_ways_of_writing_the_same_cards(text):
    assert spell(read_cards(text)) == "AH KD TC"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("1H", "Did you mean AH or 10H?"),
        ("0S", "Did you mean 10S?"),
        ("13d", "Did you mean KD?"),
        ("1Oh", "Did you mean 10H?"),
        ("\u0410h", "Did you mean AH?"),
        ("Ace of Spdes", "Did you mean spades?"),
        ("Quen of clubs", "Did you mean queen?"),
        ("AKs", "range"),
        ("AH hearts", "without a rank"),
    ],
)
def test_an_obvious_slip_is_named_with_its_fix_but_not_guessed(text, advice):
    with pytest.raises(UnreadableCardError, match=re.escape(advice)):
        read_cards(text)


@pytest.mark.parametrize(
    "text", ["kings", "aces", "A's", "AH of", "AhK", "A ♥K ♦", "AH\x00", "2 3 h"]
)
def test_near_misses_are_never_read_as_cards(text):
    with pytest.raises(UnreadableCardError):
        read_cards(text)


@pytest.mark.parametrize("source", [5, None, {"AH": 1}, ["AH", 5], [["AH"]], b"AH"])
def test_other_types_are_refused(source):
    with pytest.raises(UnreadableCardError, match="as text"):
        read_cards(source)


def test_every_card_reads_back_from_each_form_that_is_printed():
    for card in Deck():
        assert read_cards([card.code, card.name, card.face]) == (card,) * 3


@given(st.text(st.characters(exclude_categories=())) | st.text("AKQJT1029cdhs♥:, \x00\x1b\ud800'"))
def test_any_text_gives_cards_or_a_message_that_is_safe_to_print(text):
    try:
        cards = read_cards(text)
    except InputError as error:
        message = str(error)
        assert message.isprintable()
    else:
        assert read_cards(spell(cards)) == cards
