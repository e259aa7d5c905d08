"""A played game that writes a round down only when it is looked at, so a long one opens quickly."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import overload

from games.domain.table.engine import Table, scores_in
from games.domain.table.position import Position
from games.domain.table.result import GameResult
from games.domain.table.rounds import Round


class Rounds(Sequence[Round]):
    """A finished table's rounds. Each is played again, on a new table, from its snapshot."""

    def __init__(self, finished: Table, new_table: Callable[[], Table]) -> None:
        self.wars = sum(finished.wars.values())
        self.with_wars = list(finished.wars)
        self._history = finished.history
        self._new_table = new_table

    def __len__(self) -> int:
        return len(self._history) - 1

    def __iter__(self) -> Iterator[Round]:
        return self._played(range(len(self)))

    @overload
    def __getitem__(self, index: int) -> Round: ...

    @overload
    def __getitem__(self, index: slice) -> list[Round]: ...

    def __getitem__(self, index: int | slice) -> Round | list[Round]:
        places = range(len(self))[index]
        if isinstance(places, range):
            return list(self._played(places))
        return self.table_after(places).record_round()

    def table_after(self, number: int) -> Table:
        """Lay the cards out as a round left them. Round 0 is the start."""
        table = self._new_table()
        table.restore(self._history[number])
        return table

    def scores_after(self, number: int) -> tuple[int, ...]:
        """Give each seat's score after a round, without playing it again."""
        return scores_in(self._history[number])

    def _played(self, places: range) -> Iterator[Round]:
        table = self._new_table()
        for place in places:
            if place == places.start or places.step != 1:
                table.restore(self._history[place])
            yield table.record_round()


@dataclass(frozen=True)
class Recording(GameResult):
    """What the site keeps of a game. Only its document costs more for a longer game."""

    rounds: Rounds = field(repr=False)  # type: ignore[assignment]

    @property
    def wars(self) -> int:
        """How many wars were fought."""
        return self.rounds.wars

    def scores_after(self, number: int) -> tuple[int, ...]:
        """Give each seat's cards after a round."""
        return self.rounds.scores_after(number)

    def position_after(self, number: int) -> Position:
        """Say where the cards lie after a round."""
        return self.rounds.table_after(number).position

    def next_war(self, number: int) -> int | None:
        """Find the first round after this one that has a war."""
        place = bisect_right(self.rounds.with_wars, number)
        return self.rounds.with_wars[place] if place < len(self.rounds.with_wars) else None
