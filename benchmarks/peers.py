"""The evaluators that Cardsite is measured against, kept out of its own environment."""

import subprocess
import sys
from pathlib import Path

from cardsite.bootstrap import PIP_INSTALL

PEERS = ("icepool==2.1.3", "pkrbot==1.1.0", "pokerfast==0.2.0", "pokerkit==0.7.7")
FOLDER = Path(__file__).resolve().parents[1] / ".test-data" / "peers"


def install_peers() -> None:
    """Install the peers in a folder of their own, and let this process import from it."""
    stamp = FOLDER / "installed"
    if not stamp.exists() or stamp.read_text() != str(PEERS):
        target = ["--target", str(FOLDER), "--upgrade", "--no-deps"]
        subprocess.run([sys.executable, *PIP_INSTALL, *target, *PEERS], check=True)
        stamp.write_text(str(PEERS))
    sys.path.insert(0, str(FOLDER))
