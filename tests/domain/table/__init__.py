"""Tests of High Card and War."""
