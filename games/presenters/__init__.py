"""Turning results into what pages and downloads show: charts, replay frames, links, CSV."""
