"""Reading settings from the environment, with a clear error for a bad one."""

import os
import secrets
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import dj_database_url  # `env.db` misreads a socket's path as the host, and a + in a name.
import environ
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()
# A blank variable counts as unset.
env.ENVIRON = {name: value.strip() for name, value in os.environ.items() if value.strip()}


def switch(name: str, default: bool) -> bool:
    """Read an on-or-off variable. Left to itself, `env.bool` takes a mistyped one for off."""
    if (value := env.str(name, "0").lower()) not in ("1", "true", "yes", "0", "false", "no"):
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")
    return bool(env.bool(name, default))


def number(name: str, default: int, least: int = 0) -> int:
    """Read a whole number."""
    with suppress(ValueError):
        if (value := env.int(name, default)) >= least:
            return int(value)
    raise ImproperlyConfigured(f"{name} must be a whole number from {least} up, not {env(name)!r}.")


def words(name: str) -> list[str]:
    """Read a list that commas or spaces separate."""
    return " ".join(env.list(name, default=[])).split()


def package_folder(name: str) -> Path:
    """Find an installed package without importing it."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ImproperlyConfigured(f"The package {name} is not installed.")
    return Path(spec.origin).parent


def database(data_dir: Path) -> dict[str, Any]:
    """Give Django's settings for `DATABASE_URL`, or for the SQLite file in the data folder."""
    config: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3"}
    if url := env.str("DATABASE_URL", ""):
        with suppress(ValueError):  # The error would quote the URL, password and all.
            config = dict(dj_database_url.parse(url))
    else:
        config["NAME"] = str(data_dir / "cardsite.sqlite3")
        with suppress(OSError):  # Commands that need no database must work without the folder.
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not config.get("NAME") or not config["ENGINE"].endswith(("sqlite3", "postgresql")):
        raise ImproperlyConfigured("DATABASE_URL must be like postgres://user:password@host/name.")
    # A server that vanishes without a word is given up in half a minute, not in two hours.
    options: dict[str, Any] = {
        "connect_timeout": 5,
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "keepalives_count": 4,
        "tcp_user_timeout": 30_000,
    }
    if config["ENGINE"].endswith("sqlite3"):
        # Taking the write lock at BEGIN makes writers queue; upgrading to it later makes them fail.
        options = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL",
        }
    elif find_spec("psycopg") is None:
        # Under run.py, a bare `pip` would install it somewhere else.
        install = f'{sys.executable} -m pip install "psycopg[binary]"'
        raise ImproperlyConfigured(f"PostgreSQL needs its driver: {install}")
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}


@cache
def secret_key(data_dir: Path) -> str:
    """Give `CARDSITE_SECRET_KEY`, or the key kept in the data folder, made on first use."""
    if key := env.ENVIRON.get("CARDSITE_SECRET_KEY"):  # `env.str` would expand a leading $.
        return str(key)
    path = data_dir / "secret-key"
    try:
        if not _key_in(path):
            from filelock import FileLock

            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(f"{path}-lock"):  # Two first starts must end with the same key.
                if not _key_in(path):
                    draft = path.with_name("secret-key-draft")
                    draft.touch(mode=0o600)
                    draft.write_text(secrets.token_urlsafe(50))
                    draft.replace(path)  # So that a crash or a full disk never leaves half a key.
        return _key_in(path)
    except OSError as error:
        raise ImproperlyConfigured(f"The secret key cannot be kept: {error}.") from error


def _key_in(path: Path) -> str:
    """Read a kept key. One that is missing or damaged is empty, and so is made again."""
    with suppress(FileNotFoundError, UnicodeDecodeError):
        return path.read_text("utf-8").strip("\0").strip()
    return ""
