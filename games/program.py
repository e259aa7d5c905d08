"""Writing a command as its reader would type it, which depends on how Cardsite was started."""

import os
import sys
from pathlib import Path

# `run.py` hands over to another interpreter, which learns of it through this.
VARIABLE = "_CARDSITE_PROGRAM"


def command_line(arguments: str = "") -> str:
    """Give a whole command, such as "python run.py serve"."""
    return f"{os.environ.get(VARIABLE, 'cardsite')} {arguments}".rstrip()


def note_program(script: str) -> None:
    """Note that the commands are run by this interpreter and a script, unless that is known."""
    python = Path(sys.orig_argv[0]).name.removesuffix(".exe")
    os.environ.setdefault(VARIABLE, f"{python} {script}")
