#!/usr/bin/env python3
"""Django's command line, with Cardsite's commands."""

from cardsite.__main__ import main
from games.program import note_program

if __name__ == "__main__":
    note_program("manage.py")
    main()
