"""What is stored: games, simulations with their chunks, workers' heartbeats and checked files."""

from games.models.checked_file import CheckedFile, ResultPage
from games.models.game import Game
from games.models.simulation import Simulation
from games.models.work import Chunk, Heartbeat

__all__ = ["CheckedFile", "Chunk", "Game", "Heartbeat", "ResultPage", "Simulation"]
