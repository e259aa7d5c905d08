"""Tests of the plain-Python rules."""
