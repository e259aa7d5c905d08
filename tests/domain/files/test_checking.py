"""Whole files, as people save them."""

import io
from contextlib import suppress
from itertools import islice, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.domain import InputError
from games.domain.files.checking import FileCheck
from games.domain.files.decoding import read_lines
from games.domain.poker.variants import VARIANTS

CLEAN = "2H 4D 6S 8C 9H,3H 3D 7S 9C JH\nTH JH QH KH AH,9S 9D 9C 9H KS\n"
CELLS = CLEAN.replace(" ", ",")
HOLDEM_CELLS = "AH,KD,QS,QC,KH,7C,2D,9S,3H\n"


def check(content, key="five-card"):
    data = content if isinstance(content, bytes) else content.encode()
    file = FileCheck(read_lines(io.BufferedReader(io.BytesIO(data))), VARIANTS[key])
    return [line.as_dict() for line in file], file


@pytest.mark.parametrize(
    "content",
    [
        *(
            CLEAN.encode(code)
            for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        ("Résultats\n" + CLEAN.replace(" ", "\u00a0")).encode("cp1252"),
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.lower().rstrip(),
        CLEAN.replace(",", ";") + ";\n \n",
        "Friday's game,\n\nHand 1,Hand 2\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        CELLS.replace(",", "\t"),
        ",".join(f"Card {n}" for n in range(1, 11)) + "\n" + CELLS,
        ",".join(f"p{p}c{c}" for p in (1, 2) for c in range(1, 6)) + "\n" + CELLS,
        "Player 1,,,,,Player 2,,,,\n" + CELLS,
        "Player 1,Player 2\n" + CELLS,
        "Title,,,,,,,,,\n" + CELLS,
        '"Player 1","Player 2"\n"2H, 4D, 6S, 8C, 9H","3H, 3D, 7S, 9C, JH"\n'
        '"TH JH QH KH AH","9S 9D 9C 9H KS"',
        ",Player 1,Player 2,note\n"
        + "".join(f"7,{line},good game\n" for line in CLEAN.splitlines()),
    ],
)
def test_an_untidy_file_gives_the_same_results_as_a_clean_one(content):
    results, _ = check(content)
    assert [result["verdict"] for result in results] == ["Player 2", "Player 1"]
    assert results == check(CLEAN)[0]


@pytest.mark.parametrize(
    "content",
    [
        "Ann,Bob,board\nAH KD,QS QC,KH 7C 2D 9S 3H",
        "Board;id;Ann;Bob\nKH 7C 2D 9S 3H;17;AH KD;QS QC",
        "Ann,Bob,flop,turn,river\nAH KD,QS QC,KH 7C 2D,9S,3H",
        "Ann 1,Ann 2,Bob 1,Bob 2,flop1,flop2,flop3,turn,river\n" + HOLDEM_CELLS,
        "Ann,Ann,Bob,Bob,board,board,board,board,board\n" + HOLDEM_CELLS,
        "Ann,,Bob,,Board,,,,\n" + HOLDEM_CELLS,
        "| Ann | Bob | board |\n|---|---|---|\n| AH KD | QS QC | KH 7C 2D 9S 3H |",
    ],
)
def test_a_header_says_whose_cards_are_whose(content):
    (result,), _ = check(content, "holdem")
    assert (result["headline"], result["board"]) == ("Ann wins", ["KH", "7C", "2D", "9S", "3H"])
    assert result["hands"][1]["cards"] == ["QS", "QC"]


def test_skipped_lines_and_columns_are_noted():
    _, file = check("Club night\nid,Ann,Bob\n1," + CLEAN.splitlines()[0])
    assert ['"Club night"' in file.notes[0], '"id"' in file.notes[2]] == [True, True]


def test_a_bad_line_has_its_number_and_the_rest_still_run():
    results, file = check("2H 4D 6S 8C 9X,3H 3D 7S 9C JH\n\nTotal\n" + CLEAN)
    assert [(r["line"], r["error"][:14]) for r in results[:2]] == [
        (1, 'Player 1: "9X"'),
        (3, '"Total" is not'),
    ]
    assert file.tally == [("Player 1", 1), ("Player 2", 1), ("Tie", 0), ("Bad lines", 2)]


def test_a_garbled_or_missing_hand_under_a_header_is_an_error_not_a_player_fewer():
    rows = "Ann,Bob,Cy,board\n{},QS QC,JD JS,KH 7C 2D\n" + "AH KD,QS QC,,KH 7C 2D\n" * 2
    results, _ = check(rows.format("xx yy"), "holdem")
    assert '"xx"' in results[0]["error"]
    assert len(results[1]["hands"]) == 2
    assert '"Ann" has no cards' in check(rows.format(""), "holdem")[0][0]["error"]


def test_a_column_that_is_empty_throughout_never_shifts_the_credit():
    row = "\nAh Kd,,Qs Qc,Kh 7c 2d 9s Qh"
    (result,), _ = check("Player 1,Player 2,Player 3,Board" + row, "holdem")
    assert '"Player 2" has no cards' in result["error"]
    _, file = check("Ann,Bob,Cy,Board" + row, "holdem")
    assert ("Player 2 (Cy)", 1) in file.tally
    assert 'hold no cards: "Bob"' in file.notes[-1]


def test_a_price_or_initials_do_not_make_a_column_of_cards():
    deal = "Ah Kd,Qs Qc,Kh 7c 2d 9s 3h"
    _, file = check(f"Table,Ann,Bob,Board,Pot\n1,{deal},10c\n2,{deal},$1", "holdem")
    assert file.tally == [("Player 1 (Ann)", 2), ("Player 2 (Bob)", 0), ("Tie", 0)]


def test_people_who_change_seats_are_tallied_by_name():
    ann, bob = "Ann: 2H 3D 5S 9C KD", "Bob: 2C 3H 4S 8C AH"
    assert check(f"{ann} {bob}\n{bob} {ann}")[1].tally == [("Ann", 0), ("Bob", 2), ("Tie", 0)]


def test_endless_new_names_are_pooled_and_every_win_is_still_counted():
    lines = (f"Ann{n}: 2H 3D 5S 9C KD | Bob{n}: 2C 3H 4S 8C AH\n" for n in range(300))
    tally = dict(check("".join(lines))[1].tally)
    assert (tally["Other players"], sum(tally.values())) == (50, 300)


def test_an_incomplete_board_is_noted():
    assert "ahead now" in check("AhKd | QsQc | Kh 7c 2d", "holdem")[1].notes[0]


def test_an_endless_line_is_one_bad_line():
    results, _ = check("AH KD " * 100_000 + "\n" + CLEAN)
    assert "longer than" in results[0]["error"]
    assert len(results) == 3


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "No line"), (b"1,2,3", "No line"), (b"PK\x03\x04", "CSV")]
)
def test_a_file_without_deals_says_so(content, cause):
    with pytest.raises(InputError, match=cause):
        check(content)


def test_lines_are_read_only_as_they_are_needed():
    without_end = FileCheck(repeat(CLEAN.splitlines()[0]), VARIANTS["five-card"])
    assert [line.number for line in islice(without_end, 3)] == [1, 2, 3]


PIECES = [
    "AH",
    "KD",
    "2c",
    "3c",
    "4c 5c 6c",
    "Ann",
    "board",
    "Player 1",
    "vs",
    "random",
    "\x00",
    "♥",
]
TEXT = st.lists(st.sampled_from([*PIECES, *' \n\n,,;\t|:"[]']), max_size=40).map("".join)


@given(TEXT.map(str.encode) | st.binary(), st.sampled_from(list(VARIANTS)))
def test_any_file_gives_results_or_messages(content, key):
    with suppress(InputError):
        results, file = check(content, key)
        assert len(results) == file.deals + file.errors
