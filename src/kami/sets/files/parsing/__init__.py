"""Turns sheets of cells into the parts of a set."""
