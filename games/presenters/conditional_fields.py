"""The stylesheet that shows a form's fields only where they apply, with no script.

An element's `data-applies` lists conditions, of which any may hold. Each is the value of a chosen
radio button, such as "war", perhaps with that of a menu too, as in "high-card:ties=war", or
that of a menu alone, as in "ranking=hi-lo".
"""

from games.domain.options import Choice
from games.domain.poker.rankings import RANKINGS
from games.domain.poker.variants import VARIANTS
from games.domain.table.games import GAMES


def where_applies(name: str, value: str | None = None) -> str:
    """Give the conditions under which a table game has the named rule, or has it at `value`."""
    conditions = []
    for key, game in GAMES.items():
        needed = (name, value) if value else game.rule_book.needs.get(name)
        if any(option.name == name for option in game.rule_book.options):
            conditions.append(f"{key}:{needed[0]}={needed[1]}" if needed else key)
    return " ".join(conditions)


def stylesheet() -> str:
    """Write a rule for every condition that the registries allow."""
    chosen = {key: f':has(input[value="{key}"]:checked)' for key in (*VARIANTS, *GAMES)}
    for key, game in GAMES.items():
        for option in game.rule_book.options:
            for value in option.values if isinstance(option, Choice) else ():
                menu = f':has([name="{option.name}"] [value="{value}"]:checked)'
                chosen[f"{key}:{option.name}={value}"] = chosen[key] + menu
    for key in RANKINGS:
        chosen[f"ranking={key}"] = f':has([name="ranking"] [value="{key}"]:checked)'
    rule = 'form{} [data-applies~="{}"] {{ display: block; }}\n'
    return "".join(rule.format(selector, condition) for condition, selector in chosen.items())
