"""The showdown page. Its address holds the deal, so nothing is stored."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games.domain.cards import FULL_DECK, Suit
from games.domain.errors import InputError
from games.domain.notation import is_readable, readable_codes
from games.domain.poker.variants import VARIANTS
from games.forms.entry import MAX_SEATS, Entry
from games.forms.showdown import ShowdownForm
from games.guards import lanes
from games.guards.clients import COOKIE_LIFE
from games.presenters.chances import ChancesView
from games.presenters.links import link
from games.simulation.chances import find_equity

VARIANT_COOKIE = "cardsite_variant"
PICKER_ROWS = [
    [card for card in reversed(FULL_DECK) if card.suit is suit] for suit in reversed(Suit)
]


@require_safe
def showdown(request: HttpRequest) -> HttpResponse:
    """Show the form and, once it holds a deal, who wins and why."""
    entry = Entry.from_query(request.GET)
    if not request.GET and request.COOKIES.get(VARIANT_COOKIE) in VARIANTS:
        entry = Entry(request.COOKIES[VARIANT_COOKIE])
    edit = request.GET.get("edit", "")
    if edit == "random":
        return redirect(_address(entry.dealt_at_random()))
    try:
        if edit:
            return _page(request, ShowdownForm(_edited(entry, edit, request), check=False))
        if (spread := entry.with_whole_deal_spread()) != entry:
            return redirect(_address(spread))
    except InputError as error:
        return _page(request, ShowdownForm(entry, check=False), paste_error=str(error))
    form = ShowdownForm(entry, check="hand1" in request.GET or not entry.is_blank)
    if not form.is_valid():
        offer = form.fits and link("showdown", entry.as_data() | {"variant": form.fits.key})
        return _page(request, form, offer=offer)
    response = _page(request, form, **_answer(form))
    response.set_cookie(VARIANT_COOKIE, form.deal.variant.key, COOKIE_LIFE, samesite="Lax")
    return response


@require_safe
def read_field(request: HttpRequest) -> JsonResponse:
    """Read one field's text for the picker, since the browser has no card reader of its own."""
    text = request.GET.get("text", "")
    return JsonResponse(
        {
            "cards": readable_codes(text),
            "readable": is_readable(text),
            "whole_deal": Entry.from_query(request.GET).is_whole_deal(text),
        }
    )


def _edited(entry: Entry, edit: str, request: HttpRequest) -> Entry:
    """Carry out a button or a paste, without judging the deal. "keep" changes nothing."""
    removals = {f"remove{seat}": seat for seat in range(1, MAX_SEATS + 1)}
    if edit in removals:
        return entry.without_seat(removals[edit])
    if edit == "add":
        return entry.with_seat_added()
    if edit == "paste":
        return entry.with_paste(request.GET.get("pasted", ""))
    return Entry(entry.variant) if edit == "clear" else entry


def _answer(form: ShowdownForm) -> dict[str, Any]:
    answer: dict[str, Any] = {
        "deal": form.deal,
        "showdown": form.showdown,
        "share_url": _address(Entry.from_deal(form.deal, form.entry.seed)),
    }
    if form.shows_chances:
        with lanes.KERNELS.turn():
            equity = find_equity(form.deal, seed=form.sampling_seed, threads=1)
            answer["chances"] = ChancesView.of(equity, form.showdown)
    return answer


def _page(request: HttpRequest, form: ShowdownForm, **context: Any) -> HttpResponse:
    context |= {
        "form": form,
        "variants": VARIANTS.values(),
        "picker_rows": PICKER_ROWS,
        "may_add": len(form.entry.hands) < MAX_SEATS,
    }
    return render(request, "showdown/page.html", context)


def _address(entry: Entry) -> str:
    return link("showdown", entry.as_data())
