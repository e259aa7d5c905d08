"""What the replay shows at each round. The page and its script both draw from these frames."""

from typing import Any, TypedDict

from games.domain.cards import Card
from games.domain.table.games import GAMES
from games.domain.table.narration import narrate_round
from games.domain.table.result import GameResult

BATCH = 200  # Rounds that the script fetches at a time.
LOG_ROUNDS = 9


class SeatFrame(TypedDict):
    """One seat in one round."""

    plays: list[dict[str, Any]]
    pile: int
    won: int
    out: bool


class Frame(TypedDict):
    """The table at the end of one round. Round 0 is the deal."""

    number: int
    sentence: str
    winner: int | None
    wars: int
    carried: list[dict[str, Any]]
    claims_carried: bool
    next_war: int | None
    seats: list[SeatFrame]


def frames(result: GameResult, start: int, count: int) -> list[Frame]:
    """Give the frames of `count` rounds from `start`, or as many as there are."""
    last = len(result.rounds)
    stop = min(start + count, last + 1)
    next_war = next((n for n in range(stop, last + 1) if result.rounds[n - 1].wars), None)
    backwards = []
    for number in reversed(range(start, stop)):
        backwards.append(_frame(result, number, next_war))
        if backwards[-1]["wars"]:
            next_war = number
    return backwards[::-1]


def log_start(result: GameResult, number: int) -> int:
    """Give the first round of the log that has round `number` near its middle."""
    return max(0, min(number - LOG_ROUNDS // 2, len(result.rounds) + 1 - LOG_ROUNDS))


def _card(card: Card) -> dict[str, Any]:
    return {"card": card.code, "name": card.name}


def _frame(result: GameResult, number: int, next_war: int | None) -> Frame:
    played = result.rounds[number - 1] if number else None
    sizes, scores = result.pile_sizes_after(number), result.scores_after(number)
    can_be_out = GAMES[result.game].replays_won_cards
    seats: list[SeatFrame] = [
        {"plays": [], "pile": size, "won": score, "out": can_be_out and not size}
        for size, score in zip(sizes, scores, strict=True)
    ]
    for play in played.plays if played else ():
        seats[play.seat - 1]["plays"].append(
            _card(play.card) | {"face": play.face, "war": play.war}
        )
    return {
        "number": number,
        "sentence": narrate_round(result, number),
        "winner": played.winner if played else None,
        "wars": played.wars if played else 0,
        "carried": [_card(card) for card in played.carried] if played else [],
        "claims_carried": bool(played and len(played.taken) > len(played.plays)),
        "next_war": next_war,
        "seats": seats,
    }
