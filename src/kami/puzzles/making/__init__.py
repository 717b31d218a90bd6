"""Finds puzzles in simulated games. docs/bots.md gives the method."""
