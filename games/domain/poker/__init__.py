"""Poker: the strength of hands, the variants, and showdowns with their explanations."""
