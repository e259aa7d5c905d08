"""The cases in tests/cases, and every combination of house rules."""

import json
from itertools import product
from pathlib import Path

import pytest

from games.domain.options import Choice
from games.domain.table.games import GAMES
from games.domain.table.rules import MAX_ROUNDS


def cases(name):
    """Parametrize a test's `case` with the lines of one file."""
    lines = (Path(__file__).parents[1] / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    found = [json.loads(line) for line in lines]
    return pytest.mark.parametrize("case", found, ids=lambda case: case.get("name"))


def rule_sets(game):
    """Give each combination of a game's rules. A number with many values is left out."""
    values = {
        option.name: option.values
        if isinstance(option, Choice)
        else range(option.low, option.high + 1)
        for option in game.rule_book.options
    }
    few = {name: choices for name, choices in values.items() if len(choices) < 10}
    found = (
        game.rule_book.select(dict(zip(few, chosen, strict=True)))
        for chosen in product(*few.values())
    )
    distinct = dict.fromkeys(tuple((n, v) for n, v in rules.items() if n in few) for rules in found)
    return [dict(rules) for rules in distinct]


def every_rule_set(max_rounds):
    """Give (key, rules) for each registered game and each of its rule sets, with a round limit."""
    for key, game in GAMES.items():
        limit = {"max_rounds": max_rounds} if MAX_ROUNDS in game.rule_book.options else {}
        yield from ((key, rules | limit) for rules in rule_sets(game))
