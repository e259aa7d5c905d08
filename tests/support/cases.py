"""The cases in tests/cases, and every combination of house rules."""

import json
from itertools import product
from pathlib import Path

import pytest


def cases(name):
    """Parametrize a test's `case` with the lines of one file."""
    lines = (Path(__file__).parents[1] / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    found = [json.loads(line) for line in lines]
    return pytest.mark.parametrize("case", found, ids=lambda case: case.get("name"))


def every_rule_set():
    """Give (game, rules) for each combination of the options, the round limit aside."""
    wars = [{"down": d, "short": s} for d, s in product(range(5), ("last-card", "forfeit"))]
    ties = [{"ties": t} for t in ("suit", "keep", "carry")] + [{"ties": "war", **w} for w in wars]
    for ace, leftovers in product(("high", "low"), ("deal", "set-aside")):
        shared = {"ace": ace, "leftovers": leftovers}
        yield from (("high-card", shared | rules) for rules in ties)
        for war, pickup in product(wars, ("shuffled", "winner-first", "seat-order")):
            yield "war", shared | war | {"pickup": pickup}
