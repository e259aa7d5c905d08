"""The package's version, which the build asks for.

Pip installs nothing when the version is the one it has. So the number is followed by a digest of
the source, which differs for every change, whether or not git and its tags are at hand.
"""

import hashlib
from pathlib import Path

NUMBER = "1.1.0"

_ROOT = Path(__file__).resolve().parents[1]
_SHIPPED = ("pyproject.toml", "cardsite/**/*", "games/**/*", "static/**/*", "templates/**/*")


def version() -> str:
    """Give the version, such as 1.1.0+src3f2a9c1b04."""
    digest = hashlib.sha256()
    names = {path.relative_to(_ROOT).as_posix() for glob in _SHIPPED for path in _ROOT.glob(glob)}
    for name in sorted(names):
        if (_ROOT / name).is_file() and "__pycache__" not in name:
            digest.update(name.encode() + b"\0" + (_ROOT / name).read_bytes())
    return f"{NUMBER}+src{digest.hexdigest()[:10]}"
