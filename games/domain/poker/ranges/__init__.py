"""Ranges: the two-card hands that a player might hold, such as `TT+, AQs+, KQo:0.5`."""
