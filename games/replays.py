"""Playing a game for a request: in its lane, checked against what was stored, and cached."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from games.domain.table.games import TableGame
from games.domain.table.result import GameResult
from games.guards.lanes import lane_for
from games.models import Game

# A replay page asks for its game again with each batch of rounds. Short ones cost little.
MIN_ROUNDS_KEPT = 1_000
MAX_KEPT = 3

_kept: LRUCache[str, GameResult] = LRUCache(MAX_KEPT)
_lock = threading.Lock()


@contextmanager
def playing(game: TableGame | Game) -> Iterator[GameResult]:
    """Give a game's record. The lane is held for the block, since showing it is costly too."""
    dealt = game.set_up() if isinstance(game, Game) else game
    with lane_for(dealt).turn():
        result = _play(dealt)
        if isinstance(game, Game):
            game.verify(result)
        yield result


def _play(game: TableGame) -> GameResult:
    key = repr((game.key, vars(game)))
    with _lock:
        result = _kept.get(key)
    result = result or game.play()
    if len(result.rounds) >= MIN_ROUNDS_KEPT:
        with _lock:
            _kept[key] = result
    return result
