"""Poker chances."""
