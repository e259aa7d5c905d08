"""The `cardsite` command, which `manage.py` also runs."""

import io
import os
import sys

from games.program import command_line, note_program


def main() -> None:
    """Run the management command that the arguments name."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would otherwise write a code page that has no suits.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        import django
        from django.core.exceptions import ImproperlyConfigured
        from django.core.management import execute_from_command_line
    except ImportError:
        sys.exit("Django is not installed here. Use `python run.py` with the same arguments.")
    try:
        django.setup()
        execute_from_command_line([command_line(), *sys.argv[1:]])
    except ImproperlyConfigured as error:
        sys.exit(f"Error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    note_program("-m cardsite")
    main()
