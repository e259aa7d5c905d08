"""Tools for maintainers, run as `python -m scripts.NAME` in the `.venv` that the tests use."""
