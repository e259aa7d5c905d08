"""Adding up a file's showdowns."""

from collections import Counter

from games.domain.names import default_name
from games.domain.poker.judging import Showdown

MAX_PLAYERS = 500  # Memory must stay flat even if every line has new names.


class Totals:
    """Wins by seat or, where people change seats from line to line, by name."""

    def __init__(self) -> None:
        self.unfinished = 0
        self._wins: dict[tuple[int, str], int] = {}
        self._others: Counter[str] = Counter()

    def add(self, showdown: Showdown) -> None:
        """Count one showdown."""
        winners, players = showdown.winners, list(enumerate(showdown.deal.names, 1))
        if not winners:
            self._others["One hand alone"] += 1
            return
        self.unfinished += showdown.deal.to_come > 0
        for player in players[: MAX_PLAYERS - len(self._wins)]:
            self._wins.setdefault(player, 0)
        winner = players[winners[0] - 1]
        if len(winners) == 1 and winner in self._wins:
            self._wins[winner] += 1
        else:
            self._others["Tie" if len(winners) > 1 else "Other players"] += 1

    def rows(self) -> list[tuple[str, int]]:
        """Give each player's wins, then the ties and anything else."""
        seats, names = ({player[part] for player in self._wins} for part in (0, 1))
        keep_their_seats = len(seats) == len(names) == len(self._wins)
        wins: Counter[str] = Counter()
        for (seat, name), count in self._wins.items():
            is_seated = keep_their_seats and name != default_name(seat)
            wins[f"{default_name(seat)} ({name})" if is_seated else name] += count
        return [*wins.items(), *(({"Tie": 0} if wins else {}) | dict(self._others)).items()]
