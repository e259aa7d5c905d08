"""The one app. This file imports nothing, so that `games.domain` loads without Django."""
