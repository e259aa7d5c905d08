#!/usr/bin/env python3
"""Django's command line, with Cardsite's commands."""

from cardsite.__main__ import main

if __name__ == "__main__":
    main()
