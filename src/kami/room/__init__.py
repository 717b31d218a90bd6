"""A game with people at it."""
