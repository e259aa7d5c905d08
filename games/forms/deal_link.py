"""The address of the showdown page with a deal filled in."""

from django.urls import reverse
from django.utils.http import urlencode

from games.domain.poker.deal import Deal
from games.forms.deal_text import MAX_SEATS, DealText


def showdown_link(deal: Deal) -> str:
    """Give the path, or nothing if the page has too few seats for the deal."""
    if len(deal.holdings) > MAX_SEATS:
        return ""
    fields = {name: text for name, text in DealText.from_deal(deal).as_data().items() if text}
    return f"{reverse('showdown')}?{urlencode(fields)}"
