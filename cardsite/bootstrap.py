"""What `run.py` does: keep `.venv` up to date, then run in it. Standard library only."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Present while an install is under way, so finding it means that the last one was cut short.
UNFINISHED = VENV / "install-unfinished"
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
TOOLS = {
    "test": ("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"),
    "benchmark": ("-m", "benchmarks"),
}


def main(arguments: list[str]) -> int:
    """Serve the site, run `test` or `benchmark`, or pass the arguments to `manage.py`."""
    command, *rest = arguments or ["serve"]
    pin_files = ["requirements.txt", *(["requirements-dev.txt"] if command == "test" else [])]
    try:
        install(pin_files)
    except (subprocess.CalledProcessError, OSError) as error:
        print(f"Setting up .venv failed; run this again to retry. {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Set-up was interrupted; the next start finishes it.", file=sys.stderr)
        return 130
    if command in TOOLS:
        os.chdir(CHECKOUT)
        return _hand_over([*TOOLS[command], *rest])
    return _hand_over([str(CHECKOUT / "manage.py"), command, *rest])


def install(pin_files: list[str]) -> None:
    """Install the pinned packages, unless these very pins are installed already."""
    if UNFINISHED.exists() or not PYTHON.exists() or not any(VENV.glob("installed-*")):
        # Pip trusts a half-written package, so the only sure repair is to start afresh.
        print("Making .venv …", file=sys.stderr)
        _run([sys.executable, "-m", "venv", "--clear", str(VENV)])
    for name in pin_files:
        pins, stamp = CHECKOUT / name, VENV / f"installed-{name}"
        digest = hashlib.sha256(pins.read_bytes()).hexdigest()
        if not stamp.exists() or stamp.read_text() != digest:
            print(f"Installing {name}, which takes a minute or so …", file=sys.stderr)
            UNFINISHED.touch()
            _run([str(PYTHON), *PIP_INSTALL, "-r", str(pins)])
            stamp.write_text(digest)
            UNFINISHED.unlink()


def _run(command: list[str]) -> None:
    # Standard input and output belong to the command that follows, which may be in a pipe.
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=sys.stderr)


def _hand_over(arguments: list[str]) -> int:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # Signals then reach the server itself.
    # On Windows `exec` would return to the prompt while the server ran on.
    with subprocess.Popen(command) as child:
        try:
            return child.wait()
        except KeyboardInterrupt:
            return child.wait()
