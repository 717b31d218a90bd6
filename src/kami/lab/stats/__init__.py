"""Sums over games, and figures with their intervals."""
