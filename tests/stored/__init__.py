"""Tests that what a release stored still opens."""
