"""Playing a game for a request: once for all its viewers, and checked against what was stored."""

from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from games.domain.table.game import TableGame
from games.domain.table.recording import Recording
from games.guards import lanes
from games.guards.sharing import SharedWork
from games.models import Game
from games.simulation.game_chances import GameChances, find_chances

# A replay page asks for its game again with each batch of rounds. Even a short one takes room.
MAX_ROUNDS_KEPT = 500_000
MAX_CHANCES_KEPT = 200
_recordings = SharedWork[Recording](
    LRUCache(MAX_ROUNDS_KEPT, getsizeof=lambda game: len(game.rounds) + 1_000)
)
_chances = SharedWork[GameChances](LRUCache(MAX_CHANCES_KEPT))


def recording_of(game: TableGame | Game) -> Recording:
    """Give a game's recording, of which any few rounds are cheap to show."""
    dealt = _dealt(game)
    result = _recordings.get(_key(dealt), lambda: _record(dealt))
    if isinstance(game, Game):
        game.verify(result)
    return result


@contextmanager
def writing_out(game: TableGame | Game) -> Iterator[Recording]:
    """Give a game's recording, and hold a lane for the block, which goes through every round."""
    result = recording_of(game)
    with lanes.lane_for(len(result.rounds)).turn():
        yield result


def chances_of(game: TableGame | Game) -> GameChances:
    """Give each player's chance of winning, round by round."""
    result = recording_of(game)

    def estimate() -> GameChances:
        with lanes.CHANCES.turn():
            return find_chances(result)

    return _chances.get(_key(_dealt(game)), estimate)


def _dealt(game: TableGame | Game) -> TableGame:
    return game.set_up() if isinstance(game, Game) else game


def _key(game: TableGame) -> str:
    return repr((game.key, vars(game)))


def _record(game: TableGame) -> Recording:
    """Only playing shows how long a game is, so each starts in the quick lane."""
    table = game.table_at()
    with lanes.GAMES.turn():
        if table.play_on(lanes.MAX_SHORT_ROUNDS):
            return game.record(table)
    with lanes.LONG_GAMES.turn():
        return game.record(table)
