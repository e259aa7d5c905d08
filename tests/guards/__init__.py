"""Tests of limits and permissions."""
