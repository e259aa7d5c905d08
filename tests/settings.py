"""The real settings, pointed away from the user's own data."""

import os
from pathlib import Path

_SCRATCH = Path(__file__).resolve().parents[1] / ".test-data"
for _name in [name for name in os.environ if name.startswith("CARDSITE_")]:
    if not _name.startswith("CARDSITE_TEST_"):
        del os.environ[_name]
os.environ["CARDSITE_DATA_DIR"] = str(_SCRATCH)
# Kept between runs, and shared with the servers that tests start: compiling takes a while.
os.environ["CARDSITE_CACHE_DIR"] = str(_SCRATCH / "cache")

from cardsite.settings import *  # noqa: E402, F403
from cardsite.settings import DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # Threads cannot share an in-memory database safely.
    DATABASES["default"]["TEST"] = {"NAME": str(_SCRATCH / "test.sqlite3")}
CARDSITE_RATE_LIMIT = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Spares each test client a scan of the static files.
