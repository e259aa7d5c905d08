"""Names and labels."""

import pytest

from games.domain import OptionError
from games.domain.names import join_names, read_label, read_names, split_names


def test_names_are_tidied_and_the_rest_are_numbered():
    assert read_names(["  Ann \t Lee ", ""], 3) == ("Ann Lee", "Player 2", "Player 3")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("", []),
        ("Ann,Bob,", ["Ann", "Bob"]),
        ("Lee, A\r\nBob", ["Lee, A", "Bob"]),
        ("Lee, A;Bob;", ["Lee, A", "Bob"]),
        ("Ann\tBob", ["Ann", "Bob"]),
        ("Ann,Bob, and Cy", ["Ann", "Bob", "Cy"]),
        ("Tom and Jo,Cy", ["Tom and Jo", "Cy"]),
    ],
)
def test_typed_names_split_at_the_strongest_separator(text, names):
    assert split_names(text) == names


@pytest.mark.parametrize("last", ["Bob", "Lee, A", "Tom and Jo", "Tom & Jo", "Lee; A"])
def test_joined_names_split_back_whole(last):
    assert read_names(split_names(join_names(["Ann", last])), 2) == ("Ann", last)


@pytest.mark.parametrize("name", ["a\x00", "\x1b[31m", "\ud800", "\u202eevil"])
def test_control_characters_are_refused_and_shown_escaped(name):
    with pytest.raises(OptionError, match="control character") as refusal:
        read_names([name], 2)
    assert str(refusal.value).isprintable()


def test_lengths_are_limited():
    assert read_label("é" * 60) == "é" * 60
    with pytest.raises(OptionError, match="the most is 60"):
        read_label("x" * 61)
    with pytest.raises(OptionError, match="the most is 40"):
        read_names(["x" * 41], 2)
