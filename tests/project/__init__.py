"""Tests of installing, settings and docs."""
