"""Tests of poker."""
