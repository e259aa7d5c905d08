"""Measurements, run by `python run.py benchmark`. docs/performance.md has the current figures."""
