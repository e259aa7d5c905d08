"""Tests of the kernels and statistics."""
