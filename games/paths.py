"""Where Cardsite keeps its files. Nothing is ever written inside the package."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_dir() -> Path:
    """Give the folder for the SQLite database and the generated secret key."""
    return _folder("CARDSITE_DATA_DIR") or user_data_path("cardsite", appauthor=False)


def cache_dir() -> Path:
    """Give the folder for compiled kernels, which can be deleted at any time."""
    return _folder("CARDSITE_CACHE_DIR") or data_dir() / "cache"


def _folder(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser().absolute() if value else None
