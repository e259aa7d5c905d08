"""The card component, and filters that write numbers as the rest of Cardsite does."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.domain import wording
from games.domain.cards import Card
from games.domain.generator import seed_warning
from games.domain.names import default_name
from games.domain.options import Rules
from games.domain.poker.bets import money
from games.guards.resending import new_form_id
from games.presenters.conditional_fields import where_applies
from games.presenters.sprite import sprite_url
from games.program import command_line

register = template.Library()
register.simple_tag(command_line)
register.simple_tag(sprite_url)
register.simple_tag(new_form_id)
for function in (
    default_name,
    money,
    seed_warning,
    where_applies,
    wording.column_percent,
    wording.rounded_percent,
    wording.counted,
    wording.duration,
    wording.listed,
    wording.one_in,
    wording.ordinal,
    wording.percent,
    wording.sentence_case,
):
    register.filter(function.__name__, function)


@register.simple_tag
def card(
    which: Card | str, *, small: bool = False, face: str = "up", state: str = ""
) -> SafeString:
    """Draw one card from the sprite. `state` is "deciding" or "unused"; js/cards.js is its twin."""
    shown = which if isinstance(which, Card) else Card(which)
    symbol, label = shown.code + ("-small" if small else ""), shown.name
    if face == "down":
        symbol, label = "back", f"{label}, face down"
    return format_html(
        '<svg class="card {}" viewBox="0 0 100 140" role="img" aria-label="{}" data-card="{}">'
        '<use href="{}#{}"/></svg>',
        state,
        f"{label}, {state}" if state else label,
        shown.code,
        sprite_url(),
        symbol,
    )


@register.simple_tag
def card_back() -> SafeString:
    """Draw the top of a pile, as decoration."""
    back = '<svg class="card" viewBox="0 0 100 140" aria-hidden="true"><use href="{}#back"/></svg>'
    return format_html(back, sprite_url())


@register.simple_tag
def unknown_cards(count: int) -> SafeString:
    """Draw the backs of cards that nobody has seen."""
    back = (
        '<svg class="card" viewBox="0 0 100 140" role="img" aria-label="An unknown card">'
        '<use href="{}#back"/></svg>'
    )
    return format_html_join("", back, [[sprite_url()]] * count)


@register.filter
def grouped(number: float) -> str:
    """Write a whole number with commas between the thousands."""
    return f"{number:,.0f}"


@register.filter
def share_of(part: int, whole: int) -> float:
    """Divide, for `percent` to write."""
    return part / whole if whole else 0


@register.filter
def briefly(rules: Rules) -> str:
    """List some rules on one line."""
    return ", ".join(f"{name.replace('_', ' ')}: {value}" for name, value in rules.items())
