"""The JSON API. Its schemas describe; the domain checks, as it does for pages and commands."""
