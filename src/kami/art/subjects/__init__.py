"""Things that scenes and prints are made of."""
