"""Routes that calculate, and store nothing."""

from django.http import HttpRequest, JsonResponse
from ninja import Router

from games.api.bodies import EquityBody, ShowdownBody
from games.api.documents import REFUSALS
from games.api.warnings import warns_of_rounded_seeds
from games.domain import showdown
from games.domain.poker.deal import Deal
from games.domain.poker.documents import Showdown
from games.guards import lanes
from games.simulation.chances import find_equity
from games.simulation.documents import Equity

router = Router()


@router.post("/showdowns", response={200: Showdown, **REFUSALS})
def judge_a_showdown(request: HttpRequest, body: ShowdownBody) -> JsonResponse:
    """Say who wins, and why."""
    return JsonResponse(showdown(**dict(body)).as_dict())


@router.post("/equity", response={200: Equity, **REFUSALS})
@warns_of_rounded_seeds
def find_the_chances(request: HttpRequest, body: EquityBody) -> JsonResponse:
    """Give each hand's chances to win. `trials` is capped at about a second's work."""
    deal = Deal.read(body.hands, body.variant, body.board, body.dead, body.names)
    with lanes.KERNELS.turn():
        equity = find_equity(deal, trials=body.trials, seed=body.seed, threads=1, capped=True)
        return JsonResponse(equity.as_dict())
