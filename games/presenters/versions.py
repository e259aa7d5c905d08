"""Versions in the addresses of files that browsers keep."""

import hashlib

from django.http import HttpRequest


def version_of(content: bytes) -> str:
    """Give a short name that changes when the content does."""
    return hashlib.sha256(content).hexdigest()[:10]


def cache_control_for(request: HttpRequest, version: str) -> str:
    """Let a browser keep a file for good if it asked for this version, and otherwise ask again."""
    return "public, max-age=31536000, immutable" if request.GET.get("v") == version else "no-cache"
