"""All the cards in one SVG, which every page refers to."""

from functools import cache

from django.template.loader import render_to_string
from django.urls import reverse

from games.presenters import card_art
from games.presenters.versions import version_of


@cache
def sprite() -> bytes:
    """Draw the cards."""
    return render_to_string("cards/sprite.svg", {"faces": card_art.faces()}).encode()


@cache
def sprite_url() -> str:
    """Give the address of this very drawing."""
    return f"{reverse('card-sprite')}?v={version_of(sprite())}"
