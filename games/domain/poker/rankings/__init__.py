"""The registry of rankings."""

from games.domain.poker.rankings.base import Ranking
from games.domain.poker.rankings.high import ACE_LOW, SHORT_DECK, STANDARD
from games.domain.registry import Registry

RANKINGS = Registry[Ranking]("ranking", STANDARD, ACE_LOW, SHORT_DECK)
