"""Sentences that say who won a round or a game, and why."""

from collections import Counter
from collections.abc import Sequence

from games.domain.names import told_apart
from games.domain.table.games import GAMES
from games.domain.table.result import GameResult, Status
from games.domain.table.rounds import Play, Reason, Round
from games.domain.wording import counted, listed

MAX_NAMES = 4


def narrate_deal(result: GameResult) -> str:
    """Describe the table before the first round."""
    sizes = [len(pile) for pile in result.piles]
    low, high = min(sizes), max(sizes)
    each = counted(low, "card") if low == high else f"{low} to {high} cards"
    aside = len(result.deck) - sum(sizes) if result.deck else 0
    ending = f", with {counted(aside, 'card')} set aside." if aside else "."
    return f"{len(sizes)} players start with {each} each{ending}"


def narrate_round(result: GameResult, number: int) -> str:
    """Say who took round `number`, counted from 1, and why. Round 0 is the deal."""
    return narrate_played(result, result.rounds[number - 1]) if number else narrate_deal(result)


def narrate_played(result: GameResult, played: Round) -> str:
    """Say who took one of a game's rounds, and why."""
    sentences = [_outcome(played, result)]
    if played.returned and played.reason not in (Reason.KEPT, Reason.DRAWN):
        sentences.append("No contest is left, so the carried cards go back to their owners.")
    out = sorted({play.seat for play in played.plays if not played.scores[play.seat - 1]})
    if out and GAMES[result.game].replays_won_cards:
        sentences.append(f"{_names(out, result.names)} {'is' if len(out) == 1 else 'are'} out.")
    return " ".join(sentences)


def narrate_ending(
    status: str,
    *,
    players: Sequence[str],
    winners: Sequence[int],
    scores: Sequence[int],
    rounds: int,
    cycle: int | None,
) -> str:
    """Say how a game ended, from the parts of its outcome that are stored."""
    if status == Status.ENDLESS:
        return f"Endless: repeats every {counted(cycle or 0, 'round')}."
    if status == Status.ROUND_LIMIT:
        return f"Stopped at the round limit of {rounds:,}, with no winner."
    names = told_apart(players)
    who = listed(names[seat - 1] for seat in winners)
    if len(winners) == len(names) > MAX_NAMES:
        who = f"all {len(names)} players"
    if status == Status.DRAWN:
        return f"A draw between {who} after {counted(rounds, 'round')}: a war could not be fought."
    cards = counted(max(scores), "card")
    if len(winners) > 1:
        return f"A draw between {who}, with {cards} each."
    return f"{who} wins with {cards} after {counted(rounds, 'round')}."


def narrate_result(result: GameResult) -> str:
    """Say how a played game ended."""
    return narrate_ending(
        result.status,
        players=result.players,
        winners=result.winners,
        scores=result.scores,
        rounds=len(result.rounds),
        cycle=result.cycle,
    )


def _outcome(played: Round, result: GameResult) -> str:
    opening = _ranked(played, result, war=0)
    tie = _tie(opening, result.names)
    wars = {1: "war", 2: "a double war", 3: "a triple war"}.get(played.wars, f"{played.wars} wars")
    if played.winner is None:
        if played.reason is Reason.DRAWN:
            return f"{tie}: {wars}! {_short_of_cards(played, result)}, so the game is drawn."
        if played.reason is Reason.KEPT:
            return f"{tie}, so everyone keeps their own card."
        return f"{tie}, so the cards stay on the table."
    winner = result.names[played.winner - 1]
    takes = f"{winner} takes {counted(len(played.taken), 'card')}"
    if carried := len(played.taken) - len(played.plays):
        takes += f", {carried} of them carried"
    match played.reason:
        case Reason.NO_OPPONENT:
            return f"{winner} has no opponent left and keeps {opening[0].card.face}."
        case Reason.RANK:
            return f"{takes}: {_beats(opening)}."
        case Reason.SUIT:
            return f"{tie}. {takes} by suit: {_beats(opening)}."
        case Reason.WAR:
            return f"{tie}: {wars}! {takes}: {_beats(_ranked(played, result, played.wars))}."
        case Reason.OUT_OF_CARDS:
            return f"{tie}: {wars}! {takes}, as nobody else has the cards to fight on."
        case _:
            last_tie = _beats(_ranked(played, result, played.wars - 1))
            return f"{tie}: {wars}! Nobody has the cards to fight on. {takes} by suit: {last_tie}."


def _short_of_cards(played: Round, result: GameResult) -> str:
    last_tie = _ranked(played, result, played.wars - 1)
    laid = Counter(play.seat for play in played.plays)
    short = sorted(
        play.seat
        for play in last_tie
        if play.card.rank is last_tie[0].card.rank
        and played.pile_sizes[play.seat - 1] - laid[play.seat] <= result.rules["down"]
    )
    return f"{_names(short, result.names)} {'has' if len(short) == 1 else 'have'} too few cards"


def _ranked(played: Round, result: GameResult, war: int) -> list[Play]:
    """The cards turned up at one stage of the round, best first."""
    value = GAMES[result.game].table_class.card_value
    return sorted(
        (play for play in played.plays if play.war == war and play.face == "up"),
        key=lambda play: (value(result.rules, play.card), play.card.suit),
        reverse=True,
    )


def _beats(ranked: list[Play]) -> str:
    return f"{ranked[0].card.face} beats {ranked[1].card.face}"


def _tie(ranked: list[Play], players: Sequence[str]) -> str:
    rank = ranked[0].card.rank
    seats = sorted(play.seat for play in ranked if play.card.rank is rank)
    return f"{_names(seats, players)} tie with {rank.plural}"


def _names(seats: Sequence[int], players: Sequence[str]) -> str:
    if len(seats) > MAX_NAMES:
        return f"{len(seats)} players"
    return listed(players[seat - 1] for seat in seats)
