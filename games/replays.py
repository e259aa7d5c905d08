"""Playing a game for a request: in its lane, checked against what was stored, and cached."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache, cached

from games.domain.table.game import TableGame
from games.domain.table.result import GameResult
from games.guards.lanes import lane_for
from games.models import Game

# A replay page asks for its game again with each batch of rounds. Even a short one takes room.
MAX_ROUNDS_KEPT = 300_000
_kept = LRUCache[str, GameResult](MAX_ROUNDS_KEPT, getsizeof=lambda game: len(game.rounds) + 1_000)


@contextmanager
def playing(game: TableGame | Game) -> Iterator[GameResult]:
    """Give a game's record. The lane is held for the block, since showing it is costly too."""
    dealt = game.set_up() if isinstance(game, Game) else game
    with lane_for(dealt).turn():
        result = _play(dealt)
        if isinstance(game, Game):
            game.verify(result)
        yield result


@cached(_kept, key=lambda game: repr((game.key, vars(game))), lock=threading.Lock())
def _play(game: TableGame) -> GameResult:
    return game.play()
