"""Plays games on every worker, and measures each."""
