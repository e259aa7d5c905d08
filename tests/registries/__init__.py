"""Tests that run over every registered game, variant, ranking and kind."""
