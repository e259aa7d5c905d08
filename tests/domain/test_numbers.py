"""Sizes and other whole numbers, as typed."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.domain import OptionError
from games.domain.numbers import read_whole


def read(value):
    return read_whole(value, "trials", 1, 10**11)


@pytest.mark.parametrize(
    "value",
    [
        *("1000000", " 1,000,000 ", "1 000 000", "1\u202f000\u202f000", "1.000.000", "1'000'000"),
        *(
            "1_000_000",
            "1e6",
            "1E+6",
            "10^6",
            "1M",
            "1 million",
            "1000k",
            "0.001B",
            "１００００００",
        ),
        *(1_000_000, 1e6),
    ],
)
def test_ways_to_write_a_million(value):
    assert read(value) == 1_000_000


@pytest.mark.parametrize("text", ["1.000", "1,5M", "1,500M", "1.500k", "10,00"])
def test_what_countries_read_differently_is_not_guessed(text):
    with pytest.raises(OptionError, match="ambiguous"):
        read(text)


@pytest.mark.parametrize(
    "value",
    [
        "",
        "lots",
        "0",
        "-5",
        "2.5",
        "1e12",
        "10⁶",
        "1 00",
        "1e999",
        True,
        None,
        [],
        float("nan"),
        2.5,
    ],
)
def test_anything_else_is_refused_with_the_limits(value):
    with pytest.raises(OptionError, match="trials as a whole number from 1 to 100,000,000,000"):
        read(value)


def test_an_enormous_number_is_refused_without_being_printed():
    with pytest.raises(OptionError, match="a number that large"):
        read(10**5000)


@given(st.text(st.characters(exclude_categories=())) | st.text("0123456789.,e^ kM-") | st.floats())
def test_any_input_is_in_range_or_refused(value):
    with suppress(OptionError):
        assert 1 <= read(value) <= 10**11
