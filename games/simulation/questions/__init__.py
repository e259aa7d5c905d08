"""Answering questions: exact counting, its working, and sampling.

A parsed question is first lowered to a `formula`, which is all that the methods here see.
"""
