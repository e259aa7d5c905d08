"""The last release, unpacked beside this checkout so that a benchmark can time the two in turns."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import mkdtemp

from tests.support.processes import CHECKOUT, RELEASE_COMMIT, Processes

_FOLDER = CHECKOUT / ".test-data" / f"release-{RELEASE_COMMIT[:7]}"


def release_checkout() -> Path:
    """Give the folder of the release's source, which is taken from git on first use."""
    if not _FOLDER.exists():
        command = ["git", "archive", "--format=zip", RELEASE_COMMIT]
        archive = subprocess.run(command, cwd=CHECKOUT, capture_output=True)
        if archive.returncode:
            raise SystemExit("Timing the release needs a git clone with its whole history.")
        _FOLDER.parent.mkdir(exist_ok=True)
        draft = Path(mkdtemp(dir=_FOLDER.parent))
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(draft)
        draft.rename(_FOLDER)
    return _FOLDER


def release_processes(folder: Path) -> Processes:
    """Run the release's commands, on this environment's libraries."""
    return Processes(folder, (sys.executable, str(release_checkout() / "manage.py")))
