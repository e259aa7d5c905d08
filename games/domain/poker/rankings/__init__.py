"""The registry of the rankings that a game can be played by."""

from games.domain.poker.rankings.base import Ranking, SplitPot
from games.domain.poker.rankings.high import STANDARD
from games.domain.poker.rankings.low import ACE_TO_FIVE, DEUCE_TO_SEVEN, EIGHT_OR_BETTER
from games.domain.registry import Registry

HI_LO = SplitPot(
    "hi-lo",
    "Hi-lo",
    "Half to the best high hand, and half to the best low of eight or better, if there is one.",
    (STANDARD, EIGHT_OR_BETTER),
)

RANKINGS = Registry[Ranking | SplitPot]("ranking", STANDARD, ACE_TO_FIVE, DEUCE_TO_SEVEN, HI_LO)
