"""The levels that choose at once, by rules of thumb."""
