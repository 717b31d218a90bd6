"""Positions in which one turn is clearly best: their files, their judging and their making."""
