"""The graphs under a replay: each player's cards, and each player's chance of winning."""

import math
from collections.abc import Sequence

from games.domain.table.recording import Recording
from games.domain.wording import listed, percent
from games.presenters.charts import Chart, Scale, Shape, Table, count_tick, dots, line, percent_tick
from games.simulation.game_chances import GameChances, Point

MAX_POINTS = 3_000  # In all of a graph's lines together.
MAX_POINTS_A_LINE = 300
MAX_COLOURS = 6
MAX_NAMED = 3  # In the line that gives the chances at one round.
TABLE_ROWS = 20
HEIGHT = 170


def scores_chart(result: Recording, shown_to: int) -> Chart:
    """Draw each player's cards over a game, sampled if it is long, and covered after a round."""
    last = len(result.rounds)
    numbers = _spread(last, min(MAX_POINTS_A_LINE, MAX_POINTS // len(result.players)))
    scores = [result.scores_after(number) for number in numbers]
    x, y = Scale(0, last), Scale(0, max(map(max, scores)), downward=True)
    # Thousands of points share a few hundred coordinates, so each of those is written once.
    xs = [f"{x.at(number):g} " for number in numbers]
    ys = [f"{y.at(cards):g}" for cards in range(int(y.high) + 1)]
    paths = [
        "M" + "L".join([at + ys[cards] for at, cards in zip(xs, column, strict=True)])
        for column in zip(*scores, strict=True)
    ]
    rows = [[f"{n:,}", *map(str, result.scores_after(n))] for n in _spread(last, TABLE_ROWS)]
    return Chart(
        "Each player's cards over the game",
        x_title="Round",
        x_ticks=x.ticks(count_tick, least_step=1),
        y_ticks=y.ticks(count_tick, least_step=1),
        shapes=[*_lines(result, paths), _veil(x, shown_to)],
        table=Table(["Round", *result.names], rows),
        height=HEIGHT,
        style="chart-seek",
    )


def chances_chart(result: Recording, chances: GameChances) -> Chart:
    """Draw each player's chance of winning over a game, and mark the swing."""
    points, last = chances.points, len(result.rounds)
    x, y = Scale(0, last), Scale(0, 1, downward=True)
    paths = [
        line((x.at(point.round), y.at(point.wins[seat])) for point in points)
        for seat in range(len(result.players))
    ]
    shapes = _lines(result, paths)
    if swing := chances.swing:
        at = x.at(swing.round)
        shapes.append(Shape("swing", line([(at, 0), (at, 100)])))
        shapes.append(Shape("dot", dots([(at, y.at(swing.after))]), "The biggest swing"))
    rows = [[f"{point.round:,}", *map(_chance, point.wins)] for point in points]
    return Chart(
        "Each player's chance of winning",
        x_title="Round",
        x_ticks=x.ticks(count_tick, least_step=1),
        y_ticks=y.ticks(percent_tick),
        shapes=[*shapes, _veil(x, last)],
        table=Table(["Round", *result.names], rows),
        height=HEIGHT,
        style="chart-seek",
    )


def standing_at(result: Recording, point: Point) -> str:
    """Say who has the best chances at one point."""
    best = sorted(zip(result.names, point.wins, strict=True), key=lambda pair: -pair[1])
    chances = [f"{_chance(share)} for {name}" for name, share in best[:MAX_NAMED] if share]
    when = f"After round {point.round:,}" if point.round else "At the deal"
    return f"{when}: {listed(chances) or 'nobody wins outright'}."


def swing_sentence(result: Recording, chances: GameChances) -> str:
    """Say what the round that swung the game did."""
    if not (swing := chances.swing):
        return ""
    return (
        f"Round {swing.round:,} swung the game most: the chance for {result.names[swing.seat - 1]} "
        f"went from {_chance(swing.before)} to {_chance(swing.after)}."
    )


def _chance(share: float) -> str:
    return percent(share, 0)


def _lines(result: Recording, paths: Sequence[str]) -> list[Shape]:
    """With many players only those who matter get colours, and they are drawn last, on top."""
    leaders = _leaders(result)
    shapes = [
        Shape(f"line series-{number}", paths[seat], result.names[seat])
        for number, seat in enumerate(leaders, 1)
    ]
    others = "".join(path for seat, path in enumerate(paths) if seat not in leaders)
    name = "The others" if leaders else "Everyone"
    return [Shape("line series-other", others, name), *shapes] if others else shapes


def _leaders(result: Recording) -> list[int]:
    """Pick, from 0, those with most cards at the end, then those who held most along the way."""
    seats = range(len(result.players))
    if len(seats) <= MAX_COLOURS:
        return list(seats)
    last = len(result.rounds)
    # Most players are out early, so the early rounds are looked at closely.
    numbers = {*_spread(last, 100), *range(min(last, 100))}
    held = [sum(column) for column in zip(*map(result.scores_after, numbers), strict=True)]
    merits = list(zip(result.scores, held, strict=True))
    best_left_out = sorted(merits, reverse=True)[MAX_COLOURS]
    return [seat for seat in seats if merits[seat] > best_left_out]


def _veil(x: Scale, number: int) -> Shape:
    """Cover the rounds after one. js/replay/graphs.js moves this as the game is played."""
    return Shape("veil", f"M{x.at(number):g} -4H102V103H{x.at(number):g}Z" * (number < x.high))


def _spread(last: int, most: int) -> list[int]:
    """Pick about `most` evenly spaced numbers from 0 to `last`, with both ends."""
    return [*range(0, last, math.ceil(last / most)), last]
