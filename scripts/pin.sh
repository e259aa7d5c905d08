#!/bin/sh
# Rewrite the pins from pyproject.toml, for every platform. Needs uv; add --upgrade to move them on.
set -eu
cd "$(dirname "$0")/.."
pin() {
    uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
        --custom-compile-command scripts/pin.sh "$@"
}
pin pyproject.toml --output-file requirements.txt "$@"
pin --group dev --constraint requirements.txt --output-file requirements-dev.txt "$@"
